#include "publish/print/artwork.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace ninefold::print {
namespace {

constexpr double kShareOfPrevious = 0.28;
constexpr double kShareOfGap = 0.03;

Points noteSize(Points width) { return std::clamp(width / 27, 6.0, 60.0); }

// Sets up to two lines at the top, and returns where the grid starts.
Points setHeading(Typesetter& type, const Item& item, const std::string& number,
                  const std::string& remark, Points width) {
  const Points note = noteSize(width);
  Points top = 0;
  const auto addLine = [&](const Caption& line, Points size) {
    if (line.first.empty() && line.last.empty()) return;
    type.caption(line, {{0, top + 0.95 * size}, width, size});
    top += 1.25 * size;
  };
  if (item.title.empty()) {
    addLine({number, item.date.empty() ? remark : "", Weight::kBold}, 1.2 * note);
  } else {
    addLine({item.title, number, Weight::kBold}, 1.5 * note);
  }
  if (!item.title.empty() || !item.date.empty()) addLine({item.date, remark}, note);
  return top > 0 ? top + 0.25 * note : 0;
}

// It stands level with the foot of the puzzle.
void setPrevious(Typesetter& type, const Item& previous, const Language& language, Points width,
                 Points foot) {
  const Points side = width * kShareOfPrevious;
  const Point corner{width - side, foot - side};
  const Points size = 0.8 * noteSize(width);
  const std::array caption{language.say("solution_to"),
                           previous.number.empty() ? previous.date : previous.numberIn(language)};
  type.lines(caption, {{corner.x, corner.y - 1.7 * size}, side, size}, 1.2 * size);
  type.grid(previous.puzzle, &previous.solution, corner, side);
}

// The page grows to hold it. Returns the new foot.
Points setUncheckedRule(Typesetter& type, const UncheckedRule& rule, const Look& look, Points width,
                        Points foot) {
  const Points size =
      std::max((look.isLargePrint ? 1.2 : 0.85) * noteSize(width), UncheckedRule::kSmallestType);
  const std::vector<std::string> lines = rule.lines(look.press(), width / size);
  if (lines.empty()) return foot;
  const Points step = UncheckedRule::kLeading * size;
  return type.lines(lines, {{0, foot + step}, width, size}, step) - step + size / 2;
}

Page bareGrid(const Item& item, const Grid* solution, Points width, const Look& look) {
  Page page{{}, {width, width}};
  Typesetter type(look, page);
  type.grid(item.puzzle, solution, {0, 0}, width);
  if (solution == nullptr)
    page.size.height = setUncheckedRule(type, item.uncheckedRule, look, width, width);
  return page;
}

}  // namespace

Page puzzleArtwork(const Item& item, const Item* previous, const Column& column, const Look& look) {
  const Points width = column.width;
  if (column.isBare) return bareGrid(item, nullptr, width, look);
  Page page{{}, {width}};
  Typesetter type(look, page);
  const Points top = setHeading(type, item, item.numberIn(look.language), item.level, width);
  const bool sharesRoom = column.hasRoomForPrevious || previous != nullptr;
  const Points side = sharesRoom ? width * (1 - kShareOfPrevious - kShareOfGap) : width;
  type.grid(item.puzzle, nullptr, {0, top}, side);
  Points& foot = page.size.height = top + side;
  if (previous != nullptr) setPrevious(type, *previous, look.language, width, foot);

  const Layout& layout = *item.puzzle.layout;
  const Points size = 0.85 * noteSize(width);
  constexpr double kLeading = 1.25;
  if (!layout.kind().isClassic())
    type.lines(look.rulesOf(layout), {{0, foot + kLeading * size}, width, size}, kLeading * size);
  if (const int lines = std::max(linesOfRule(layout.kind()), column.linesForRule); lines > 0)
    foot += (1.7 + kLeading * (lines - 1)) * size;
  foot = setUncheckedRule(type, item.uncheckedRule, look, width, foot);
  return page;
}

Page solutionArtwork(const Item& item, const Column& column, const Look& look) {
  const Points width = column.width;
  if (column.isBare) return bareGrid(item, &item.solution, width, look);
  Page page{{}, {width}};
  Typesetter type(look, page);
  const Language& language = look.language;
  const std::string remark = item.level.empty()
                                 ? language.say("solution")
                                 : language.say("level_solution", {{"level", item.level}});
  const Points top = setHeading(type, item, item.numberIn(language), remark, width);
  type.grid(item.puzzle, &item.solution, {0, top}, width);
  page.size.height = top + width;
  return page;
}

Imprint imprintOf(const Item& item, const Language& language) {
  const std::string title = item.title.empty() ? language.say("title") : item.title;
  return {std::string(trimmed(title + " " + item.numberIn(language))), item.date};
}

}  // namespace ninefold::print
