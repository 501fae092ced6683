#include "publish/print/typesetter.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "common/layouts/decor.hpp"
#include "support/text.hpp"
#include "support/encoding.hpp"

namespace ninefold::print {
namespace {

constexpr Points kSmallestType = 3;

}  // namespace

std::vector<std::string> parseSymbols(std::string_view text, int digits) {
  const auto size = static_cast<std::size_t>(digits);
  const std::string_view typed =
      text == "letters" ? std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXY").substr(0, size) : text;
  std::vector<std::string> symbols;
  for (const char32_t character : charactersOf(typed)) {
    if (character != U' ') symbols.push_back(utf8Of(character));
  }
  if (asUtf8(typed) != typed || symbols.size() != size ||
      std::set(symbols.begin(), symbols.end()).size() != size) {
    throw Error(fmt::format("the symbols must be {} different characters, or \"letters\", not {}",
                            size, inQuotes(text)));
  }
  return symbols;
}

std::string printedSymbol(Digit digit, const Layout& layout,
                          const std::vector<std::string>& symbols) {
  return std::ssize(symbols) < layout.size() ? std::string{symbolOf(digit)}
                                             : symbols[indexOf(digit) - 1];
}

void Typesetter::grid(const Puzzle& puzzle, const Grid* solution, Point corner, Points side) {
  const Layout& layout = *puzzle.layout;
  // The eye cannot guess where a jigsaw's borders run.
  const Points scale =
      side * std::min(1.0, 16.0 / layout.size()) * (layout.has(HouseKind::kJigsaw) ? 1.3 : 1);
  const Points heavy =
      std::clamp(scale / (look_.isLargePrint ? 105 : 125), 2.2 * kThinnestLine, 4.5);
  const Points pitch = (side - heavy) / layout.size();
  const Point inner{corner.x + heavy / 2, corner.y + heavy / 2};
  rules(layout, inner, pitch, heavy);
  shades(layout, inner, pitch);
  for (const Cell cell : layout.cells()) {
    const Digit digit = solution != nullptr ? (*solution)[cell] : puzzle.clues[cell];
    if (digit == kBlank) continue;
    const bool isBold = solution != nullptr ? puzzle.clues[cell] != kBlank : look_.isLargePrint;
    symbol(printedSymbol(digit, layout, look_.symbols), isBold ? Weight::kBold : Weight::kRegular,
           {inner.x + (layout.columnOf(cell) + 0.5) * pitch,
            inner.y + (layout.rowOf(cell) + 0.5) * pitch},
           pitch);
  }
}

// Thin lines run right across. Heavy ones go over them, round the grid and between its regions.
void Typesetter::rules(const Layout& layout, Point inner, Points pitch, Points heavy) {
  const auto draw = [&](Stroke stroke, Points width) {
    page_.rules.push_back({{inner.x + stroke.fromX * pitch, inner.y + stroke.fromY * pitch},
                           {inner.x + stroke.toX * pitch, inner.y + stroke.toY * pitch},
                           width});
  };
  const Points thin = std::max(kThinnestLine, heavy / 4);
  const double side = layout.size();
  for (int line = 0; line <= layout.size(); ++line) {
    draw({0, 1.0 * line, side, 1.0 * line}, thin);
    draw({1.0 * line, 0, 1.0 * line, side}, thin);
  }
  for (const Stroke stroke : diagonalStrokesOf(layout)) draw(stroke, thin);
  for (const Stroke stroke : bordersOf(layout)) draw(stroke, heavy);
}

// A cell's letters stand in its corners, clockwise from the top left.
void Typesetter::shades(const Layout& layout, Point inner, Points pitch) {
  const Points size = std::min(0.24 * pitch, 100.0);
  const Points inset = (layout.has(HouseKind::kDiagonal) ? 0.22 : 0.08) * pitch;
  const std::vector<CellShade> all = shadesOf(layout);
  for (const Cell cell : layout.cells()) {
    const auto& [tint, letters] = all[indexOf(cell)];
    const Point corner{inner.x + layout.columnOf(cell) * pitch,
                       inner.y + layout.rowOf(cell) * pitch};
    if (tint > 0) page_.tints.push_back({corner, pitch, tint});
    const std::size_t perCorner = (letters.size() + 3) / 4;
    for (std::size_t place = 0; place * perCorner < letters.size(); ++place) {
      const std::string words = letters.substr(place * perCorner, perCorner);
      const Points width = size * look_.font[Weight::kRegular].measure(words).advance;
      const Point start{corner.x + (place % 3 == 0 ? inset : pitch - inset - width),
                        corner.y + (place < 2 ? 0.25 : 0.9) * pitch};
      if (!trimmed(words).empty()) page_.texts.push_back({start, size, Weight::kRegular, words});
    }
  }
}

// Centred by its ink from side to side. All symbols share a baseline, which centres a capital.
void Typesetter::symbol(const std::string& words, Weight weight, Point centre, Points pitch) {
  const Face& face = look_.font[weight];
  const Face::Extent extent = face.measure(words);
  const Points size = std::min(pitch * (look_.isLargePrint ? 0.8 : 0.68), 280.0);
  const Points capHeight = size * face.measure("7").inkAscent;
  page_.texts.push_back(
      {{centre.x - size * (extent.inkLeft + extent.inkWidth / 2), centre.y + capHeight / 2},
       size,
       weight,
       words});
}

void Typesetter::caption(const Caption& caption, Point start, Points width, Points size) {
  const double left = look_.font[caption.leftWeight].measure(caption.left).advance;
  const double right = look_.font[Weight::kRegular].measure(caption.right).advance;
  const double gap = left > 0 && right > 0 ? 1 : 0;
  if ((left + gap + right) * size > width) size = width / (left + gap + right);
  if (size < kSmallestType) {
    throw Error(inQuotes(left > right ? caption.left : caption.right) +
                " is too long to print at this width");
  }
  if (left > 0) page_.texts.push_back({start, size, caption.leftWeight, caption.left});
  if (right > 0)
    page_.texts.push_back(
        {{start.x + width - right * size, start.y}, size, Weight::kRegular, caption.right});
}

}  // namespace ninefold::print
