#pragma once

#include <cstdint>
#include <limits>
#include <memory>
#include <vector>

#include "common/board.hpp"
#include "grader/digit_filter.hpp"
#include "grader/step.hpp"
#include "grader/step_writer.hpp"

namespace ninefold {

enum class Gather : std::uint8_t {
  kConclusions,  // of the shortest instances
  kSteps,        // the same, and a description of each
  kEveryStep     // of any length
};

template <class Cells>
class AlsIndex;

// Where a finder reports what it finds on a frozen board. For each instance it states conclusions
// with eliminate() or place(), then calls report(). The description that it passes runs only when
// steps are wanted, so grading pays nothing for explanations.
template <class Cells>
class Findings {
 public:
  Findings(const Board<Cells>& board, Gather gather) : board_(board), gather_(gather) {}

  // Forgets everything, then runs the technique's finder. True if it found anything.
  bool search(Technique technique);

  void eliminate(const Cells& cells, Digit digit) {
    const Cells present = cells & board_.places(digit);
    if (present.any()) pendingEliminations_.push_back({present, digit});
  }
  void eliminate(const Cells& cells, DigitSet digits) {
    for (const Digit digit : digits) eliminate(cells, digit);
  }
  void place(Candidate candidate) { pendingPlacements_.push_back(candidate); }

  // An instance that concluded nothing is dropped.
  template <class Describe>
  void report(Describe describe) {
    report(0, describe);
  }
  template <class Describe>
  void report(int length, Describe describe) {
    if (pendingEliminations_.empty() && pendingPlacements_.empty()) return;
    if (Step* step = accept(length)) {
      StepWriter<Cells> writer(board_, *step);
      describe(writer);
      writer.finish();
    }
  }

  // The cells and digits that have lost a candidate since this technique last found nothing. Any
  // new instance must involve some.
  struct Changes {
    Cells cells;
    DigitSet digits;
  };
  Changes changes();
  // For a technique that reads only digits: the changed cells that are filled. Until it first finds
  // nothing, every cell counts as changed.
  Cells newlyFilled() {
    const Cells changed = changes().cells;
    return changed.containsAll(board_.emptyCells()) ? changed : changed - board_.emptyCells();
  }

  // The digits for which a single-digit technique might find something.
  DigitSet promisingDigits() {
    return wantsEveryLength() ? board_.layout().allDigits()
                              : filter_.promising(board_, changes().digits);
  }

  std::shared_ptr<AlsIndex<Cells>>& alsIndex() { return alsIndex_; }

  // Instances longer than this are of no interest any more.
  int lengthLimit() const { return wantsEveryLength() ? kNoLength : length_; }
  bool wantsEveryLength() const { return gather_ == Gather::kEveryStep; }
  int length() const { return length_; }

  // An elimination may be listed more than once.
  const std::vector<Candidate>& eliminations() const { return eliminations_; }
  const std::vector<Candidate>& placements() const { return placements_; }
  std::vector<Step>& steps() { return steps_; }

 private:
  static constexpr int kNoLength = std::numeric_limits<int>::max();

  struct Removal {
    Cells cells;
    Digit digit;
  };

  void forget();
  Step* accept(int length);

  const Board<Cells>& board_;
  Gather gather_;
  DigitFilter<Cells> filter_;
  std::shared_ptr<AlsIndex<Cells>> alsIndex_;
  std::vector<PerDigit<Cells, Cells>>
      barrenPlaces_;                     // where each technique that asks for changes last failed
  PerTechnique<std::uint8_t> barrenAt_;  // from 1
  Technique technique_{};
  int length_ = kNoLength;
  std::vector<Removal> pendingEliminations_;
  std::vector<Candidate> pendingPlacements_;
  std::vector<Candidate> eliminations_;
  std::vector<Candidate> placements_;
  std::vector<Step> steps_;
};

}  // namespace ninefold
