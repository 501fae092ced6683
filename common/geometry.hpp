#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "common/primitives.hpp"

namespace ninefold {

class Layout;

enum class HouseKind : std::uint8_t { kRow, kColumn, kBox, kJigsaw, kDiagonal, kWindow, kColour };

struct HouseShape {
  HouseKind kind{};
  int number = 0;           // from 1, among houses of its kind
  std::vector<Cell> cells;  // in ascending order
  std::size_t grid = 0;     // the one that it is numbered in

  // Whether it is drawn with a heavy border.
  bool isFramed() const { return kind == HouseKind::kBox || kind == HouseKind::kJigsaw; }

  friend bool operator==(const HouseShape&, const HouseShape&) = default;
};

// Code that reasons with cell sets is a template on their width, because a width that fits every
// grid would slow the small ones.
using NarrowCells = CellSet<2>;   // up to 11x11
using MediumCells = CellSet<4>;   // up to 16x16
using WideCells = CellSet<10>;    // up to 25x25
using OverlapCells = CellSet<6>;  // grids that overlap, up to a samurai
using AnyCells = CellSet<16>;     // larger shapes, and any rules that NarrowCells cannot hold

// NOLINTBEGIN(bugprone-macro-parentheses): a template's name cannot be in any
// Each applies a macro to some widths: those that a layout with rules may have, and all of them.
#define NINEFOLD_FOR_RULE_WIDTHS(apply, ...) \
  apply(NarrowCells, __VA_ARGS__);           \
  apply(AnyCells, __VA_ARGS__)
#define NINEFOLD_FOR_WIDTHS(apply, ...) \
  apply(MediumCells, __VA_ARGS__);      \
  apply(WideCells, __VA_ARGS__);        \
  apply(OverlapCells, __VA_ARGS__);     \
  NINEFOLD_FOR_RULE_WIDTHS(apply, __VA_ARGS__)

#define NINEFOLD_CLASS(Cells, name) template class name<Cells>
#define NINEFOLD_STRUCT(Cells, name) template struct name<Cells>
#define NINEFOLD_INSTANTIATE_CLASS(name) NINEFOLD_FOR_WIDTHS(NINEFOLD_CLASS, name)
// NOLINTEND(bugprone-macro-parentheses)

template <class Cells>
inline constexpr bool kHoldsOverlaps =
    std::is_same_v<Cells, OverlapCells> || std::is_same_v<Cells, AnyCells>;
template <class Cells>
inline constexpr bool kHoldsRules =
    std::is_same_v<Cells, NarrowCells> || std::is_same_v<Cells, AnyCells>;

// The most digits that a layout of this width has.
template <class Cells>
inline constexpr std::size_t kMaxSize = [] {
  std::size_t side = 1;
  while ((side + 1) * (side + 1) <= Cells::kCapacity) ++side;
  return kHoldsOverlaps<Cells> ? std::size_t{kLargestRuleSize} : side;
}();

// Room for a lone grid's rows, columns and at least three more families of houses.
template <class Cells>
using Houses = BitSet<House, std::uint64_t,
                      std::min<std::size_t>(Cells::kCapacity / 128, kHoldsOverlaps<Cells> ? 6 : 3)>;
template <class Cells>
inline constexpr std::size_t kMaxHouses = Houses<Cells>::kCapacity;

template <class Cells, class Value>
using PerCell = Table<Cell, Value, Cells::kCapacity>;
template <class Cells, class Value>
using PerDigit = Table<Digit, Value, kMaxSize<Cells> + 1>;
template <class Cells, class Value>
using PerHouse = Table<House, Value, kMaxHouses<Cells>>;

// A layout's houses, peers and intersections as bit sets.
template <class Cells>
struct Geometry {
  // One of the square grids. Its lines are in order, and may be another grid's too.
  struct Square {
    Cells cells;
    std::array<House, kMaxSize<Cells>> rows{};
    std::array<House, kMaxSize<Cells>> columns{};
  };

  // Two houses that share more than one cell. `first` has the lower number.
  struct Intersection {
    House first;
    House second;
    Cells shared;
  };

  Cells allCells;
  PerHouse<Cells, Cells> cellsOf;
  PerCell<Cells, Cells> peersOf;  // by a house or by a constraint
  PerCell<Cells, Houses<Cells>> housesOf;
  Houses<Cells> lines;
  Houses<Cells> regions;
  std::vector<Intersection> intersections;
  int mostShared = 1;  // by any two houses
  std::vector<Square> grids;

  explicit Geometry(const Layout& layout);

  // The cells that see every one of `cells`.
  Cells commonPeers(const Cells& cells) const {
    Cells common = allCells;
    for (const Cell cell : cells) common &= peersOf[cell];
    return common;
  }
};

}  // namespace ninefold
