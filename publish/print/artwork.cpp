#include "publish/print/artwork.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace ninefold::print {
namespace {

constexpr double kShareOfPrevious = 0.28;
constexpr double kShareOfGap = 0.03;

Points noteSize(const Column& column) {
  return column.typeSize.value_or(std::clamp(column.width / 27, 6.0, 60.0));
}

// Sets up to two lines at the top, and returns where the grid starts. With stars, there is no
// remark.
Points setHeading(Typesetter& type, const Item& item, const std::string& number, std::string remark,
                  bool hasStars, const Column& column) {
  const Points note = noteSize(column);
  if (hasStars) remark.clear();
  Points top = 0;
  const auto addLine = [&](const Caption& line, Points size, bool isLast) {
    if (line.first.empty() && line.last.empty() && !(isLast && hasStars)) return;
    Measure measure{{0, top + 0.95 * size}, column.width, size};
    if (isLast && hasStars) measure.width -= type.stars(item.stars, measure) + size / 2;
    type.caption(line, measure);
    top += 1.25 * size;
  };
  const bool hasTwoLines = !item.title.empty() || !item.date.empty();
  if (item.title.empty()) {
    addLine({number, hasTwoLines ? "" : remark, Weight::kBold}, 1.2 * note, !hasTwoLines);
  } else {
    addLine({item.title, column.typeSize ? "" : number, Weight::kBold}, 1.5 * note, false);
  }
  if (hasTwoLines)
    addLine(
        {column.typeSize && !item.title.empty() ? dotted(number, item.date) : item.date, remark},
        note, true);
  return top > 0 ? top + 0.25 * note : 0;
}

std::array<std::string, 2> captionOfPrevious(const Item& previous, const Language& language) {
  return {language.say("solution_to"),
          previous.number.empty() ? previous.date : previous.numberIn(language)};
}

// It stands at the right, with its foot at `foot`. Its caption is above it, or else to its left.
void setPrevious(Typesetter& type, const Item& previous, const Language& language,
                 const Column& column, Points foot) {
  const Points side = column.width * kShareOfPrevious;
  const Point corner{column.width - side, foot - side};
  const Points size = 0.8 * noteSize(column);
  const auto [first, second] = captionOfPrevious(previous, language);
  if (column.hasPreviousBelow) {
    type.caption({"", first + " " + second}, {{0, foot - 0.3 * size}, corner.x - size, size});
  } else {
    type.lines(std::array{first, second}, {{corner.x, corner.y - 1.7 * size}, side, size},
               1.2 * size);
  }
  type.grid(previous.puzzle, &previous.solution, corner,
            widthInSquare(*previous.puzzle.layout, side));
}

// Returns the new foot.
Points setRules(Typesetter& type, const Layout& layout, const Column& column, const Look& look,
                Points foot) {
  constexpr double kLeading = 1.25;
  const Points size = 0.85 * noteSize(column);
  std::vector<std::string> lines;
  if (!layout.isClassic())
    lines = column.typeSize
                ? look.press().wrap(look.ruleOf(layout), Weight::kRegular, column.width / size)
                : look.rulesOf(layout);
  type.lines(lines, {{0, foot + kLeading * size}, column.width, size}, kLeading * size);
  const int count = std::max(static_cast<int>(lines.size()), column.linesForRule);
  return count == 0 ? foot : foot + (1.7 + kLeading * (count - 1)) * size;
}

// The page grows to hold it. Returns the new foot.
Points setUncheckedRule(Typesetter& type, const UncheckedRule& rule, const Look& look,
                        const Column& column, Points foot) {
  const Points width = column.width;
  const Points size =
      std::max((look.isLargePrint ? 1.2 : 0.85) * noteSize(column), UncheckedRule::kSmallestType);
  const std::vector<std::string> lines = rule.lines(look.press(), width / size);
  if (lines.empty()) return foot;
  const Points step = UncheckedRule::kLeading * size;
  return type.lines(lines, {{0, foot + step}, width, size}, step) - step + size / 2;
}

Page bareGrid(const Item& item, const Grid* solution, Points width, const Look& look) {
  Page page{{}, {width, width}};
  Typesetter type(look, page);
  page.size.height = type.grid(item.puzzle, solution, {0, 0}, width);
  if (solution == nullptr)
    page.size.height = setUncheckedRule(type, item.uncheckedRule, look, {width}, page.size.height);
  return page;
}

}  // namespace

Page puzzleArtwork(const Item& item, const Item* previous, const Column& column, const Look& look) {
  const Points width = column.width;
  if (column.isBare) return bareGrid(item, nullptr, width, look);
  Page page{{}, {width}};
  Typesetter type(look, page);
  const Points top = setHeading(type, item, item.numberIn(look.language), item.level,
                                look.showsStars && item.stars.count > 0, column);
  const bool hasPrevious = column.hasRoomForPrevious || previous != nullptr;
  const Points side = hasPrevious && !column.hasPreviousBelow
                          ? width * (1 - kShareOfPrevious - kShareOfGap)
                          : width;
  const Points height = type.grid(item.puzzle, nullptr, {0, top}, side);

  Points& foot = page.size.height = setRules(type, *item.puzzle.layout, column, look, top + height);
  foot = setUncheckedRule(type, item.uncheckedRule, look, column, foot);
  if (hasPrevious && column.hasPreviousBelow) foot += width * (kShareOfGap + kShareOfPrevious);
  if (previous != nullptr)
    setPrevious(type, *previous, look.language, column,
                column.hasPreviousBelow ? foot : top + height);
  addCredit(page, 0.8 * noteSize(column), look);
  return page;
}

Page smallSolution(const Item& item, Points width, Points typeSize, const Look& look) {
  const Points top = 2.8 * typeSize;
  Page page{{}, {width}};
  Typesetter type(look, page);
  const auto [first, second] = captionOfPrevious(item, look.language);
  const Measure measure{{0, typeSize}, width, typeSize};
  type.caption({type.shortened(item.title, Weight::kBold, measure), "", Weight::kBold}, measure);
  type.caption({first + " " + second}, {{0, 2.25 * typeSize}, width, typeSize});
  page.size.height = top + type.grid(item.puzzle, &item.solution, {0, top}, width);
  return page;
}

void addCredit(Page& page, Points typeSize, const Look& look) {
  if (look.credit.empty() && !look.logo) return;
  Typesetter type(look, page);
  Points room = page.size.width;
  const Points height = (look.logo ? 2.6 : 1.25) * typeSize;
  const Points top = page.size.height + 0.5 * typeSize;
  if (look.logo) {
    const Points width = std::min(0.4 * room, height * look.logo->width / look.logo->height);
    type.picture(look.logo, {{room - width, top}, {width, height}});
    room -= width + typeSize;
  }
  type.caption({look.credit}, {{0, top + height / 2 + 0.3 * typeSize}, room, typeSize});
  page.size.height = top + height;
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
  const Points top = setHeading(type, item, item.numberIn(language), remark, false, column);
  page.size.height = top + type.grid(item.puzzle, &item.solution, {0, top}, width);
  return page;
}

Imprint imprintOf(const Item& item, const Language& language) {
  const std::string title = item.title.empty() ? language.say("title") : item.title;
  return {std::string(trimmed(title + " " + item.numberIn(language))), item.date};
}

}  // namespace ninefold::print
