#pragma once

#include <map>
#include <memory>
#include <mutex>
#include <span>
#include <string>
#include <type_traits>
#include <typeindex>
#include <variant>
#include <vector>

#include "common/footprint.hpp"
#include "common/layout_kind.hpp"

namespace ninefold {

inline constexpr int kSmallestSize = 4;
inline constexpr int kLargestSize = kMaxSize<WideCells>;

class Layout;
using SharedLayout = std::shared_ptr<const Layout>;

// The rules of one puzzle, as data: a footprint, houses and constraints. It is immutable. Get one
// from the functions in layouts/ and rules/, which check what they are given.
class Layout {
 public:
  // `regions` are the houses other than rows and columns. Throws Error if there are too many.
  Layout(Footprint footprint, const std::vector<HouseShape>& regions, Rules rules = {},
         Constraints constraints = {});

  static SharedLayout classic();
  bool isClassic() const { return isClassic_; }

  const LayoutKind& kind() const { return kind_; }
  const std::string& name() const { return name_; }
  const Footprint& footprint() const { return footprint_; }
  bool hasSeveralGrids() const { return footprint_.grids().size() > 1; }

  // The number of digits, which is also the number of cells in a house.
  int size() const { return footprint_.size(); }

  // The columns and rows that it takes up on a page.
  int width() const { return footprint_.width(); }
  int height() const { return footprint_.height(); }
  double aspect() const { return 1.0 * height() / width(); }

  int cellCount() const { return footprint_.cellCount(); }

  std::size_t houseCount() const { return houses_.size(); }

  KeyRange<Cell> cells() const { return {0, static_cast<std::size_t>(cellCount())}; }
  KeyRange<Digit> digits() const { return {1, static_cast<std::size_t>(size())}; }
  KeyRange<House> houses() const { return {0, houses_.size()}; }
  KeyRange<House> regions() const { return {lineCount_, houses_.size() - lineCount_}; }
  DigitSet allDigits() const { return allDigits_; }

  Cell cellAt(int row, int column) const { return footprint_[{row, column}]; }
  int rowOf(Cell cell) const { return footprint_.placeOf(cell).row; }
  int columnOf(Cell cell) const { return footprint_.placeOf(cell).column; }

  // The houses are each grid's rows, then each grid's columns, then the regions.
  const HouseShape& shapeOf(House house) const { return houses_[indexOf(house)]; }
  bool isLine(House house) const { return indexOf(house) < lineCount_; }
  bool has(HouseKind kind) const { return kinds_.contains(kind); }
  // In ascending order. In a lone grid that is the cell's row, its column, then its regions.
  std::span<const House> housesOf(Cell cell) const {
    const Memberships& own = housesOfCell_[indexOf(cell)];
    return {own.houses.data(), own.count};
  }

  // The box or jigsaw region that a cell is in.
  std::optional<House> frameOf(Cell cell) const;
  bool shareHouse(Cell one, Cell other) const;

  // In the order of their kinds' names, then of their cells.
  const Constraints& constraints() const { return constraints_; }
  Constraints constraintsAt(Site site) const;
  bool isConstrained() const { return !constraints_.empty(); }
  // The same houses, with these in place of its own rules and constraints.
  SharedLayout with(Rules rules, Constraints constraints) const;

  const Primitives& primitives() const { return primitives_; }
  bool hasSums() const { return !primitives_.sums().empty(); }
  // Whether its digits stand for numbers in ways that a board alone does not keep.
  bool hasArithmetic() const {
    return hasSums() || !primitives_.pairs().empty() || !primitives_.sequences().empty();
  }
  template <class Primitive>
  const Constraint& originOf(const Compiled<Primitive>& primitive) const {
    return constraints_[primitive.origin];
  }

  // Whether two parallel lines can be swapped: each pair of facing cells is in the same other
  // houses.
  bool areTwins(House line, House other) const;

  // A colour group is known by the letter printed in its cells.
  struct GroupLabel {
    char letter;
    int map;  // from 1
  };
  GroupLabel labelOfGroup(House group) const;

  // For records and messages. Steps are worded in formats/words/.
  std::string nameOf(Cell cell) const;
  std::string nameOf(House house) const;
  // "the 17 cage at r1c1".
  std::string nameOf(const Constraint& constraint) const;

  // Calls `work.operator()<Cells>()` with the narrowest cell set that holds this layout.
  template <class Work>
  auto withCells(Work work) const {
    return std::visit(
        [&]<class Cells>(const Owner<Cells>&) { return work.template operator()<Cells>(); },
        geometry_);
  }
  // The same houses as bit sets, of the width that withCells() chooses.
  template <class Cells>
  const Geometry<Cells>& geometry() const {
    return *std::get<Owner<Cells>>(geometry_);
  }

  // What is worked out from the layout when it is first wanted, and then kept.
  template <class Derived>
  const Derived& derived() const {
    const std::lock_guard lock(mutex_);
    std::shared_ptr<const void>& kept = derived_[typeid(Derived)];
    if (!kept) kept = std::make_shared<const Derived>(*this);
    return *static_cast<const Derived*>(kept.get());
  }

 private:
  template <class Cells>
  using Owner = std::unique_ptr<const Geometry<Cells>>;

  struct Memberships {
    std::array<House, 15> houses{};
    std::uint8_t count = 0;
  };

  template <class Cells>
  bool tryGeometry();
  void compileConstraints();

  Footprint footprint_;
  LayoutKind kind_;
  std::string name_;
  std::size_t lineCount_ = 0;
  bool isClassic_ = false;
  DigitSet allDigits_;
  BitSet<HouseKind, std::uint32_t, 1> kinds_;
  std::vector<HouseShape> houses_;
  Constraints constraints_;
  Primitives primitives_;
  std::vector<Memberships> housesOfCell_;
  std::variant<Owner<NarrowCells>, Owner<MediumCells>, Owner<WideCells>, Owner<OverlapCells>,
               Owner<AnyCells>>
      geometry_;
  mutable std::recursive_mutex mutex_;
  mutable std::map<std::type_index, std::shared_ptr<const void>> derived_;
};

}  // namespace ninefold
