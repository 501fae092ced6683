// Depth-first search around the rules in propagation.hpp.
#pragma once

#include <algorithm>
#include <optional>

#include "common/solver/backend.hpp"
#include "common/solver/propagation.hpp"

namespace ninefold::solver {

// `Twin`, unless it is void, is a vector that holds two. It changes only the speed.
template <class Vector, class Twin>
class Search {
 public:
  static std::uint64_t run(const BandMasks& start, std::uint64_t limit,
                           const SolutionVisitor& visit) {
    Position<Vector> position = positionOf(start);
    Search search(limit, visit);
    search.explore(position, propagate(position));
    return search.found_;
  }

  static bool needsGuess(const BandMasks& start) {
    Position<Vector> position = positionOf(start);
    return propagate(position) == Outcome::kStalled;
  }

 private:
  // After this many guesses, far more than the hardest proper puzzles need, use blameGuess().
  static constexpr std::uint64_t kPatience = 2000;
  static constexpr float kBlameKept = 0.99F;  // at each failure, so that recent ones count most
  static constexpr float kBlameOfAny = 0.01F;

  using Halves = std::array<std::uint64_t, 2>;  // of a CellMask

  Search(std::uint64_t limit, const SolutionVisitor& visit) : limit_(limit), visit_(visit) {}

  void explore(Position<Vector>& position, Outcome outcome) {
    while (outcome == Outcome::kStalled) {
      const bool isStuck = ++guessesSinceSolution_ > kPatience;
      const Candidate guess = isStuck ? blameGuess(position) : chooseGuess(position);
      Position<Vector> trial = assuming(position, guess);
      eliminate(position, guess);
      lastGuessed_ = guess.cell;
      std::optional<std::array<Outcome, 2>> both;
      if constexpr (!std::is_void_v<Twin>) {
        // Until a guess fails, the other branch is seldom needed.
        if (hasFailed_) both = propagateBoth<Twin>(trial, position);
      }
      explore(trial, both ? both->front() : propagate(trial));
      if (found_ >= limit_) return;
      outcome = both ? both->back() : propagate(position);
      lastGuessed_ = guess.cell;
    }
    if (outcome == Outcome::kContradiction) {
      hasFailed_ = true;
      if (guessesSinceSolution_ > kPatience / 2) blame(lastGuessed_);
      return;
    }
    ++found_;
    guessesSinceSolution_ = 0;
    if (visit_) visit_(masksOf(position));
  }

  // A sparse grid can hide a local contradiction that chooseGuess() meets only at the end of every
  // branch. Guessing first in the cells where branches often fail finds it early.
  void blame(Cell cell) {
    if (!blame_) blame_.emplace();
    for (float& share : blame_->values) share *= kBlameKept;
    (*blame_)[cell] += 1;
  }

  Candidate blameGuess(const Position<Vector>& position) const {
    if (!blame_) return chooseGuess(position);
    Cell best{};
    float most = -1;
    for (const Cell cell : KeyRange<Cell>(0, kCells)) {
      const int rivals = __builtin_popcountll(lanesHolding(position, cell)) - 1;
      if (rivals == 0) continue;
      const float share = ((*blame_)[cell] + kBlameOfAny) / static_cast<float>(rivals);
      if (share > most) best = cell;
      most = std::max(most, share);
    }
    return {best, firstCandidate(position, best)};
  }

  // Of the cells with the fewest candidates, the one that sees most undecided cells.
  static Candidate chooseGuess(const Position<Vector>& position) {
    const auto moreThan = cellsWithMoreThan<3>(position);
    const CellMask undecided = moreThan[1].firstDigit();
    Vector choices = moreThan[1].without(moreThan[2]);
    if (!choices.any()) choices = moreThan[2].without(cellsWithMoreThan<4>(position)[3]);
    const CellMask cells = choices.any() ? choices.firstDigit() : undecided;

    unsigned best = 0;
    const auto open = std::bit_cast<Halves>(undecided);
    for (std::size_t half = 0; half < 2; ++half) {
      for (std::uint64_t rest = std::bit_cast<Halves>(cells)[half]; rest != 0; rest &= rest - 1) {
        const Cell cell = kCellOfBit[64 * half + static_cast<unsigned>(std::countr_zero(rest))];
        const auto peers = std::bit_cast<Halves>(kPeers[cell]);
        const int reach =
            __builtin_popcountll(peers[0] & open[0]) + __builtin_popcountll(peers[1] & open[1]);
        best = std::max(best, static_cast<unsigned>(reach) << 8U | static_cast<unsigned>(cell));
      }
    }
    const auto cell = static_cast<Cell>(best & 0xFFU);
    return {cell, firstCandidate(position, cell)};
  }

  // For each count from zero, the cells that have more candidates.
  template <std::size_t Counts>
  static std::array<Vector, Counts> cellsWithMoreThan(const Position<Vector>& position) {
    std::array<Vector, Counts> moreThan;
    moreThan.fill(Vector::all(0));
    for (const Vector cells : position) addTo(moreThan, cells);
    // The two halves of the vector counted odd and even digits separately, so merge them.
    for (const Vector cells : std::array(moreThan)) addTo(moreThan, cells.swapDigits());
    return moreThan;
  }

  template <std::size_t Size>
  static void addTo(std::array<Vector, Size>& moreThan, Vector cells) {
    for (std::size_t count = Size - 1; count > 0; --count)
      moreThan[count] |= moreThan[count - 1] & cells;
    moreThan[0] |= cells;
  }

  static std::uint64_t lanesHolding(const Position<Vector>& position, Cell cell) {
    std::uint64_t lanes = 0;
    for (std::size_t at = 0; at < kVectors; ++at) {
      lanes |= std::uint64_t{(position[at] & only(cell)).occupiedLanes()} << at * kLanesPerVector;
    }
    return lanes;
  }

  static Digit firstCandidate(const Position<Vector>& position, Cell cell) {
    const auto lane = static_cast<unsigned>(std::countr_zero(lanesHolding(position, cell)));
    return static_cast<Digit>(lane / kLanesPerDigit + 1);
  }

  static Position<Vector> assuming(const Position<Vector>& position, Candidate guess) {
    const Vector peers = Vector::perBand(kPeers[guess.cell]);
    Position<Vector> trial;
    for (std::size_t at = 0; at < kVectors; ++at) {
      const Vector own = vectorOf(kLanesOfDigit[guess.digit], at);
      trial[at] = position[at].without((peers & own) | only(guess.cell).without(own));
    }
    return trial;
  }

  static void eliminate(Position<Vector>& position, Candidate guess) {
    for (std::size_t at = 0; at < kVectors; ++at) {
      const Vector own = vectorOf(kLanesOfDigit[guess.digit], at);
      position[at] = position[at].without(only(guess.cell) & own);
    }
  }

  static Vector only(Cell cell) { return Vector::perBand(kOnlyCell[cell]); }

  static Vector vectorOf(const BandMasks& masks, std::size_t at) {
    return Vector::load(&masks.lanes[at * kLanesPerVector]);
  }

  static Position<Vector> positionOf(const BandMasks& masks) {
    Position<Vector> position;
    for (std::size_t at = 0; at < kVectors; ++at) position[at] = vectorOf(masks, at);
    return position;
  }

  static BandMasks masksOf(const Position<Vector>& position) {
    BandMasks masks;
    for (std::size_t at = 0; at < kVectors; ++at) {
      position[at].store(&masks.lanes[at * kLanesPerVector]);
    }
    return masks;
  }

  std::uint64_t limit_;
  const SolutionVisitor& visit_;
  std::uint64_t found_ = 0;
  std::uint64_t guessesSinceSolution_ = 0;
  bool hasFailed_ = false;
  Cell lastGuessed_{};
  std::optional<Table<Cell, float, kCells>> blame_;
};

template <class Vector, class Twin = void>
inline constexpr Backend kBackendOf{Search<Vector, Twin>::run, Search<Vector, Twin>::needsGuess,
                                    Vector::toMasks, Vector::toDigits};

}  // namespace ninefold::solver
