#include "grader/config/master_ladder.hpp"

#include <utility>

namespace ninefold {

Ladder MasterLadder::filtered(bool hasSums) const {
  Ladder ladder;
  for (const auto& [technique, isForSums] : rungs_) {
    const bool canApply = hasSums ? !assumesUniqueness(technique) : !needsSums(technique);
    if (isForSums ? *isForSums == hasSums : canApply) ladder.push_back(technique);
  }
  return ladder;
}

void MasterLadder::replace(bool hasSums, const Ladder& ladder) {
  std::vector<Rung> rungs;
  for (const Technique technique : filtered(!hasSums)) rungs.push_back({technique, !hasSums});
  for (const Technique technique : ladder) rungs.push_back({technique, hasSums});
  rungs_ = std::move(rungs);
}

}  // namespace ninefold
