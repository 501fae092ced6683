// The solution is known, so only each cell's true digit needs testing and no contradiction can
// arise. That makes this much lighter than a Board.
#include "generator/singles_proof.hpp"

namespace ninefold {
namespace {

template <class Cells>
class Refill {
 public:
  Refill(const Layout& layout, const Grid& solution, const AnyCells& given)
      : layout_(layout), geometry_(layout_.geometry<Cells>()), solution_(solution) {
    const auto filled = given.template resized<Cells>();
    filled.forEach([&](Cell cell) { ruledOut_[solution[cell]] |= geometry_.peersOf[cell]; });
    for (const AllowedDigits& allowed : layout.primitives().allowed()) {
      for (const Digit digit : layout.allDigits() - allowed.digits)
        ruledOut_[digit].insert(allowed.cell);
    }
    empty_ = geometry_.allCells - filled;
  }

  bool reaches(const Cells& wanted, Reach reach) {
    sweep(wanted);
    for (Cells before;
         reach == Reach::kInTheEnd && empty_.intersects(wanted) && before != empty_;) {
      before = empty_;
      sweep(before);
    }
    return !empty_.intersects(wanted);
  }

 private:
  void sweep(const Cells& cells) {
    Cells once;
    Cells twice;
    for (const Digit digit : layout_.digits()) {
      twice |= once - ruledOut_[digit];
      once |= empty_ - ruledOut_[digit];
    }
    cells.forEach([&](Cell cell) {
      const Cells rivals = (empty_ - ruledOut_[solution_[cell]]).without(cell);
      bool isSingle = !twice.contains(cell);
      for (const House house : layout_.housesOf(cell))
        isSingle |= !rivals.intersects(geometry_.cellsOf[house]);
      if (!isSingle) return;
      empty_.erase(cell);
      ruledOut_[solution_[cell]] |= geometry_.peersOf[cell];
    });
  }

  const Layout& layout_;
  const Geometry<Cells>& geometry_;
  const Grid& solution_;
  Cells empty_;
  PerDigit<Cells, Cells> ruledOut_;
};

}  // namespace

bool singlesRefill(const Layout& layout, const Grid& solution, const AnyCells& given,
                   std::span<const Cell> cells, Reach reach) {
  return layout.withCells([&]<class Cells>() {
    return Refill<Cells>(layout, solution, given).reaches(Cells(cells), reach);
  });
}

bool singlesFinish(const Layout& layout, const Grid& solution, const AnyCells& given) {
  return layout.withCells([&]<class Cells>() {
    return Refill<Cells>(layout, solution, given)
        .reaches(layout.geometry<Cells>().allCells - given.resized<Cells>(), Reach::kInTheEnd);
  });
}

}  // namespace ninefold
