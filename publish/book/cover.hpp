// A book's cover: its back, spine and front on one sheet.
#pragma once

#include "publish/book/book_plan.hpp"

namespace ninefold {

print::Volume layOutCover(const BookPlan& plan, std::span<const print::Item> items, int pageCount);

}  // namespace ninefold
