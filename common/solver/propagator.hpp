#pragma once

#include <optional>
#include <span>
#include <vector>

#include "common/board.hpp"
#include "common/solver/network.hpp"

namespace ninefold {

// Removes the digits that a layout's houses and primitives rule out. A position is the digits that
// are still open to each cell.
class Propagator {
 public:
  // Why a position has no solution: some cells that cannot all be filled, or a digit with no place.
  struct Failure {
    std::span<const Cell> cells{};
    std::optional<HouseDigit> unplaceable{};
  };

  explicit Propagator(const Layout& layout);

  // These narrow a position until nothing changes, and return false at a dead end. The first takes
  // the puzzle's clues and marks, and the second a change to one cell of a settled position.
  bool start(const Puzzle& puzzle, std::span<DigitSet> position);
  bool change(std::span<DigitSet> position, Cell cell, DigitSet kept);

  // Goes on with another network of the same layout, and settles the position by that.
  bool switchTo(const Network& network, std::span<DigitSet> position);

  const Failure& failure() const { return failure_; }

 private:
  using Node = Network::Node;

  DigitSet& openTo(Cell cell) { return position_[indexOf(cell)]; }
  bool settleAll();
  bool settle();
  bool clearPeers(Cell cell);
  // Each is false if it leaves a cell no digit.
  bool keep(Cell cell, DigitSet digits);
  bool narrow(Cell cell, DigitSet fewer);
  bool remove(DigitSet digits, std::span<const Cell> cells);
  bool point(DigitSet required, const Node& node);

  bool apply(const Node& node);
  bool applyPair(const Node& node);
  bool applyHouse(const Node& node);
  bool applyDistinctSum(const Node& node);
  bool applyLooseSum(const Node& node);
  bool applySequence(const Node& node);

  const Network* network_;
  DigitSet allDigits_;
  std::span<DigitSet> position_;
  std::vector<Cell> filled_;  // whose digits are yet to leave their peers
  std::size_t filledCount_ = 0;
  std::vector<std::uint64_t> woken_;
  std::vector<Cell> holders_;
  Choices choices_;
  Failure failure_;
};

}  // namespace ninefold
