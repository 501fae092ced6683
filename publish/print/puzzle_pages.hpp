// Shares puzzles and answers out among pages.
#pragma once

#include "publish/print/grid_page.hpp"

namespace ninefold::print {

std::vector<GridPage> puzzlePagesOf(std::span<const Item> items, int perPage,
                                    const std::string& heading);
std::vector<GridPage> answerPagesOf(std::span<const Item> items, const PageStyle& style,
                                    const Look& look);

// Says what to change wherever type is too small, or an image too coarse. `pages` start with the
// style's first.
std::vector<std::string> legibilityWarnings(std::span<const Page> pages,
                                            std::span<const GridPage> all,
                                            const PageLayout& layout);

// Puzzles in their order, with no front matter. If they come level by level, and each level fills a
// page, each starts a new one.
Volume layOutPuzzles(std::span<const Item> items, int perPage, bool hasAnswers,
                     const PageStyle& style, const Look& look);

}  // namespace ninefold::print
