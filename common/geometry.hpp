#pragma once

#include <cstddef>
#include <cstdint>
#include <string_view>
#include <vector>

#include "common/primitives.hpp"

namespace ninefold {

enum class HouseKind : std::uint8_t { kRow, kColumn, kBox, kJigsaw, kDiagonal, kWindow, kColour };

struct HouseShape {
  HouseKind kind{};
  int number = 0;           // from 1, among houses of its kind
  std::vector<Cell> cells;  // in ascending order
  std::string_view grid{};  // the name of the grid that it is numbered in, if there are several

  // Whether it is drawn with a heavy border.
  bool isFramed() const { return kind == HouseKind::kBox || kind == HouseKind::kJigsaw; }

  friend bool operator==(const HouseShape&, const HouseShape&) = default;
};

// Code that reasons with cell sets is a template on their width, because a width that fits every
// grid would slow the small ones.
using NarrowCells = CellSet<2>;  // up to 11x11
using MediumCells = CellSet<4>;  // up to 16x16
using WideCells = CellSet<10>;   // up to 25x25, and a samurai

// NOLINTBEGIN(bugprone-macro-parentheses): a template's name cannot be in any
#define NINEFOLD_INSTANTIATE_CLASS(name) \
  template class name<NarrowCells>;      \
  template class name<MediumCells>;      \
  template class name<WideCells>
// NOLINTEND(bugprone-macro-parentheses)

// The side of the largest grid that a cell set can hold.
template <class Cells>
inline constexpr std::size_t kMaxSize = [] {
  std::size_t side = 1;
  while ((side + 1) * (side + 1) <= Cells::kCapacity) ++side;
  return side;
}();

// Room for rows, columns and at least three more families of houses, or for a samurai's 131.
template <class Cells>
using Houses = BitSet<House, std::uint64_t, std::min<std::size_t>(Cells::kCapacity / 128, 3)>;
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
  int mostShared = 0;  // by any two houses
  std::vector<Cells> cellsOfGrid;

  Geometry(const std::vector<HouseShape>& houses, const Primitives& primitives);

  // The cells that see every one of `cells`.
  Cells commonPeers(const Cells& cells) const {
    Cells common = allCells;
    for (const Cell cell : cells) common &= peersOf[cell];
    return common;
  }
};

}  // namespace ninefold
