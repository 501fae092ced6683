// A run of N rows or columns holds each digit N times, and so do N jigsaw regions. Where the two
// nearly coincide, the cells that only the lines have hold the same digits as those that only the
// regions have.
#include <algorithm>

#include "grader/techniques/finders.hpp"

namespace ninefold {
namespace {

constexpr int kMostLeftovers = 5;

template <class Cells>
class LeftoverSearch {
 public:
  LeftoverSearch(const Board<Cells>& board, Findings<Cells>& findings)
      : board_(board), findings_(findings), size_(board.layout().size()) {
    for (const House house : board.layout().regions()) {
      if (board.layout().shapeOf(house).kind == HouseKind::kJigsaw) pieces_.insert(house);
    }
  }

  // `firstLine` is the house of the first row, or of the first column.
  void run(int firstLine) {
    const auto lineAt = [&](int place) { return static_cast<House>(firstLine + place); };
    std::vector<int> cuts{0};
    // A cut between lines that can be swapped would give disguises different ratings.
    for (int place = 1; place < size_; ++place) {
      if (!board_.layout().areTwins(lineAt(place - 1), lineAt(place))) cuts.push_back(place);
    }
    cuts.push_back(size_);

    for (const int start : cuts) {
      HouseSet lines;
      Cells cells;
      for (int end = start + 1; end <= size_; ++end) {
        lines.insert(lineAt(end - 1));
        cells |= board_.cellsOf(lineAt(end - 1));
        if (std::ranges::binary_search(cuts, end)) compare(lines, cells);
      }
    }
  }

 private:
  void compare(const HouseSet& lines, const Cells& inLines) {
    HouseSet regions;
    Cells inRegions;
    for (const House piece : pieces_) {
      if (2 * (board_.cellsOf(piece) & inLines).size() <= size_) continue;
      regions.insert(piece);
      inRegions |= board_.cellsOf(piece);
    }
    const Cells inner = inLines - inRegions;
    const Cells outer = inRegions - inLines;
    if (regions.size() != lines.size() || inner.size() > kMostLeftovers) return;
    if (!(inner | outer).intersects(board_.emptyCells())) return;

    const auto describe = [&](StepWriter<Cells>& step) {
      step.say(
          "leftovers",
          {{"houses", lines}, {"other_houses", regions}, {"cells", inner}, {"other_cells", outer}});
    };
    carry(inner, outer, describe);
    carry(outer, inner, describe);
  }

  template <class Describe>
  void carry(const Cells& from, const Cells& to, Describe describe) {
    const DigitSet absent = board_.candidates(to) - board_.candidates(from) - placedIn(from);
    findings_.eliminate(to, absent);
    findings_.report([&](auto& step) {
      describe(step);
      step.restsOn(from);
      step.accent(to, board_.layout().allDigits());
      step.say("leftovers_absent", {{"digits", absent}, {"cells", from}});
    });

    for (const Digit digit : placedIn(from) - placedIn(to)) {
      const Cells places = board_.places(digit) & to;
      if (places.size() == 1) findings_.place({places.first(), digit});
      if (places.size() > 1) findings_.eliminate(board_.geometry().commonPeers(places), digit);
      findings_.report([&](auto& step) {
        describe(step);
        step.restsOn(from | to);
        step.accent(places, {digit});
        step.say("leftovers_present", {{"digit", digit}, {"cells", places}});
      });
    }
  }

  DigitSet placedIn(const Cells& cells) const {
    DigitSet digits;
    for (const Cell cell : cells - board_.emptyCells()) digits.insert(board_.digitAt(cell));
    return digits;
  }

  const Board<Cells>& board_;
  Findings<Cells>& findings_;
  int size_;
  HouseSet pieces_;
};

}  // namespace

template <class Cells>
void findLeftovers(const Board<Cells>& board, Findings<Cells>& findings) {
  if (!board.layout().has(HouseKind::kJigsaw)) return;
  LeftoverSearch<Cells> search(board, findings);
  search.run(0);
  search.run(board.layout().size());
}

NINEFOLD_INSTANTIATE(findLeftovers);

}  // namespace ninefold
