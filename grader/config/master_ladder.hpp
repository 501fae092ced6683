#pragma once

#include <optional>
#include <vector>

#include "grader/technique.hpp"

namespace ninefold {

// A configuration's one ladder. Each puzzle is graded by the rungs that suit what it has.
class MasterLadder {
 public:
  struct Rung {
    Technique technique;
    // If set, it stands here only for puzzles that have sums, or only for those that have none.
    std::optional<bool> isForSums{};
  };

  MasterLadder() = default;
  explicit MasterLadder(std::vector<Rung> rungs) : rungs_(std::move(rungs)) {}

  Ladder filtered(bool hasSums) const;

  // Gives one kind of puzzle exactly this ladder, and leaves the other kind's as it was.
  void replace(bool hasSums, const Ladder& ladder);

  friend bool operator==(const MasterLadder& one, const MasterLadder& other) {
    return one.filtered(false) == other.filtered(false) &&
           one.filtered(true) == other.filtered(true);
  }

 private:
  std::vector<Rung> rungs_;
};

}  // namespace ninefold
