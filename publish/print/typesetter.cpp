#include "publish/print/typesetter.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "formats/drawing/grid_drawing.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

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

void Typesetter::grid(const Puzzle& puzzle, const Grid* solution, Point corner, Points side) {
  const Layout& layout = *puzzle.layout;
  // The eye cannot guess where a jigsaw's borders run.
  const Points scale =
      side * std::min(1.0, 16.0 / layout.size()) * (layout.has(HouseKind::kJigsaw) ? 1.3 : 1);
  const Points heavy =
      std::clamp(scale / (look_.isLargePrint ? 105 : 125), 2.2 * kThinnestLine, 4.5);
  const Points pitch = (side - heavy) / layout.size();
  const Drawing drawing =
      drawingOf(puzzle, solution,
                {.origin = {corner.x + heavy / 2, corner.y + heavy / 2},
                 .pitch = pitch,
                 .heavy = heavy,
                 .thin = std::max(kThinnestLine, heavy / 4),
                 .digitSize = std::min(pitch * (look_.isLargePrint ? 0.8 : 0.68), 280.0),
                 .hasBoldClues = look_.isLargePrint,
                 .symbols = look_.symbols});
  std::ranges::copy(drawing.tints, std::back_inserter(page_.tints));
  std::ranges::copy(drawing.rules, std::back_inserter(page_.rules));
  for (const Text& text : drawing.texts) page_.texts.push_back(placed(text));
}

// A centred text is centred by its ink from side to side. All share the baseline that centres a
// capital, so that a row of symbols lines up.
Text Typesetter::placed(Text text) const {
  const Extent extent = look_.press->measure(text.words, text.weight);
  if (text.anchor == Anchor::kEnd) text.at.x -= text.size * extent.advance;
  if (text.anchor == Anchor::kCentre) {
    text.at.x -= text.size * (extent.inkLeft + extent.inkWidth / 2);
    text.at.y += text.size * look_.press->measure("7", text.weight).inkAscent / 2;
  }
  text.anchor = Anchor::kStart;
  return text;
}

void Typesetter::caption(const Caption& caption, Point start, Points width, Points size) {
  const double left = look_.press->measure(caption.left, caption.leftWeight).advance;
  const double right = look_.press->measure(caption.right, Weight::kRegular).advance;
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
