#include "publish/book/cover_panel.hpp"

#include <algorithm>
#include <cmath>

#include "support/text.hpp"

namespace ninefold {
namespace {

using print::Colour;
using print::Page;
using print::Points;

constexpr Points kSmallestCoverType = 8;

// As WCAG defines them. Type needs a contrast of 4.5.
double luminanceOf(Colour colour) {
  const auto linear = [](double level) {
    return level <= 0.04045 ? level / 12.92 : std::pow((level + 0.055) / 1.055, 2.4);
  };
  return 0.2126 * linear(colour.red) + 0.7152 * linear(colour.green) + 0.0722 * linear(colour.blue);
}

double contrastOf(Colour one, Colour other) {
  const double ratio = (luminanceOf(one) + 0.05) / (luminanceOf(other) + 0.05);
  return std::max(ratio, 1 / ratio);
}

Colour darkened(Colour colour) {
  constexpr double kOnWhite = 12;
  while (contrastOf(colour, print::kWhite) < kOnWhite) colour = colour.towards(print::kBlack, 0.05);
  return colour;
}

// Large type is set tighter.
Points leadingOf(Points size) { return std::min(1.36 * size, 1.12 * size + 3); }

Page sheetOf(print::Size size, Colour ink, std::optional<Colour> paper = {}) {
  Page sheet{{}, size};
  sheet.ink = ink;
  sheet.paper = paper;
  return sheet;
}

}  // namespace

Colours::Colours(Colour chosen)
    : ground(chosen),
      deep(darkened(chosen)),
      pale(chosen.towards(print::kWhite, 0.9)),
      onGround(contrastOf(chosen, print::kWhite) >= contrastOf(chosen, deep) ? print::kWhite
                                                                             : deep),
      accent{1, 0.82, 0.35} {
  if (contrastOf(accent, ground) < 3.5) accent = onGround;
}

Panel::Panel(const print::Look& look, print::Size size, Colour ground)
    : look_(look), page_(sheetOf(size, ground, ground)) {}

void Panel::fill(print::Box box, Colour colour) {
  type().inset(sheetOf(box.size, colour, colour), box.corner);
}

void Panel::disc(Point middle, Points width, Colour colour) {
  Page sheet = sheetOf({width, width}, colour);
  sheet.tints = {{{}, width, 1, true}};
  type().inset(std::move(sheet), {middle.x - width / 2, middle.y - width / 2});
}

void Panel::picture(const print::SharedImage& image, print::Box box) {
  type().pictureFilling(image, box);
}

void Panel::write(std::vector<Passage> passages, print::Box box, Alignment alignment) {
  std::erase_if(passages, [](const Passage& passage) { return passage.words.empty(); });
  if (passages.empty()) return;
  passages.front().spaceBefore = 0;
  const Points floor = std::max(look_.smallestType, kSmallestCoverType);
  const auto linesOf = [&](const Passage& passage) {
    return look_.press().wrap(
        passage.words, passage.weight, box.size.width / passage.size,
        passage.size > floor ? print::Press::LongWords::kWhole : print::Press::LongWords::kBroken);
  };
  // A word is not broken while smaller type would hold it.
  for (Passage& passage : passages) {
    const auto isTooWide = [&](const std::string& line) {
      return !type().fits({line, "", passage.weight}, {{}, box.size.width, passage.size});
    };
    passage.size = std::max(passage.size, floor);
    while (passage.size > floor && std::ranges::any_of(linesOf(passage), isTooWide))
      passage.size = std::max(0.96 * passage.size, floor);
  }
  const auto heightOfAll = [&] {
    Points height = 0;
    for (const Passage& passage : passages)
      height += passage.spaceBefore * passage.size +
                leadingOf(passage.size) * static_cast<double>(linesOf(passage).size());
    return height;
  };
  while (heightOfAll() > box.size.height) {
    if (std::ranges::max(passages, {}, &Passage::size).size <= floor) {
      const Passage longest = std::ranges::max(
          passages, {}, [](const Passage& passage) { return passage.words.size(); });
      throw Error(fmt::format(
          "{} and the words with it are too long for the cover; shorten them by {:.0f}%",
          inQuotes(longest.words), std::ceil(100 - 100 * box.size.height / heightOfAll())));
    }
    // The largest gives up the most.
    for (Passage& passage : passages)
      passage.size = std::max(floor, passage.size - 0.04 * (passage.size - 0.8 * floor));
  }

  Points top = box.corner.y +
               (alignment == Alignment::kLeftAndTop ? 0 : (box.size.height - heightOfAll()) / 2);
  for (const Passage& passage : passages) {
    Page sheet = sheetOf(page_.size, passage.ink);
    print::Typesetter setter(look_, sheet);
    top += passage.spaceBefore * passage.size;
    for (const std::string& line : linesOf(passage)) {
      const print::Measure measure{
          {box.corner.x, top + leadingOf(passage.size) / 2 + 0.36 * passage.size},
          box.size.width,
          passage.size};
      alignment == Alignment::kCentred ? setter.centred(line, passage.weight, measure)
                                       : setter.caption({line, "", passage.weight}, measure);
      top += leadingOf(passage.size);
    }
    type().inset(std::move(sheet), {});
  }
}

Page Panel::cardOf(const Puzzle& puzzle, Points side) const {
  constexpr double kBorder = 0.045;
  Page card = sheetOf({side, side}, print::kBlack, print::kWhite);
  const Points width = print::widthInSquare(*puzzle.layout, (1 - 2 * kBorder) * side);
  print::Typesetter(look_, card)
      .grid(puzzle, nullptr, {(side - width) / 2, (side - puzzle.layout->aspect() * width) / 2},
            width);
  return card;
}

bool Panel::suitsCard(const Puzzle& puzzle, Points side) const {
  return print::undersizedText(cardOf(puzzle, side), look_) == nullptr;
}

void Panel::card(const Puzzle& puzzle, Point middle, Points side, double turn,
                 const Colours& colours) {
  const Point corner{middle.x - side / 2, middle.y - side / 2};
  const Colour shadow = page_.paper.value().towards(colours.deep.towards(print::kBlack, 0.5), 0.45);
  // It shows a little on every side, which parts one card from the next.
  const Points edge = 0.004 * side;
  type().inset(sheetOf({side + 5 * edge, side + 6 * edge}, shadow, shadow),
               {corner.x - edge, corner.y - edge}, turn);
  Page face = cardOf(puzzle, side);
  face.ink = colours.deep;
  type().inset(std::move(face), corner, turn);
}

}  // namespace ninefold
