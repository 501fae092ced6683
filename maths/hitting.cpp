// A puzzle has a clue in every unavoidable set of its grid. So each clue is chosen from a set that
// has none yet, and is then barred from the branches after its own, so that no puzzle comes twice.
// N sets with no cell in common need N clues, which ends most branches several clues early. The
// method is that of McGuire, Tugemann and Civario (arXiv 1201.0749).

#include "maths/hitting.hpp"

#include <algorithm>
#include <atomic>
#include <mutex>

#include <fmt/format.h>

#include "common/solver/solver.hpp"
#include "maths/set_family.hpp"
#include "maths/unavoidable.hpp"
#include "support/error.hpp"
#include "support/pipeline.hpp"

namespace ninefold {
namespace {

using Sets = std::vector<NarrowCells>;

struct Branch {
  NarrowCells clues;
  NarrowCells open;  // the cells that may still become clues
  int left;
};

// What is open of the sets that a branch has missed, smallest first.
Sets missedBy(const Branch& branch, const Sets& sets) {
  Sets missed;
  for (const NarrowCells& set : sets) {
    if (!set.intersects(branch.clues)) missed.push_back(set & branch.open);
  }
  std::ranges::stable_sort(missed, {}, &NarrowCells::size);
  return missed;
}

// The family at place N holds unions of N + 1 sets with no cell in common. Small ones are the
// likeliest to stay missed, so only those are kept.
std::vector<SetFamily> familiesOf(const Sets& sets, int left) {
  constexpr int kMostInUnion = 6;
  constexpr std::size_t kMostSetsJoined = 128;
  constexpr std::size_t kMostUnions = 1536;
  struct Union {
    NarrowCells cells;
    int size;
    std::size_t next;  // the first set that may join it
  };

  std::vector<SetFamily> families{{sets, left}};
  const std::size_t joined = std::min(sets.size(), kMostSetsJoined);
  std::vector<Union> unions;
  for (std::size_t at = 0; at < joined; ++at) unions.push_back({sets[at], sets[at].size(), at + 1});
  while (std::ssize(families) < std::min(left, kMostInUnion)) {
    for (const auto& [cells, size, next] : std::exchange(unions, {})) {
      for (std::size_t at = next; at < joined && unions.size() < 3 * kMostUnions; ++at) {
        if (!cells.intersects(sets[at]))
          unions.push_back({cells | sets[at], size + sets[at].size(), at + 1});
      }
    }
    std::ranges::stable_sort(unions, {}, &Union::size);
    unions.resize(std::min(unions.size(), kMostUnions));
    Sets kept;
    for (const Union& one : unions) kept.push_back(one.cells);
    families.emplace_back(std::move(kept), left);
  }
  return families;
}

class HittingSearch {
 public:
  // `take` is given each puzzle. `shouldStop` is asked now and then.
  HittingSearch(const Puzzle& full, std::vector<SetFamily> families,
                const std::function<void(const Grid&)>& take,
                const std::function<bool()>& shouldStop)
      : full_(full), families_(std::move(families)), take_(take), shouldStop_(shouldStop) {}

  void extend(Branch branch, std::size_t depth = 0) {
    if (branch.left == 0) {
      if (setMissedBy(branch.clues).empty()) take_(puzzle_.clues);
      return;
    }
    constexpr unsigned kBranchesBetweenAsking = 1024;
    if (++branches_ % kBranchesBetweenAsking == 0 && shouldStop_()) isStopped_ = true;

    const auto left = static_cast<std::size_t>(branch.left);
    for (const Cell cell : choicesFor(branch, depth)) {
      if (isStopped_ || branch.open.size() < branch.left) return;
      branch.open.erase(cell);
      if (left <= families_.size() && !families_[left - 1].isFinishedBy(depth, cell)) continue;
      for (SetFamily& family : std::span(families_).first(std::min(left - 1, families_.size())))
        family.add(depth, cell);
      extend({branch.clues.with(cell), branch.open, branch.left - 1}, depth + 1);
    }
  }

 private:
  // The open cells of a small set that the clues miss. If they miss none, any open cell will do.
  NarrowCells choicesFor(const Branch& branch, std::size_t depth) {
    NarrowCells best = branch.open;
    const int looks = 4 * branch.left;
    int seen = 0;
    families_.front().forEachMissed(depth, [&](const NarrowCells& set) {
      if (branch.left == 1 || (set & branch.open).size() < best.size())
        best = set & (branch.left == 1 ? best : branch.open);
      return ++seen < looks;
    });
    const NarrowCells found = seen == 0 ? setMissedBy(branch.clues) : NarrowCells();
    return found.any() ? found & branch.open : best;
  }

  // An unavoidable set that is too large to have been listed: where another solution differs. If
  // there is none, `puzzle_` is left with these clues.
  NarrowCells setMissedBy(const NarrowCells& clues) {
    const auto known = std::ranges::find_if(
        learnt_, [&](const NarrowCells& set) { return !set.intersects(clues); });
    if (known != learnt_.end()) return *known;

    puzzle_.clues = Grid(full_.layout->cellCount());
    for (const Cell cell : clues) puzzle_.clues[cell] = full_.clues[cell];
    NarrowCells differing;
    const auto compare = [&](const Grid& solution) {
      for (const Cell cell : differing.empty() ? solution.cells() : KeyRange<Cell>(0, 0))
        differing |= NarrowCells{cell}.keptIf(solution[cell] != full_.clues[cell]);
    };
    if (visitSolutions(puzzle_, 2, compare).gaveUp)
      throw Error("the search gave up on one of the grid's puzzles");
    constexpr std::size_t kMostLearnt = 500;
    if (learnt_.size() == kMostLearnt) learnt_.clear();
    if (differing.any()) learnt_.push_back(differing);
    return differing;
  }

  const Puzzle& full_;
  Puzzle puzzle_ = full_;
  std::vector<SetFamily> families_;
  Sets learnt_;
  const std::function<void(const Grid&)>& take_;
  const std::function<bool()>& shouldStop_;
  unsigned branches_ = 0;
  bool isStopped_ = false;
};

// Takes the first few clues in every way, to make work that threads can share.
std::vector<Branch> firstBranches(const Branch& root, const Sets& sets) {
  constexpr std::size_t kEnough = 1500;
  constexpr int kFewestLeft = 7;
  std::vector<Branch> branches{root};
  while (!branches.empty() && branches.size() < kEnough && branches.front().left > kFewestLeft) {
    for (Branch& branch : std::exchange(branches, {})) {
      const Sets missed = missedBy(branch, sets);
      for (const Cell cell : missed.empty() ? branch.open : missed.front()) {
        if (branch.open.size() < branch.left) break;
        branch.open.erase(cell);
        branches.push_back({branch.clues.with(cell), branch.open, branch.left - 1});
      }
    }
  }
  return branches;
}

Branch rootOf(const Puzzle& full, const PuzzleQuest& quest) {
  const Layout& layout = *full.layout;
  if (std::cmp_greater(layout.cellCount(), NarrowCells::kCapacity))
    throw Error(fmt::format("the puzzles of a grid can be listed only up to {} cells, or 11x11",
                            NarrowCells::kCapacity));
  if (quest.kept.clueCount() > quest.clues)
    throw Error(
        fmt::format("--keep has {} clues, which is more than --puzzles", quest.kept.clueCount()));
  Branch root{{}, {}, quest.clues - quest.kept.clueCount()};
  for (const Cell cell : layout.cells()) {
    const Digit kept = quest.kept.digits().empty() ? kBlank : quest.kept[cell];
    if (kept != kBlank && kept != full.clues[cell])
      throw Error(fmt::format("--keep and the grid differ at {}", layout.nameOf(cell)));
    (kept == kBlank ? root.open : root.clues).insert(cell);
  }
  return root;
}

}  // namespace

PuzzlesOfGrid puzzlesOfGrid(const Puzzle& full, const PuzzleQuest& quest) {
  const Branch root = rootOf(full, quest);
  if (root.left > root.open.size()) return {};
  constexpr int kLargestListedSet = 12;
  Sets sets;
  for (const AnyCells& set : unavoidableSets(full, kLargestListedSet))
    sets.push_back(set.resized<NarrowCells>());

  PuzzlesOfGrid found;
  std::mutex mutex;
  std::atomic<bool> isCutShort = false;
  const std::function<bool()> shouldStop = [&] {
    return isCutShort || (quest.shouldStop() && (isCutShort = true));
  };
  const std::function<void(const Grid&)> take = [&](const Grid& puzzle) {
    const std::lock_guard lock(mutex);
    if (found.puzzles.size() < quest.most) found.puzzles.push_back(puzzle);
    if (found.puzzles.size() == quest.most) isCutShort = true;
  };

  const std::vector<Branch> branches = firstBranches(root, sets);
  std::atomic<std::size_t> done = 0;
  forEachIndex(quest.threads, branches.size(), [&](std::size_t at) {
    if (shouldStop()) return;
    HittingSearch(full, familiesOf(missedBy(branches[at], sets), branches[at].left), take,
                  shouldStop)
        .extend(branches[at]);
    quest.progress(++done, branches.size());
  });
  std::sort(found.puzzles.begin(), found.puzzles.end());
  found.isComplete = !isCutShort;
  return found;
}

}  // namespace ninefold
