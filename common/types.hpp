// The words that the code uses. docs/glossary.md defines those that users meet too: house, line,
// peers, layout, clue, candidate, place, single, ladder, rung, round, disguise and minimal.
//
//   cell, digit      cells count from 0, left to right and top to bottom; digits count from 1
//   region           any house other than a row or a column
//   band, stack      a row of boxes, and a column of boxes
//   orbit            cells that a symmetry maps onto each other, so all are clues or none is
//   unavoidable set  cells of a full grid whose digits can be rearranged, so one must be a clue
//   rival            another solution than the known one, or a candidate that excludes another
//   patience         how long a search or a batch may go without progress before it gives up
//   trace            the rounds and guesses that solved a puzzle
//   scan             the model of how long a person takes to spot singles
//   recipe           the conditions that a generated puzzle must meet
//   draft            a puzzle being generated, which always has one solution
//   dig              to remove clues from a draft
#pragma once

#include <array>
#include <compare>
#include <cstddef>
#include <cstdint>
#include <type_traits>

#include "common/bit_set.hpp"

namespace ninefold {

enum class Cell : std::uint16_t {};
enum class Digit : std::uint8_t {};
enum class House : std::uint16_t {};

inline constexpr Digit kBlank{0};

struct Candidate {
  Cell cell{};
  Digit digit{};

  friend constexpr auto operator<=>(const Candidate&, const Candidate&) = default;
};

using DigitSet = BitSet<Digit, std::uint32_t, 1>;

template <std::size_t Words>
using CellSet = BitSet<Cell, std::uint64_t, Words>;

template <class Key>
  requires std::is_enum_v<Key>
constexpr std::size_t indexOf(Key key) {
  return static_cast<std::size_t>(key);
}

constexpr int valueOf(Digit digit) { return static_cast<int>(digit); }

// Consecutive keys, for range-based loops.
template <class Key>
class KeyRange {
 public:
  struct Iterator {
    std::size_t at;

    constexpr Key operator*() const { return static_cast<Key>(at); }
    constexpr void operator++() { ++at; }
    friend constexpr bool operator==(Iterator, Iterator) = default;
  };

  constexpr KeyRange(std::size_t first, std::size_t count) : first_(first), count_(count) {}
  constexpr Iterator begin() const { return {first_}; }
  constexpr Iterator end() const { return {first_ + count_}; }

 private:
  std::size_t first_;
  std::size_t count_;
};

// An array that only the right kind of key can index.
template <class Key, class Value, std::size_t Capacity>
struct Table {
  std::array<Value, Capacity> values{};

  constexpr Value& operator[](Key key) { return values[indexOf(key)]; }
  constexpr const Value& operator[](Key key) const { return values[indexOf(key)]; }
  friend constexpr bool operator==(const Table&, const Table&) = default;
};

}  // namespace ninefold
