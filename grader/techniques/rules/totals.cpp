// The rule of 45, for the sums that any rule gives.
#include "grader/techniques/killer/fillings.hpp"
#include "grader/techniques/rules/finders.hpp"

namespace ninefold {
namespace {

constexpr int kMostCellsLeft = 4;

// The empty cells of a sum, and what is left of its total.
template <class Cells>
struct OpenSum {
  Cells cells;
  int total;
  std::size_t origin;
};

template <class Cells>
std::vector<OpenSum<Cells>> knownSumsOf(const Board<Cells>& board) {
  const Layout& layout = board.layout();
  std::vector<OpenSum<Cells>> sums;
  const auto add = [&](const CellSum& sum, std::size_t origin) {
    const Cells cells(sum.cells);
    const Cells open = cells & board.emptyCells();
    if (open.any()) sums.push_back({open, sum.total - totalOf(cells, board), origin});
  };
  const Grid written = board.grid();
  for (std::size_t at = 0; at < layout.constraints().size(); ++at) {
    const Constraint& constraint = layout.constraints()[at];
    if (constraint.kind->sumsKnown == nullptr) continue;
    for (const CellSum& sum : constraint.kind->sumsKnown(constraint, layout, written)) add(sum, at);
  }
  if (sums.empty()) return sums;
  for (const Cage& cage : layout.primitives().sums()) add(cage, cage.origin);
  return sums;
}

// Takes sums that do not overlap out of one house, in every way.
template <class Cells>
class HouseTotals {
 public:
  HouseTotals(House house, const Board<Cells>& board, Findings<Cells>& findings)
      : house_(house), board_(board), findings_(findings) {}

  void takeFrom(std::span<const OpenSum<Cells>> sums, Cells rest, int total) {
    for (std::size_t at = 0; at < sums.size(); ++at) {
      if (!rest.containsAll(sums[at].cells)) continue;
      taken_.push_back(sums[at]);
      conclude(rest - sums[at].cells, total - sums[at].total);
      takeFrom(sums.subspan(at + 1), rest - sums[at].cells, total - sums[at].total);
      taken_.pop_back();
    }
  }

 private:
  void conclude(Cells rest, int total) {
    const auto isCage = [&](const OpenSum<Cells>& sum) {
      return constraintOf(sum).kind->site == Site::kCage;
    };
    // Cages alone have their own techniques.
    if (rest.empty() || rest.size() > kMostCellsLeft || std::ranges::all_of(taken_, isCage)) return;
    fillingsOf(Sum<Cells>{rest, {}, total}, board_).removeOthers(findings_);
    findings_.report(static_cast<int>(taken_.size()), [&](StepWriter<Cells>& step) {
      step.show(house_);
      step.restsOn(rest | (board_.cellsOf(house_) - board_.emptyCells()));
      step.say("total_house", {{"house", house_}, {"total", sumUpTo(board_.layout().size())}});
      for (const OpenSum<Cells>& sum : taken_) {
        step.showSummed(constraintOf(sum).cells);
        step.restsOn(Cells(constraintOf(sum).cells) - board_.emptyCells());
        step.say("total_part", {{"constraint", ConstraintIndex{sum.origin}},
                                {"cells", sum.cells},
                                {"total", sum.total}});
      }
      step.say("total_rest", {{"cells", rest}, {"total", total}});
    });
  }

  const Constraint& constraintOf(const OpenSum<Cells>& sum) const {
    return board_.layout().constraints()[sum.origin];
  }

  House house_;
  const Board<Cells>& board_;
  Findings<Cells>& findings_;
  std::vector<OpenSum<Cells>> taken_;
};

}  // namespace

template <class Cells>
void findRuleTotals(const Board<Cells>& board, Findings<Cells>& findings) {
  const std::vector<OpenSum<Cells>> sums = knownSumsOf(board);
  for (const House house : board.layout().houses()) {
    const Cells cells = board.cellsOf(house);
    std::vector<OpenSum<Cells>> inside;
    for (const OpenSum<Cells>& sum : sums) {
      if (cells.containsAll(sum.cells) &&
          std::ranges::none_of(
              inside, [&](const OpenSum<Cells>& known) { return known.cells == sum.cells; }))
        inside.push_back(sum);
    }
    HouseTotals(house, board, findings)
        .takeFrom(inside, cells & board.emptyCells(),
                  sumUpTo(board.layout().size()) - totalOf(cells, board));
  }
}

NINEFOLD_INSTANTIATE_FOR_RULES(findRuleTotals);

}  // namespace ninefold
