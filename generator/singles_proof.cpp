// The solution is known, so only each cell's true digit needs testing and no contradiction can
// arise. That makes this much lighter than a Board.
#include "generator/singles_proof.hpp"

namespace ninefold {
namespace {

class Refill {
 public:
  Refill(const Layout& layout, const Grid& solution, const AnyCells& given)
      : layout_(layout), geometry_(layout_.geometry<NarrowCells>()), solution_(solution) {
    const auto filled = given.resized<NarrowCells>();
    filled.forEach([&](Cell cell) { ruledOut_[solution[cell]] |= geometry_.peersOf[cell]; });
    empty_ = geometry_.allCells - filled;
  }

  bool reaches(const NarrowCells& wanted, Reach reach) {
    sweep(wanted);
    for (NarrowCells before;
         reach == Reach::kInTheEnd && empty_.intersects(wanted) && before != empty_;) {
      before = empty_;
      sweep(before);
    }
    return !empty_.intersects(wanted);
  }

 private:
  void sweep(const NarrowCells& cells) {
    NarrowCells once;
    NarrowCells twice;
    for (const Digit digit : layout_.digits()) {
      twice |= once - ruledOut_[digit];
      once |= empty_ - ruledOut_[digit];
    }
    cells.forEach([&](Cell cell) {
      const NarrowCells rivals = (empty_ - ruledOut_[solution_[cell]]).without(cell);
      bool isSingle = !twice.contains(cell);
      for (const House house : layout_.housesOf(cell))
        isSingle |= !rivals.intersects(geometry_.cellsOf[house]);
      if (!isSingle) return;
      empty_.erase(cell);
      ruledOut_[solution_[cell]] |= geometry_.peersOf[cell];
    });
  }

  const Layout& layout_;
  const Geometry<NarrowCells>& geometry_;
  const Grid& solution_;
  NarrowCells empty_;
  PerDigit<NarrowCells, NarrowCells> ruledOut_;
};

}  // namespace

bool suitsSinglesProof(const Layout& layout) {
  return !layout.isConstrained() &&
         layout.withCells([]<class Cells>() { return std::is_same_v<Cells, NarrowCells>; });
}

bool singlesRefill(const Layout& layout, const Grid& solution, const AnyCells& given,
                   std::span<const Cell> cells, Reach reach) {
  return Refill(layout, solution, given).reaches(NarrowCells(cells), reach);
}

bool singlesFinish(const Layout& layout, const Grid& solution, const AnyCells& given) {
  return Refill(layout, solution, given)
      .reaches(layout.geometry<NarrowCells>().allCells - given.resized<NarrowCells>(),
               Reach::kInTheEnd);
}

}  // namespace ninefold
