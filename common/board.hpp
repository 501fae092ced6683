#pragma once

#include <cstdint>
#include <optional>
#include <utility>
#include <variant>

#include "common/puzzle.hpp"
#include "common/tally.hpp"

namespace ninefold {

// Stands for the rule that this digit must go somewhere in this house.
struct HouseDigit {
  House house;
  Digit digit;

  friend bool operator==(HouseDigit, HouseDigit) = default;
};

// Why a position has no solution: a cell with no candidate, or a digit with no place.
using Contradiction = std::variant<Cell, HouseDigit>;

// A counter for each key of `Set`, wide enough to count the cells of a house.
template <class Cells, class Set>
using Counts = Tally<Set, std::bit_width(kMaxSize<Cells>)>;

enum class Single : std::uint8_t { kFullHouse, kHiddenInRegion, kHiddenInLine, kNaked };

// A grid with its candidates. It keeps track of singles and contradictions as it changes.
template <class Cells>
class Board {
 public:
  explicit Board(const Puzzle& puzzle);

  const Layout& layout() const { return *layout_; }
  const Geometry<Cells>& geometry() const { return *geometry_; }
  const Cells& cellsOf(House house) const { return geometry().cellsOf[house]; }
  const Cells& peersOf(Cell cell) const { return geometry().peersOf[cell]; }

  const Cells& emptyCells() const { return empty_; }
  Digit digitAt(Cell cell) const { return empty_.contains(cell) ? kBlank : digits_[cell]; }

  Grid grid() const;

  // A digit's "places" are the cells that have it as a candidate. Filled cells have no candidates.
  DigitSet candidates(Cell cell) const { return candidates_[cell]; }
  DigitSet candidates(const Cells& cells) const;
  // Its candidates, or the digit that it holds.
  DigitSet digitsOpenTo(Cell cell) const {
    return empty_.contains(cell) ? candidates_[cell] : DigitSet{digits_[cell]};
  }
  bool has(Candidate candidate) const {
    return candidates_[candidate.cell].contains(candidate.digit);
  }
  const Cells& places(Digit digit) const { return places_[digit]; }
  const PerDigit<Cells, Cells>& allPlaces() const { return places_; }
  Cells places(DigitSet digits) const;
  Cells places(Digit digit, House house) const { return places_[digit] & cellsOf(house); }

  // The houses where a digit is yet to be placed, and has from `least` to `most` places.
  Houses<Cells> housesWith(Digit digit, int least, int most) const {
    return placeCounts_[digit].between(least, most);
  }
  Houses<Cells> housesWithSeveral(Digit digit) const { return placeCounts_[digit].several(); }
  bool hasPlaces(Digit digit, House house, int least, int most) const {
    return housesWith(digit, least, most).contains(house);
  }
  Houses<Cells> housesWithMoreEmptyThan(int count) const { return emptyCounts_.above(count); }
  Cells cellsWithCandidates(int least, int most) const;

  // The empty cells that a kind of single would fill now, and the digit for any one of them.
  Cells singles(Single kind) const {
    if (kind == Single::kFullHouse) return lastCells();
    return singles_[kind] & empty_;
  }
  Candidate single(Cell cell) const {
    const DigitSet left = candidates_[cell];
    return {cell, left.hasSeveral() || left.empty() ? digits_[cell] : left.first()};
  }
  // The houses where the digit is already placed, or has only one place left.
  const Houses<Cells>& narrowed(Digit digit) const { return narrowed_[digit]; }

  // Returns the cells that became a hidden single in some house since the last call.
  Cells takeNewlyHidden() { return std::exchange(newlyHidden_, {}); }

  void place(Candidate placed);
  void eliminate(Candidate gone);
  // Places singles until there are none, or there is a contradiction.
  void placeSingles();

  const std::optional<Contradiction>& contradiction() const { return contradiction_; }
  bool isSolved() const { return empty_.empty() && !contradiction_; }

 private:
  Cells lastCells() const;
  void strike(const Cells& cells, Digit digit);
  // Whether the digit has a new hidden single. Also records a house with no place left for it.
  bool isNarrowing(Digit digit);
  void noticeDigits(DigitSet narrowing);

  const Layout* layout_;
  const Geometry<Cells>* geometry_;
  Cells empty_;
  Table<Single, Cells, 4> singles_;
  Cells newlyHidden_;
  PerDigit<Cells, Cells> places_;
  PerCell<Cells, DigitSet> candidates_;
  PerCell<Cells, Digit> digits_;  // the digit placed, or an empty cell's hidden single
  PerDigit<Cells, Counts<Cells, Houses<Cells>>> placeCounts_;
  PerDigit<Cells, Houses<Cells>> unplaced_;
  PerDigit<Cells, Houses<Cells>> narrowed_;
  Counts<Cells, Houses<Cells>> emptyCounts_;
  std::optional<Contradiction> contradiction_;
};

}  // namespace ninefold
