// Cells where two houses meet (the core), with a wing of cells in each house. The wings share none
// of the core's digits, so no digit can be used twice; and there are as many cells as digits, so
// each is used once.
#include <vector>

#include "grader/techniques/combinations.hpp"
#include "grader/techniques/finders.hpp"

namespace ninefold {
namespace {

constexpr int kMostCellsInPart = 4;

template <class Cells>
struct Part {
  Cells cells;
  DigitSet digits;
};

template <class Cells>
class SueDeCoqSearch {
 public:
  SueDeCoqSearch(const Board<Cells>& board, Findings<Cells>& findings)
      : board_(board), findings_(findings) {}

  void run() {
    const Cells changed = findings_.changes().cells & board_.emptyCells();
    for (const auto& intersection : board_.geometry().intersections) {
      if (!changed.intersects(board_.cellsOf(intersection.first) |
                              board_.cellsOf(intersection.second)))
        continue;
      if (!(intersection.shared & board_.emptyCells()).hasSeveral()) continue;
      forEachPart(
          intersection.shared, [](DigitSet) { return true; },
          [&](const Part<Cells>& core) {
            if (core.cells.size() < 2 || core.digits.size() < core.cells.size() + 2) return;
            pairWings(core, intersection.first, intersection.second);
          });
    }
  }

 private:
  template <class Fits, class Visit>
  void forEachPart(const Cells& cells, Fits fits, Visit visit) const {
    forEachSubset(
        cells & board_.emptyCells(), kMostCellsInPart,
        [&](Cell cell) { return board_.candidates(cell); }, fits,
        [&](const Cells& chosen, int /*size*/, DigitSet digits) {
          visit(Part<Cells>{chosen, digits});
        });
  }

  // How many of the core's digits a wing must use.
  static int takenBy(const Part<Cells>& wing, const Part<Cells>& core) {
    return wing.cells.size() - (wing.digits - core.digits).size();
  }

  // A wing has to leave the other wing at least two of the core's digits.
  void findWings(const Part<Cells>& core, House house, std::vector<Part<Cells>>& wings) const {
    wings.clear();
    const auto fits = [&](DigitSet digits) {
      return (core.digits - digits).hasSeveral() &&
             (digits - core.digits).size() < kMostCellsInPart;
    };
    forEachPart(board_.cellsOf(house) - core.cells, fits, [&](const Part<Cells>& wing) {
      if (takenBy(wing, core) > 0) wings.push_back(wing);
    });
  }

  void pairWings(const Part<Cells>& core, House first, House second) {
    findWings(core, first, firstWings_);
    if (firstWings_.empty()) return;
    findWings(core, second, secondWings_);
    for (const Part<Cells>& one : firstWings_) {
      for (const Part<Cells>& other : secondWings_) {
        if (one.cells.intersects(other.cells) ||
            (one.digits & other.digits).intersects(core.digits))
          continue;
        if (core.cells.size() + takenBy(one, core) + takenBy(other, core) != core.digits.size())
          continue;
        const DigitSet firstDigits = one.digits | (core.digits - other.digits);
        const DigitSet secondDigits = other.digits | (core.digits - one.digits);
        const Cells all = core.cells | one.cells | other.cells;
        findings_.eliminate(board_.cellsOf(first) - all, firstDigits);
        findings_.eliminate(board_.cellsOf(second) - all, secondDigits);
        findings_.report([&](auto& step) {
          step.restsOn(all);
          step.accent(other.cells | core.cells, other.digits);

          step.say("sue_de_coq", {{"cells", core.cells},
                                  {"house", first},
                                  {"other_house", second},
                                  {"first_cells", one.cells},
                                  {"second_cells", other.cells},
                                  {"digits", firstDigits},
                                  {"other_digits", secondDigits}});
        });
      }
    }
  }

  const Board<Cells>& board_;
  Findings<Cells>& findings_;
  std::vector<Part<Cells>> firstWings_;
  std::vector<Part<Cells>> secondWings_;
};

}  // namespace

template <class Cells>
void findSueDeCoq(const Board<Cells>& board, Findings<Cells>& findings) {
  SueDeCoqSearch<Cells>(board, findings).run();
}

NINEFOLD_INSTANTIATE(findSueDeCoq);

}  // namespace ninefold
