#pragma once

#include <array>
#include <cstdint>
#include <unordered_map>
#include <vector>

#include "common/layouts/shapes.hpp"

namespace ninefold {

// A move of cells that keeps rows, columns and boxes. It says where each line goes: the rows, then
// the columns. If it turns rows into columns, it transposes.
using Move = std::array<std::uint8_t, 18>;

// Moves that differ only by how the grid is labelled: a conjugacy class.
struct MoveClass {
  Move example;
  std::uint64_t size;
};

// Every move of a plain grid of up to 9x9.
class MoveGroup {
 public:
  explicit MoveGroup(BoxSize box);

  std::size_t size() const {
    return rowOrders_.all.size() * columnOrders_.all.size() * (transposes_ ? 2 : 1);
  }

  Cell imageOf(Cell cell, const Move& move) const;

  // The move that changes nothing comes first.
  std::vector<MoveClass> classes() const;

  // The moves that give the same result whether they come before or after this one.
  std::vector<Move> commutingWith(const Move& move) const;

 private:
  // The orders of parallel lines that keep each band together.
  struct Orders {
    std::vector<std::vector<std::uint8_t>> all;
    std::unordered_map<std::uint64_t, std::size_t> places;  // by keyOf()

    Orders(std::size_t lines, std::size_t perBand);
  };

  Move operator[](std::size_t index) const;
  std::size_t placeOf(const Move& move) const;
  std::vector<Move> generators() const;

  std::size_t lines_;  // of each kind
  std::size_t boxHeight_;
  Orders rowOrders_;
  Orders columnOrders_;
  bool transposes_;
};

}  // namespace ninefold
