#pragma once

#include "generator/batch.hpp"
#include "publish/archive/archive.hpp"
#include "publish/book/book_plan.hpp"

namespace ninefold {

// The puzzles of a book, rated, and numbered through from 1.
struct Selection {
  std::vector<std::vector<Record>> sections;  // as in the plan
  std::vector<std::string> leftOut;           // for each puzzle of an input: its place, and why
  std::vector<std::string> shortfalls;        // for each section that has too few
  std::vector<std::pair<Source, std::string>> warnings{};  // from reading the inputs
};

// No puzzle or solution grid comes twice, or is in the archive, which is only read. Of `request`,
// the count is not used. `onPuzzle` runs for each puzzle that is generated.
Selection selectPuzzles(const BookPlan& plan, BatchRequest request, Archive& archive,
                        const std::function<void()>& onPuzzle);

}  // namespace ninefold
