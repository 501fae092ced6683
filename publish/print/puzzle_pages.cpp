#include "publish/print/puzzle_pages.hpp"

#include <algorithm>
#include <climits>
#include <set>

#include "support/text.hpp"

namespace ninefold::print {
namespace {

using Items = std::span<const Item>;

int answersPerPage(const Layout& layout, const PageStyle& style, const Look& look) {
  const PageLayout thickest(style, look, INT_MAX);
  // Large print needs large cells, and so do the letters in a cell's corner.
  const Points leastCell =
      layout.has(HouseKind::kColour)
          ? std::max(22.0, 1.02 * look.leastType() / GridStyle::kLargestLabelShare)
          : (look.isLargePrint ? 22 : 9);
  const Points leastSide = std::max(leastCell * std::max(layout.width(), layout.height()), 110.0);
  for (const int count : {12, 6, 4, 2}) {
    if (sideOfAnswers(count, thickest) >= leastSide) return count;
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

std::string remedyFor(GridPage grids, std::span<const GridPage> all, const PageLayout& layout) {
  const auto isLegible = [&] {
    return undersizedText(drawGrids(grids, all, layout), layout.look()) == nullptr;
  };
  if (std::exchange(grids.gridWidth, {}) && isLegible()) return "leave its width out";
  while (--grids.perPage > 0) {
    grids.items =
        grids.items.first(std::min(grids.items.size(), static_cast<std::size_t>(grids.perPage)));
    if (isLegible())
      return fmt::format("only {} will fit on a page",
                         counted(grids.perPage, grids.showsAnswers ? "answer" : "puzzle"));
  }
  return "even one grid does not fit, so choose a larger page or shorter words";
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

std::vector<std::string> legibilityWarnings(std::span<const Page> pages,
                                            std::span<const GridPage> all,
                                            const PageLayout& layout) {
  std::vector<std::string> warnings = resolutionWarnings(pages);
  std::set<std::string> told;
  int number = layout.style().firstPage - 1;
  for (const Page& page : pages) {
    const auto grids = std::ranges::find(all, ++number, &GridPage::number);
    const Text* text = undersizedText(page, layout.look());
    // The other pages of its section would only say the same.
    if (text == nullptr || !told.insert(grids == all.end() ? "" : grids->heading).second) continue;
    warnings.push_back(undersizedWarning(fmt::format("page {}", number), *text, layout.look()) +
                       "; " +
                       (grids == all.end() ? "choose a larger page or shorter words"
                                           : remedyFor(*grids, all, layout)));
  }
  if (const std::string warning = smallTypeWarning(pages); !warning.empty() && told.empty())
    warnings.push_back(warning);
  return warnings;
}

Volume layOutPuzzles(Items items, int perPage, bool hasAnswers, const PageStyle& style,
                     const Look& look) {
  std::vector<GridPage> all = pagesByLevel(items, perPage, look.language);
  if (hasAnswers) std::ranges::move(answerPagesOf(items, style, look), std::back_inserter(all));
  int number = style.firstPage;
  for (GridPage& grids : all) grids.number = number++;

  const PageLayout layout(style, look, static_cast<int>(all.size()));
  Volume volume{{}, layout.marginWarnings()};
  std::set<std::string> marked;
  for (const GridPage& grids : all) {
    Page& page = volume.pages.emplace_back(drawGrids(grids, all, layout));
    if (marked.insert(grids.heading).second) page.bookmark = grids.heading;
  }
  std::ranges::move(legibilityWarnings(volume.pages, all, layout),
                    std::back_inserter(volume.warnings));
  return volume;
}

}  // namespace ninefold::print
