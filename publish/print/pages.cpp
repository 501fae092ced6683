#include "publish/print/pages.hpp"

#include <algorithm>
#include <climits>
#include <functional>
#include <set>

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold::print {

// Where grids go on a page.
struct Frames {
  int columns = 1;
  Size cell;
  Points side = 0;
  int captionLines = 0;
  Points heightOfWords = 0;  // the room for an unchecked rule
  Points sizeOfWords = 0;
};

namespace {

using Items = std::span<const Item>;

constexpr Points kSmallestGrid = 20 * kMillimetre;
constexpr Points kLargePrintType = 16;
constexpr double kHeadAndFoot = 4;  // the room that they take, in multiples of the type size

// Print-on-demand services ask for an inside margin of 3/8 inch, and 1/8 more past each of these
// numbers of pages. Ours starts wider, and grows at the same points.
int thicknessOf(int pageCount) {
  return static_cast<int>(std::ranges::count_if(std::array{150, 300, 500, 700},
                                                [&](int pages) { return pageCount > pages; }));
}

Points leastInsideMargin(int pageCount) { return (3 + thicknessOf(pageCount)) * kInch / 8; }

Margins marginsFor(const PageStyle& style, int pageCount) {
  const Points usual =
      std::max(0.075 * std::min(style.page.width, style.page.height), 7 * kMillimetre);
  Margins margins = style.margins.value_or(Margins{usual, usual, usual});
  const Points forBinding = 0.55 * usual + thicknessOf(pageCount) * kInch / 10;
  if (!margins.inside)
    margins.inside = std::max(margins.outside + forBinding, leastInsideMargin(pageCount));
  return margins;
}

constexpr double kGap = 1.6;  // between columns, in multiples of the type size

// In whichever number of columns makes the grids largest. `heightOfWords` is what an unchecked rule
// adds under each, given the width of a column.
Frames framesFor(Size area, int count, int captionLines, Points typeSize,
                 const std::function<Points(Points)>& heightOfWords = {}) {
  const Points gap = kGap * typeSize;
  Frames best;
  for (int columns = 1; columns <= count; ++columns) {
    const int rows = (count + columns - 1) / columns;
    const Size cell{(area.width + gap) / columns, (area.height - kHeadAndFoot * typeSize) / rows};
    if (cell.width - gap <= best.side) break;
    const Points words = heightOfWords ? heightOfWords(cell.width - gap) : 0;
    const Points side =
        std::min(cell.width - gap, cell.height - (0.6 + 1.9 * captionLines) * typeSize - words);
    if (side > best.side) best = {columns, cell, side, captionLines, words};
  }
  return best;
}

int answersPerPage(const Layout& layout, const PageStyle& style, const Look& look) {
  const PageLayout thickest(style, look, INT_MAX);
  // Large print needs large cells, and so do the letters in a cell's corner.
  const Points leastCell = look.isLargePrint || layout.has(HouseKind::kColour) ? 22 : 9;
  const Points leastSide = std::max(leastCell * layout.side(), 110.0);
  for (const int count : {12, 6, 4, 2}) {
    if (framesFor(thickest.areaOf(1).size, count, 1, thickest.typeSize()).side >= leastSide)
      return count;
  }
  return 1;
}

// Splits the items where `keyOf` changes.
template <class KeyOf>
std::vector<Items> runsOf(Items items, KeyOf keyOf) {
  std::vector<Items> runs;
  for (auto first = items.begin(); first != items.end(); first += std::ssize(runs.back())) {
    runs.emplace_back(first, std::find_if(first, items.end(), [&](const Item& item) {
                        return keyOf(item) != keyOf(*first);
                      }));
  }
  return runs;
}

// Zero if it has none.
int otherPageOf(const Item& item, const GridPage& own, std::span<const GridPage> all) {
  const auto other = std::ranges::find_if(all, [&](const GridPage& page) {
    return page.showsAnswers != own.showsAnswers && &item >= page.items.data() &&
           &item <= &page.items.back();
  });
  return other == all.end() ? 0 : other->number;
}

std::vector<GridPage> pagesByLevel(Items items, int perPage, const Language& language) {
  std::vector<Items> runs = runsOf(items, [](const Item& item) { return item.level; });
  std::set<std::string> levels;
  const auto standsAlone = [&](Items run) {
    return levels.insert(run.front().level).second && std::ssize(run) >= perPage;
  };
  if (!std::ranges::all_of(runs, standsAlone)) runs = {items};
  std::vector<GridPage> pages;
  for (const Items run : runs)
    std::ranges::move(puzzlePagesOf(run, perPage, ""), std::back_inserter(pages));
  for (GridPage& page : pages) {
    const std::string& level = page.items.front().level;
    const bool isOneLevel =
        std::ranges::count(page.items, level, &Item::level) == std::ssize(page.items);
    page.heading = isOneLevel ? level : language.say("mixed_levels");
  }
  return pages;
}

}  // namespace

std::vector<GridPage> puzzlePagesOf(Items items, int perPage, const std::string& heading) {
  std::vector<GridPage> pages;
  for (; !items.empty(); items = items.subspan(pages.back().items.size()))
    pages.push_back(
        {items.first(std::min(static_cast<std::size_t>(perPage), items.size())), perPage, heading});
  return pages;
}

// Larger grids need more room, so a new page starts where the size calls for it.
std::vector<GridPage> answerPagesOf(Items items, const PageStyle& style, const Look& look) {
  const auto perPageFor = [&](const Item& item) {
    return style.answersPerPage.value_or(answersPerPage(*item.puzzle.layout, style, look));
  };
  std::vector<GridPage> pages;
  for (const Items run : runsOf(items, perPageFor)) {
    for (GridPage& page :
         puzzlePagesOf(run, perPageFor(run.front()), look.language.say("solutions")))
      pages.emplace_back(std::move(page)).showsAnswers = true;
  }
  return pages;
}

PageLayout::PageLayout(const PageStyle& style, const Look& look, int pageCount)
    : style_(style),
      look_(look),
      pageCount_(pageCount),
      margins_(marginsFor(style, pageCount)),
      typeSize_(look.isLargePrint ? kLargePrintType
                                  : std::clamp(style.page.width / 46, 8.0, 24.0)) {}

TextArea PageLayout::areaOf(int number) const {
  const Points inside = margins_.inside.value_or(0);
  return {{number % 2 == 1 ? inside : margins_.outside, margins_.top},
          {style_.page.width - inside - margins_.outside,
           style_.page.height - margins_.top - margins_.bottom}};
}

void PageLayout::addPageNumber(Typesetter& type, int number) const {
  const auto [corner, size] = areaOf(number);
  const std::string digits = std::to_string(number);
  type.caption(number % 2 == 1 ? Caption{"", digits} : Caption{digits},
               {{corner.x, corner.y + size.height - 0.25 * typeSize_}, size.width, typeSize_});
}

// The heading is at the outer edge, where a reader who thumbs through will see it.
void PageLayout::addRunningHead(Typesetter& type, const GridPage& grids) const {
  const auto [corner, size] = areaOf(grids.number);
  type.caption(grids.number % 2 == 1
                   ? Caption{style_.title, grids.heading, Weight::kRegular, Weight::kBold}
                   : Caption{grids.heading, style_.title, Weight::kBold},
               {{corner.x, corner.y + 1.1 * typeSize_}, size.width, 1.15 * typeSize_});
  type.rule({corner.x, corner.y + 1.7 * typeSize_}, size.width);
}

Points PageLayout::noteSize() const {
  return look_.isLargePrint ? typeSize_ : std::max(0.9 * typeSize_, 8.0);
}

Frames PageLayout::framesOf(const GridPage& grids) const {
  int ruleLines = 0;
  for (const Item& item : grids.items)
    ruleLines = std::max(ruleLines, linesOfRule(item.puzzle.layout->kind()));
  Frames frames = framesFor(areaOf(grids.number).size, grids.perPage,
                            grids.showsAnswers ? 1 : 2 + ruleLines, typeSize_);
  if (frames.side < kSmallestGrid)
    throw Error(fmt::format("the page is too small for {} inside its margins",
                            counted(grids.perPage, "grid")));
  if (grids.showsAnswers) return frames;
  const Points side = grids.gridWidth.value_or(style_.gridWidth.value_or(frames.side));
  if (side > frames.side)
    throw Error(fmt::format("grids wider than {:.0f} mm do not fit this page",
                            frames.side / kMillimetre - 0.5));
  frames.side = side;
  return withUncheckedRules(frames, grids);
}

// The grids give up a fifth of their width before the words shrink, and then as much as leaves
// room to write. A width that the user chose is kept.
Frames PageLayout::withUncheckedRules(const Frames& plain, const GridPage& grids) const {
  const Item& wordiest = *std::ranges::max_element(
      grids.items, {}, [](const Item& item) { return item.uncheckedRule.words.size(); });
  if (wordiest.uncheckedRule.words.empty()) return plain;
  Points least = kSmallestGrid;
  for (const Item& item : grids.items)
    least = std::max(least, kSmallestCellToFill * item.puzzle.layout->side());
  least = grids.gridWidth || style_.gridWidth ? plain.side : std::min(least, plain.side);

  for (Points size = noteSize();; size = std::max(size - 0.5, UncheckedRule::kSmallestType)) {
    const auto heightOfWords = [&](Points width) {
      std::size_t lines = 0;
      for (const Item& item : grids.items)
        lines = std::max(lines, item.uncheckedRule.lines(look_.press(), width / size).size());
      return static_cast<double>(lines) * UncheckedRule::kLeading * size;
    };
    Frames frames = framesFor(areaOf(grids.number).size, grids.perPage, plain.captionLines,
                              typeSize_, heightOfWords);
    frames.side = std::min(frames.side, plain.side);
    frames.sizeOfWords = size;
    const bool isLastTry = size <= UncheckedRule::kSmallestType;
    if (frames.side >= std::max(least, isLastTry ? 0 : 0.8 * plain.side)) return frames;
    if (isLastTry)
      wordiest.uncheckedRule.refuse(
          "it does not fit under the grid; try a larger page, fewer puzzles on it, or a smaller "
          "width");
  }
}

Page PageLayout::draw(const GridPage& grids, std::span<const GridPage> all) const {
  const auto [start, area] = areaOf(grids.number);
  const Frames frames = framesOf(grids);
  const Points side = frames.side;
  const int linesBelow = frames.captionLines - 1;

  Page page = blank();
  Typesetter type(look_, page);
  addRunningHead(type, grids);
  addPageNumber(type, grids.number);
  const Point first{start.x + (area.width - (frames.columns - 1) * frames.cell.width - side) / 2,
                    start.y + (2.9 - 0.65 * linesBelow) * typeSize_ +
                        (frames.cell.height - side - frames.heightOfWords) / 2};
  int place = 0;
  for (const Item& item : grids.items) {
    const auto [row, column] = std::div(place++, frames.columns);
    addItem(type, item, grids.showsAnswers, otherPageOf(item, grids, all),
            {first.x + column * frames.cell.width, first.y + row * frames.cell.height}, frames);
  }
  return page;
}

void PageLayout::addItem(Typesetter& type, const Item& item, bool isAnswer, int otherPage,
                         Point corner, const Frames& frames) const {
  const Points side = frames.side;
  const Language& language = look_.language;
  const std::string number = item.numberIn(language);
  const std::string reference = otherPage == 0
                                    ? ""
                                    : language.say(isAnswer ? "page" : "solution_on_page",
                                                   {{"page", std::to_string(otherPage)}});
  const std::string name = number + (item.title.empty() || isAnswer ? "" : "  " + item.title);
  type.caption({name, isAnswer ? reference : item.level, Weight::kBold},
               {{corner.x, corner.y - 0.5 * typeSize_}, side, typeSize_});
  type.grid(item.puzzle, isAnswer ? &item.solution : nullptr, corner, side);
  if (isAnswer) return;
  Measure below{{corner.x, corner.y + side + 1.2 * typeSize_}, side, noteSize()};
  if (!item.puzzle.layout->isClassic())
    below.start.y = type.lines(look_.rulesOf(*item.puzzle.layout), below, 1.3 * typeSize_);
  below.start.y = addUncheckedRule(type, item.uncheckedRule, below.start, frames);
  type.caption({item.date, reference}, below);
}

// It may be as wide as its column, and is then centred on the grid. Returns the next baseline.
Points PageLayout::addUncheckedRule(Typesetter& type, const UncheckedRule& rule, Point start,
                                    const Frames& frames) const {
  if (rule.words.empty()) return start.y;
  const Points size = frames.sizeOfWords;
  const std::vector<std::string> lines =
      rule.lines(look_.press(), (frames.cell.width - kGap * typeSize_) / size);
  Points width = frames.side;
  for (const std::string& line : lines)
    width = std::max(width, size * look_.press().measure(line, Weight::kRegular).advance);
  const Points step = UncheckedRule::kLeading * size;
  // Smaller type starts higher, which leaves the line after it its usual room.
  const Points rise = noteSize() - size;
  return rise + type.lines(lines,
                           {{start.x - (width - frames.side) / 2, start.y - rise}, width, size},
                           step);
}

std::string PageLayout::marginWarning() const {
  const Points least = leastInsideMargin(pageCount_);
  if (margins_.inside >= least - 0.1) return "";
  return fmt::format("the inside margin is under the {} in that printers ask for at {}",
                     least / kInch, counted(pageCount_, "page"));
}

Volume layOutPuzzles(Items items, int perPage, bool hasAnswers, const PageStyle& style,
                     const Look& look) {
  std::vector<GridPage> all = pagesByLevel(items, perPage, look.language);
  if (hasAnswers) std::ranges::move(answerPagesOf(items, style, look), std::back_inserter(all));
  int number = style.firstPage;
  for (GridPage& grids : all) grids.number = number++;
  const PageLayout layout(style, look, static_cast<int>(all.size()));
  Volume volume;
  std::set<std::string> marked;
  for (const GridPage& grids : all) {
    Page& page = volume.pages.emplace_back(layout.draw(grids, all));
    if (marked.insert(grids.heading).second) page.bookmark = grids.heading;
  }
  volume.warnings = {layout.marginWarning(), smallTypeWarning(volume.pages)};
  std::erase(volume.warnings, "");
  return volume;
}

}  // namespace ninefold::print
