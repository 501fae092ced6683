#include "publish/print/artwork.hpp"

#include <algorithm>

namespace ninefold::print {
namespace {

constexpr double kShareOfPrevious = 0.28;
constexpr double kShareOfGap = 0.03;

Points noteSize(Points width) { return std::clamp(width / 27, 6.0, 60.0); }

// Sets up to two lines at the top, and returns where the grid starts.
Points setHeading(Typesetter& type, const Item& item, const std::string& remark, Points width) {
  const Points note = noteSize(width);
  Points top = 0;
  const auto addLine = [&](const Caption& line, Points size) {
    if (line.left.empty() && line.right.empty()) return;
    type.caption(line, {0, top + 0.95 * size}, width, size);
    top += 1.25 * size;
  };
  if (item.title.empty()) {
    addLine({item.numberText(), item.date.empty() ? remark : "", Weight::kBold}, 1.2 * note);
  } else {
    addLine({item.title, item.numberText(), Weight::kBold}, 1.5 * note);
  }
  if (!item.title.empty() || !item.date.empty()) addLine({item.date, remark}, note);
  return top > 0 ? top + 0.25 * note : 0;
}

}  // namespace

Page puzzleArtwork(const Item& item, const Item* previous, Points width, const Look& look) {
  Page page;
  Typesetter type(look, page);
  const Points top = setHeading(type, item, item.level, width);
  const Points side = previous == nullptr ? width : width * (1 - kShareOfPrevious - kShareOfGap);
  type.grid(item.puzzle, nullptr, {0, top}, side);
  if (previous != nullptr) {
    const Points small = width * kShareOfPrevious;
    const Point corner{width - small, top + side - small};
    const Points size = 0.8 * noteSize(width);
    type.caption({"Solution to"}, {corner.x, corner.y - 1.7 * size}, small, size);
    type.caption({previous->number.empty() ? previous->date : previous->numberText()},
                 {corner.x, corner.y - 0.5 * size}, small, size);
    type.grid(previous->puzzle, &previous->solution, corner, small);
  }
  page.size = {width, top + side};
  return page;
}

Page solutionArtwork(const Item& item, Points width, const Look& look) {
  Page page;
  Typesetter type(look, page);
  const Points top =
      setHeading(type, item, item.level.empty() ? "Solution" : item.level + ": solution", width);
  type.grid(item.puzzle, &item.solution, {0, top}, width);
  page.size = {width, top + width};
  return page;
}

}  // namespace ninefold::print
