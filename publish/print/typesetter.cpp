#include "publish/print/typesetter.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>

#include "formats/drawing/grid_drawing.hpp"
#include "publish/print/printable.hpp"
#include "rules/table.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace ninefold::print {
namespace {

constexpr Points kSmallestType = 3;
constexpr double kShareOfIcon = 0.72;
constexpr Points kSmallestLabel = 5.8;  // such as a sum, in a cell that has the room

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

double emsOf(const Caption& caption, const Press& press) {
  const double gap = caption.first.empty() || caption.last.empty() ? 0 : 1;
  return press.measure(caption.first, caption.firstWeight).advance + gap +
         press.measure(caption.last, caption.lastWeight).advance;
}

Picture centredIn(Box box, const SharedImage& image, double scale) {
  const Size size{scale * image->width, scale * image->height};
  return {image,
          {box.corner.x + (box.size.width - size.width) / 2,
           box.corner.y + (box.size.height - size.height) / 2},
          size};
}

}  // namespace

Stars Stars::of(const std::string& level, const Levels& levels) {
  const auto found = std::ranges::find(levels, lowercase(level),
                                       [](const Level& one) { return lowercase(one.name); });
  return {found == levels.end() ? 0 : static_cast<int>(found - levels.begin()) + 1,
          static_cast<int>(levels.size())};
}

void nameKinds(std::span<Item> items, const Look& look) {
  if (std::ranges::all_of(items, [](const Item& item) { return item.puzzle.layout->isClassic(); }))
    return;
  for (Item& item : items) item.kind = look.nameOf(item.puzzle.layout->kind());
}

GridStyle Typesetter::styleFor(const Layout& layout, bool showsRules, Point topLeft,
                               Points side) const {
  const Rules& rules = layout.kind().rules;
  const bool countsDigits = layout.hasArithmetic() || rulesWithoutMarks(rules) != rules;
  if (countsDigits && (std::ssize(look_.symbols) >= layout.size() || !look_.icons.empty()))
    throw Error(withArticle(rules.front()->noun) +
                "'s digits stand for numbers, so they cannot be printed as other symbols");
  // The eye cannot guess where a jigsaw's borders run.
  const Points scale =
      side * std::min(1.0, 16.0 / layout.width()) * (layout.has(HouseKind::kJigsaw) ? 1.3 : 1);
  const Points heavy =
      std::clamp(scale / (look_.isLargePrint ? 105 : 125), 2.2 * look_.thinnestLine, 4.5);
  const bool showsSums = showsRules && layout.hasSums();
  const double margin = showsRules ? marginOf(layout) : 0;
  const Points pitch = (side - heavy) / (layout.width() + 2 * margin);
  constexpr Points kSmallCell = 9;
  constexpr double kLargeShare = 0.8;
  const double usualShare = look_.isLargePrint || pitch < kSmallCell ? kLargeShare : 0.68;
  const double share =
      std::clamp(look_.leastType() / pitch, showsSums ? 0.56 : usualShare, kLargeShare);
  return {
      .origin = {topLeft.x + heavy / 2 + margin * pitch, topLeft.y + heavy / 2 + margin * pitch},
      .pitch = pitch,
      .heavy = heavy,
      .thin = std::max(look_.thinnestLine, heavy / 4),
      .digitSize = std::min(pitch * share, 280.0),
      .hasBoldClues = look_.isLargePrint,
      .symbols = look_.symbols,
      .leastLabelSize = std::max(look_.leastType(), kSmallestLabel),
      .digitShift =
          showsSums ? std::clamp(0.28 * look_.leastType(), 0.07 * pitch, 0.12 * pitch) : 0};
}

void Typesetter::draw(const Drawing& drawing) {
  std::ranges::copy(drawing.tints, std::back_inserter(page_.tints));
  std::ranges::copy(drawing.underlays, std::back_inserter(page_.underlays));
  for (const Segment& segment : drawing.segments)
    std::ranges::copy(dashesOf(segment), std::back_inserter(page_.segments));
  std::ranges::copy(drawing.trails, std::back_inserter(page_.trails));
  for (const Text& text : drawing.texts) page_.texts.push_back(anchoredAtLeft(text, press_));
}

Points Typesetter::grid(const Puzzle& puzzle, const Grid* solution, Point corner, Points side) {
  const Layout& layout = *puzzle.layout;
  GridStyle style = styleFor(layout, solution == nullptr, {leftOf(corner.x, side), corner.y}, side);
  style.shadesRegions = look_.shadesRegions;
  if (solution == nullptr && layout.hasSeveralGrids() && style.pitch < kSmallestCellToFill &&
      (puzzle.clues.clueCount() > 0 || layout.hasSums()))
    page_.cramped =
        fmt::format("a {} under {} mm wide has cells too small to write in; give it more room",
                    layout.name(), std::ceil(layout.width() * kSmallestCellToFill / kMillimetre));
  Drawing drawing = drawingOf(puzzle, solution, style);
  for (const Cell cell : layout.cells()) {
    const Digit digit = (solution != nullptr ? *solution : puzzle.clues)[cell];
    if (look_.icons.empty() || digit == kBlank) continue;
    // The digits are the last of the texts.
    drawing.texts.pop_back();
    addIcon(look_.icons[indexOf(digit) - 1], style.middleOf(cell, layout),
            kShareOfIcon * style.pitch, puzzle.clues[cell] == kBlank ? 0.4 : 1, page_);
  }
  draw(drawing);
  return side + (layout.height() - layout.width()) * style.pitch;
}

void Typesetter::symbol(Digit digit, const Layout& layout, Point middle, Points pitch) {
  middle.x = leftOf(middle.x, 0);
  if (!look_.icons.empty()) {
    addIcon(look_.icons[indexOf(digit) - 1], middle, kShareOfIcon * pitch, 1, page_);
    return;
  }
  const GridStyle style{.pitch = pitch, .heavy = 0, .thin = 0, .symbols = look_.symbols};
  draw({.texts = {{middle, style.digitSize, Weight::kRegular, symbolFor(digit, layout, style),
                   Anchor::kCentre}}});
}

void Typesetter::dashes(Point from, Point to) {
  constexpr Points kPeriod = 6;
  const int gaps = static_cast<int>(std::hypot(to.x - from.x, to.y - from.y) / kPeriod);
  draw({.segments = {
            {{leftOf(from.x, 0), from.y}, {leftOf(to.x, 0), to.y}, look_.thinnestLine, gaps}}});
}

void Typesetter::scene(const Scene& scene, Point corner, Points side) {
  const Layout& layout = *scene.puzzle.layout;
  const Points numberSize = std::max(look_.leastType(), std::min(7.0, 0.6 * side / layout.width()));
  const Points margin = (layout.height() > 9 ? 1.6 : 1.2) * numberSize;
  draw(drawingOf(
      scene,
      styleFor(layout, true, {leftOf(corner.x, side) + margin, corner.y + margin}, side - margin),
      numberSize));
}

void Typesetter::rule(Point start, Points width) {
  const Points left = leftOf(start.x, width);
  page_.segments.push_back({{left, start.y}, {left + width, start.y}, look_.thinnestLine});
}

Points Typesetter::stars(Stars stars, Measure measure) {
  const auto [count, outOf] = stars;
  constexpr double kUnearned = 0.2;
  const Points size = measure.size;
  const Points width = outOf * size;
  for (int star = 0; star < outOf; ++star) {
    const Point middle{leftOf(measure.start.x + measure.width - width + (star + 0.5) * size, 0),
                       measure.start.y - 0.34 * size};
    addIcon(starIcon(), middle, 0.96 * size, star < count ? 1 : kUnearned, page_);
  }
  return width;
}

void Typesetter::picture(const SharedImage& image, Box box) {
  box.corner.x = leftOf(box.corner.x, box.size.width);
  page_.pictures.push_back(centredIn(
      box, image, std::min(box.size.width / image->width, box.size.height / image->height)));
}

void Typesetter::pictureFilling(const SharedImage& image, Box box) {
  Page window{{}, box.size};
  window.pictures = {
      centredIn({{}, box.size}, image,
                std::max(box.size.width / image->width, box.size.height / image->height))};
  inset(std::move(window), box.corner);
}

void Typesetter::inset(Page inset, Point corner, double turn) {
  inset.corner = {leftOf(corner.x, inset.size.width), corner.y};
  inset.turn = look_.language.isRightToLeft() ? -turn : turn;
  page_.insets.push_back(std::move(inset));
}

bool Typesetter::fits(const Caption& caption, Measure measure) const {
  return measure.size * emsOf(caption, press_) <= measure.width;
}

std::string Typesetter::shortened(const std::string& words, Weight weight, Measure measure) const {
  if (fits({words, "", weight}, measure)) return words;
  const double ems = measure.width / measure.size - press_.measure("…", weight).advance;
  return ems < 2
             ? ""
             : press_.wrap(onOneLine(words), weight, ems, Press::LongWords::kBroken).front() + "…";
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
  const Points size =
      measure.size / std::max({1.0, emsOf(caption, press_) * measure.size / measure.width,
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

}  // namespace ninefold::print
