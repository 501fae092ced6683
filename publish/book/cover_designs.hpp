// The front of a cover.
#pragma once

#include "publish/book/book_plan.hpp"
#include "publish/book/cover_panel.hpp"

namespace ninefold {

// It has the spine at its left, and bleed on its other sides.
print::Page frontCover(const BookPlan& plan, std::span<const print::Item> items,
                       const print::Look& look);

// Up to three puzzles that suit a card of this size, of different kinds where there are any.
std::vector<Puzzle> puzzlesForCards(std::span<const print::Item> items, const Panel& panel,
                                    print::Points side);

}  // namespace ninefold
