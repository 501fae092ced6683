#include "publish/print/typesetter.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "formats/drawing/grid_drawing.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace ninefold::print {
namespace {

constexpr Points kSmallestType = 3;

// The room that a line has above and below its baseline, as shares of its size.
constexpr double kHeadroom = 0.95;
constexpr double kFootroom = 0.45;

// A centred text is centred by its ink from side to side. All share the baseline that centres a
// capital, so that a row of symbols lines up.
Text anchoredAtLeft(Text text, const Press& press) {
  const Extent extent = press.measure(text.words, text.weight);
  if (text.anchor == Anchor::kEnd) text.at.x -= text.size * extent.advance;
  if (text.anchor == Anchor::kCentre) {
    text.at.x -= text.size * (extent.inkLeft + extent.inkWidth / 2);
    text.at.y += text.size * press.measure("7", text.weight).inkAscent / 2;
  }
  text.anchor = Anchor::kStart;
  return text;
}

}  // namespace

void Typesetter::grid(const Puzzle& puzzle, const Grid* solution, Point corner, Points side) {
  const Layout& layout = *puzzle.layout;
  if (const Rules& rules = layout.kind().rules;
      !rules.empty() && std::ssize(look_.symbols) >= layout.size())
    throw Error(withArticle(rules.front()->noun) +
                "'s digits stand for numbers, so they cannot be printed as other symbols");
  // The eye cannot guess where a jigsaw's borders run.
  const Points scale =
      side * std::min(1.0, 16.0 / layout.side()) * (layout.has(HouseKind::kJigsaw) ? 1.3 : 1);
  const Points heavy =
      std::clamp(scale / (look_.isLargePrint ? 105 : 125), 2.2 * kThinnestLine, 4.5);
  const Points pitch = (side - heavy) / layout.side();
  if (solution == nullptr && layout.hasSeveralGrids() && puzzle.clues.clueCount() > 0)
    page_.isCramped = page_.isCramped || pitch < kSmallestCellToFill;
  constexpr Points kSmallCell = 9;
  const double digitShare = look_.isLargePrint || pitch < kSmallCell ? 0.8 : 0.68;
  const Drawing drawing =
      drawingOf(puzzle, solution,
                {.origin = {leftOf(corner.x, side) + heavy / 2, corner.y + heavy / 2},
                 .pitch = pitch,
                 .heavy = heavy,
                 .thin = std::max(kThinnestLine, heavy / 4),
                 .digitSize = std::min(pitch * digitShare, 280.0),
                 .hasBoldClues = look_.isLargePrint,
                 .symbols = look_.symbols});
  std::ranges::copy(drawing.tints, std::back_inserter(page_.tints));
  for (const Segment& segment : drawing.segments)
    std::ranges::copy(dashesOf(segment), std::back_inserter(page_.segments));
  for (const Text& text : drawing.texts) page_.texts.push_back(anchoredAtLeft(text, press_));
}

void Typesetter::rule(Point start, Points width) {
  const Points left = leftOf(start.x, width);
  page_.segments.push_back({{left, start.y}, {left + width, start.y}, kThinnestLine});
}

void Typesetter::caption(const Caption& caption, Measure measure) {
  const Points size = sizeThatFits(caption, measure);
  const Points last = size * press_.measure(caption.last, caption.lastWeight).advance;
  const auto [x, y] = measure.start;
  add(caption.first, caption.firstWeight, {x, y}, size);
  add(caption.last, caption.lastWeight, {x + measure.width - last, y}, size);
}

void Typesetter::centred(const std::string& words, Weight weight, Measure measure) {
  const Points size = sizeThatFits({words, "", weight}, measure);
  const Points spare = measure.width - size * press_.measure(words, weight).advance;
  add(words, weight, {measure.start.x + spare / 2, measure.start.y}, size);
}

Points Typesetter::lines(std::span<const std::string> lines, Measure measure, Points step) {
  const Points size = sizeThatFits(lines, Weight::kRegular, measure);
  for (const std::string& line : lines) {
    add(line, Weight::kRegular, measure.start, size);
    measure.start.y += step;
  }
  return measure.start.y;
}

Points Typesetter::paragraph(const std::string& words, Weight weight, Measure measure,
                             bool isCentred) {
  if (words.empty()) return measure.start.y;
  const std::vector<std::string> lines = press_.wrap(words, weight, measure.width / measure.size);
  const Points size = sizeThatFits(lines, weight, measure);
  for (const std::string& line : lines) {
    if (measure.start.y > page_.size.height - measure.size)
      throw Error(inQuotes(words) + " is too long for its page");
    const Points spare =
        isCentred ? measure.width - size * press_.measure(line, weight).advance : 0;
    add(line, weight, {measure.start.x + spare / 2, measure.start.y}, size);
    measure.start.y += kLeading * measure.size;
  }
  return measure.start.y;
}

Points Typesetter::leftOf(Points start, Points width) const {
  return look_.language.isRightToLeft() ? page_.size.width - start - width : start;
}

// Stacked accents and some scripts are taller than a line, and cropped artwork would cut them off.
Points Typesetter::sizeThatFits(const Caption& caption, Measure measure) const {
  const Extent first = press_.measure(caption.first, caption.firstWeight);
  const Extent last = press_.measure(caption.last, caption.lastWeight);
  const double gap = caption.first.empty() || caption.last.empty() ? 0 : 1;
  const Points size =
      measure.size /
      std::max({1.0, (first.advance + gap + last.advance) * measure.size / measure.width,
                std::max(first.inkAscent, last.inkAscent) / kHeadroom,
                std::max(first.inkDescent, last.inkDescent) / kFootroom});
  if (size < kSmallestType)
    throw Error(inQuotes(first.advance > last.advance ? caption.first : caption.last) +
                " is too long to print at this width");
  return size;
}

Points Typesetter::sizeThatFits(std::span<const std::string> lines, Weight weight,
                                Measure measure) const {
  Points size = measure.size;
  for (const std::string& line : lines)
    size = std::min(size, sizeThatFits({line, "", weight}, measure));
  return size;
}

void Typesetter::add(const std::string& words, Weight weight, Point start, Points size) {
  if (words.empty()) return;
  const Points width = size * press_.measure(words, weight).advance;
  page_.texts.push_back({{leftOf(start.x, width), start.y}, size, weight, words});
}

Legibility Legibility::of(std::span<const Page> pages) {
  Legibility found{.isCramped = std::ranges::any_of(pages, &Page::isCramped)};
  for (const Page& page : pages) {
    for (const Text& text : page.texts)
      found.smallestType = std::min(found.smallestType, text.size);
  }
  return found;
}

std::string Legibility::warning() const {
  if (isCramped)
    return "a samurai under 95 mm wide has cells too small to write in; give it more room";
  if (!hasSmallType()) return "";
  return fmt::format(
      "some type is {:.1f} pt, and under {} pt it is hard to read; give it more room, as with a "
      "larger width",
      std::floor(10 * smallestType) / 10, kSmallestReadableType);
}

}  // namespace ninefold::print
