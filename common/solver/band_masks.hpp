// How the classic solver holds a position: for each digit, the cells where it may go.
//
// A band is three rows. One 32-bit lane holds one digit in one band. The spare bit above each row
// is a guard, which catches a borrow so that one subtraction serves all three rows:
//
//   bit   31 30  29  28 ....... 20  19  18 ....... 10   9   8 ........ 0
//        | -  - | g |    row 3     | g |    row 2     | g |    row 1     |
//
// A digit takes four lanes and a vector takes two digits, so five vectors hold everything:
//
//   vector 0   | digit 1: band 1, band 2, band 3, - | digit 2: band 1, band 2, band 3, - |
//   ...
//   vector 4   | digit 9: band 1, band 2, band 3, - |                 -                  |
//
// Everything marked "-" is zero.
#pragma once

#include <array>
#include <bit>
#include <cstddef>
#include <cstdint>

#include "common/types.hpp"

namespace ninefold::solver {

using Lane = std::uint32_t;

inline constexpr std::size_t kCells = 81;
inline constexpr std::size_t kDigits = 9;
inline constexpr std::size_t kBands = 3;
inline constexpr std::size_t kCellsInBand = 27;
inline constexpr std::size_t kLanesPerDigit = 4;
inline constexpr std::size_t kLanesPerVector = 8;
inline constexpr std::size_t kVectors = 5;
inline constexpr unsigned kRowStride = 10;

inline constexpr Lane kRowStarts = 1U | 1U << kRowStride | 1U << 2 * kRowStride;
inline constexpr Lane kGuards = kRowStarts << 9U;
inline constexpr Lane kOneRow = 0b111'111'111;

constexpr Lane inEveryRow(Lane row) { return row * kRowStarts; }

inline constexpr Lane kWholeBand = inEveryRow(kOneRow);

struct alignas(32) BandMasks {
  std::array<Lane, kVectors * kLanesPerVector> lanes{};

  constexpr Lane& at(Digit digit, std::size_t band) { return lanes[laneOf(digit, band)]; }
  constexpr Lane at(Digit digit, std::size_t band) const { return lanes[laneOf(digit, band)]; }

  static constexpr std::size_t laneOf(Digit digit, std::size_t band) {
    return (indexOf(digit) - 1) * kLanesPerDigit + band;
  }
};

inline constexpr KeyRange<Digit> kAllDigits(1, kDigits);

constexpr std::size_t bandOf(Cell cell) { return indexOf(cell) / kCellsInBand; }

constexpr Lane bitOf(Cell cell) {
  const std::size_t inBand = indexOf(cell) % kCellsInBand;
  return 1U << (inBand + inBand / 9);
}

// The first cell in a lane that is not empty.
constexpr Cell firstCell(std::size_t band, Lane cells) {
  const auto bit = static_cast<unsigned>(std::countr_zero(cells));
  return static_cast<Cell>(band * kCellsInBand + bit - bit / kRowStride);
}

// One set of cells, a lane for each band.
using CellMask = std::array<Lane, kLanesPerDigit>;

inline constexpr auto kPeers = [] {
  Table<Cell, CellMask, kCells> peers;
  for (const Cell cell : KeyRange<Cell>(0, kCells)) {
    const std::size_t row = indexOf(cell) / 9;
    const std::size_t column = indexOf(cell) % 9;
    for (std::size_t band = 0; band < kBands; ++band) peers[cell][band] = inEveryRow(1U << column);
    Lane& own = peers[cell][bandOf(cell)];
    own |= kOneRow << row % 3 * kRowStride | inEveryRow(0b111U << column / 3 * 3);
    own &= ~bitOf(cell);
  }
  return peers;
}();

inline constexpr auto kOnlyCell = [] {
  Table<Cell, CellMask, kCells> masks;
  for (const Cell cell : KeyRange<Cell>(0, kCells)) masks[cell][bandOf(cell)] = bitOf(cell);
  return masks;
}();

inline constexpr auto kCellOfBit = [] {
  std::array<Cell, 32 * kLanesPerDigit> cells{};
  for (const Cell cell : KeyRange<Cell>(0, kCells))
    cells[32 * bandOf(cell) + static_cast<unsigned>(std::countr_zero(bitOf(cell)))] = cell;
  return cells;
}();

inline constexpr auto kLanesOfDigit = [] {
  Table<Digit, BandMasks, kDigits + 1> masks;
  for (const Digit digit : kAllDigits) {
    for (std::size_t band = 0; band < kBands; ++band) masks[digit].at(digit, band) = kWholeBand;
  }
  return masks;
}();

}  // namespace ninefold::solver
