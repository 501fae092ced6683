#pragma once

#include <memory>
#include <span>
#include <string>
#include <type_traits>
#include <variant>
#include <vector>

#include "common/cage.hpp"
#include "common/geometry.hpp"
#include "common/types.hpp"

namespace ninefold {

inline constexpr int kSmallestSize = 4;
inline constexpr int kLargestSize = kMaxSize<WideCells>;

class Layout;
using SharedLayout = std::shared_ptr<const Layout>;

// The size of a grid, its houses and any cages. It is immutable. Get one from the functions in
// layouts/, which make sure that layouts with the same houses have the same name.
class Layout {
 public:
  // `regions` are the houses other than rows and columns. Throws Error if there are too many.
  Layout(std::string name, int size, const std::vector<HouseShape>& regions, Cages cages = {});

  static SharedLayout classic();
  bool isClassic() const { return isClassic_; }

  const std::string& name() const { return name_; }
  int size() const { return size_; }
  int cellCount() const { return size_ * size_; }

  KeyRange<Cell> cells() const { return {0, static_cast<std::size_t>(cellCount())}; }
  KeyRange<Digit> digits() const { return {1, static_cast<std::size_t>(size_)}; }
  KeyRange<House> houses() const { return {0, houses_.size()}; }
  KeyRange<House> regions() const {
    const auto lines = 2 * static_cast<std::size_t>(size_);
    return {lines, houses_.size() - lines};
  }
  DigitSet allDigits() const { return allDigits_; }

  Cell cellAt(int row, int column) const { return static_cast<Cell>(row * size_ + column); }
  int rowOf(Cell cell) const { return static_cast<int>(housesOf(cell)[0]); }
  int columnOf(Cell cell) const { return static_cast<int>(housesOf(cell)[1]) - size_; }

  const HouseShape& shapeOf(House house) const { return houses_[indexOf(house)]; }
  bool isLine(House house) const { return static_cast<int>(house) < 2 * size_; }
  bool has(HouseKind kind) const { return kinds_.contains(kind); }
  // The cell's row comes first, then its column, then its regions.
  std::span<const House> housesOf(Cell cell) const {
    const Memberships& own = housesOfCell_[indexOf(cell)];
    return {own.houses.data(), own.count};
  }

  // In the order of their first cells. No two overlap.
  const Cages& cages() const { return cages_; }
  bool isKiller() const { return !cages_.empty(); }

  // Whether two parallel lines can be swapped: each pair of facing cells is in the same regions.
  bool areTwins(House line, House other) const;

  std::string nameOf(Cell cell) const;
  std::string nameOf(House house) const;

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

 private:
  template <class Cells>
  using Owner = std::unique_ptr<const Geometry<Cells>>;

  struct Memberships {
    std::array<House, 15> houses{};
    std::uint8_t count = 0;
  };

  template <class Cells>
  bool tryGeometry();

  std::string name_;
  int size_;
  bool isClassic_;
  DigitSet allDigits_;
  BitSet<HouseKind, std::uint32_t, 1> kinds_;
  std::vector<HouseShape> houses_;
  Cages cages_;
  std::vector<Memberships> housesOfCell_;
  std::variant<Owner<NarrowCells>, Owner<MediumCells>, Owner<WideCells>> geometry_;
};

}  // namespace ninefold
