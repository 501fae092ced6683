// A book's hints: where to start each puzzle, and what its hardest step is.
#pragma once

#include "publish/book/selection.hpp"
#include "publish/print/flow.hpp"

namespace ninefold {

class Hints {
 public:
  Hints(const BookPlan& plan, const Selection& selection);

  // The hints, and then what each technique that they name is.
  std::vector<print::Page> pages(const print::PageLayout& layout, int number) const;

 private:
  std::vector<print::ListEntry> hints_;
  Ladder named_;
};

}  // namespace ninefold
