#pragma once

#include "publish/book/selection.hpp"

namespace ninefold {

// A whole interior: the title, copyright, contents and rules, then each section, then the answers.
// Sections open on the front of a leaf, and the count of pages is even. No section may be empty.
print::Volume layOutBook(const BookPlan& plan, const Selection& selection);

}  // namespace ninefold
