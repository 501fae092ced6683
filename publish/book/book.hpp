// A book's interior.
#pragma once

#include "publish/book/selection.hpp"

namespace ninefold {

// The puzzles in their order, with the words that go with each.
std::vector<print::Item> itemsOf(const BookPlan& plan, const Selection& selection);

// The title, copyright, contents and lessons, then each section, then any hints, then the answers,
// with the author's own pages around them. The count of pages is even. No section may be empty.
print::Volume layOutBook(const BookPlan& plan, const Selection& selection);

// What the interior's PDF says of itself, or with `isInColour`, the cover's.
print::Imprint imprintOf(const BookPlan& plan, bool isInColour);

}  // namespace ninefold
