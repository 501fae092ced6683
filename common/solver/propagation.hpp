// The solver's rules, applied to all digits and bands at once with no branches. band_masks.hpp has
// the data layout. `Vector` is eight lanes, as avx_vector.hpp and portable.cpp define them.
//
// No lambda or default member initialiser may pass a Vector. g++ compiles those without the AVX2
// target, so unless they are inlined they look for it in the wrong registers.
#pragma once

#include "common/solver/band_masks.hpp"

namespace ninefold::solver {

template <class Vector>
using Position = std::array<Vector, kVectors>;

// The cells that have at least one, and at least two, of the digits added so far.
template <class Vector>
struct Overlap {
  Vector once;
  Vector twice;

  void add(Vector cells) {
    twice |= once & cells;
    once |= cells;
  }
};

template <class Vector>
Overlap<Vector> overlapOf(const Position<Vector>& position) {
  Overlap<Vector> overlap{Vector::all(0), Vector::all(0)};
  for (const Vector cells : position) overlap.add(cells);
  // The two halves of the vector counted odd and even digits separately, so merge them.
  overlap.twice |= overlap.twice.swapDigits();
  overlap.add(overlap.once.swapDigits());
  return overlap;
}

// All nine cells of each row whose guard is set.
template <class Vector>
Vector rowsUnder(Vector guards) {
  return guards - (guards >> 9);
}

// A cell with one candidate takes that digit from the rest of its row. Of two such cells in a row
// only the first keeps the digit, so a clash shows as an empty cell.
template <class Vector>
void placeNakedSingles(Position<Vector>& position, Vector undecided) {
  for (Vector& cells : position) {
    const Vector singles = cells.without(undecided);
    const Vector borrowed = singles + Vector::all(kGuards - kRowStarts);
    const Vector firstSingles = singles.without(borrowed);
    cells = cells.without(rowsUnder(borrowed & Vector::all(kGuards))) | firstSingles;
  }
}

// A digit with one place in a row takes that cell from the other digits. A cell that two digits
// claim is left empty.
template <class Vector>
void placeHiddenSingles(Position<Vector>& position) {
  Position<Vector> singles;
  for (std::size_t at = 0; at < kVectors; ++at) {
    const Vector beyondFirst = position[at] & (position[at] - Vector::all(kRowStarts));
    const Vector crowded = (beyondFirst + Vector::all(kWholeBand)) & Vector::all(kGuards);
    singles[at] = position[at].without(rowsUnder(crowded));
  }
  const Overlap<Vector> claimed = overlapOf(singles);
  for (std::size_t at = 0; at < kVectors; ++at) {
    position[at] = position[at].without(claimed.once) | singles[at].without(claimed.twice);
  }
}

// Locked candidates. A triad is the three cells that a line shares with a box. In a band or a
// stack, the triads where a digit may go form a 3x3 matrix, and the three where it does go take one
// entry from each row and column of that matrix. So an entry survives only if the 2x2 matrix
// opposite has a full diagonal. `Chute` says how to step through the matrix.
template <class Chute, class Vector>
Vector supportedTriads(Vector triads) {
  const Vector next = Chute::template across<1>(triads);
  const Vector last = Chute::template across<2>(triads);
  return Chute::down((next & Chute::down(last)) | (last & Chute::down(next)));
}

// Rotates each group of three fields by `Steps`. `FirstFields` marks the lowest field of each.
template <unsigned Steps, unsigned Width, Lane FirstFields, class Vector>
Vector rotateFields(Vector fields) {
  constexpr Lane kMovedDown = Steps == 1 ? FirstFields | FirstFields << Width : FirstFields;
  return ((fields >> Steps * Width) & Vector::all(kMovedDown)) |
         ((fields << (3 - Steps) * Width) & Vector::all(kWholeBand & ~kMovedDown));
}

// A matrix takes nine bits, so one lane holds the matrices of three digits, each in its own `slot`.
struct Band {
  static constexpr Lane kTriadStarts = inEveryRow(0b001'001'001);

  template <class Vector>
  static Vector pack(Vector cells, unsigned slot) {
    const Vector lowTwo = Vector::all(kTriadStarts * 0b011);
    const Vector occupied = (((cells & lowTwo) + lowTwo) | cells) & Vector::all(kTriadStarts << 2U);
    return occupied >> (2 - slot);
  }
  template <class Vector>
  static Vector unpack(Vector triads, unsigned slot) {
    const Vector starts = (triads >> slot) & Vector::all(kTriadStarts);
    return (starts << 3) - starts;
  }
  template <unsigned Steps, class Vector>
  static Vector across(Vector triads) {
    return rotateFields<Steps, 3, inEveryRow(0b111)>(triads);
  }
  template <class Vector>
  static Vector down(Vector triads) {
    return (triads >> kRowStride) | (triads << 2 * kRowStride);
  }
};

struct Stack {
  template <class Vector>
  static Vector pack(Vector cells, unsigned slot) {
    const Vector columns = cells | (cells >> kRowStride) | (cells >> 2 * kRowStride);
    return (columns & Vector::all(kOneRow)) << slot * kRowStride;
  }
  template <class Vector>
  static Vector unpack(Vector triads, unsigned slot) {
    const Vector columns = (triads >> slot * kRowStride) & Vector::all(kOneRow);
    return columns | (columns << kRowStride) | (columns << 2 * kRowStride);
  }
  template <unsigned Steps, class Vector>
  static Vector across(Vector triads) {
    return rotateFields<Steps, 1, Band::kTriadStarts>(triads);
  }
  template <class Vector>
  static Vector down(Vector triads) {
    return triads.nextBand();
  }
};

template <class Chute, class Vector>
void lockCandidates(Position<Vector>& position) {
  const Vector low = supportedTriads<Chute>(
      Chute::pack(position[0], 0) | Chute::pack(position[1], 1) | Chute::pack(position[2], 2));
  const Vector high =
      supportedTriads<Chute>(Chute::pack(position[3], 0) | Chute::pack(position[4], 1));
  for (unsigned at = 0; at < kVectors; ++at) {
    position[at] &= Chute::unpack(at < 3 ? low : high, at % 3);
  }
}

enum class Outcome : std::uint8_t { kContradiction, kStalled, kSolved };

// Row singles and locked candidates together also give the singles of boxes and columns.
template <class Vector>
Overlap<Vector> applyRules(Position<Vector>& position, Vector undecided) {
  placeNakedSingles(position, undecided);
  lockCandidates<Band>(position);
  lockCandidates<Stack>(position);
  placeHiddenSingles(position);
  return overlapOf(position);
}

template <class Vector>
[[gnu::flatten]] Outcome propagate(Position<Vector>& result) {
  const Vector everyCell = Vector::perBand({kWholeBand, kWholeBand, kWholeBand, 0});
  Position<Vector> position = result;
  Vector undecided = overlapOf(position).twice;
  while (true) {
    const Overlap<Vector> overlap = applyRules(position, undecided);
    if (everyCell.without(overlap.once).any()) return Outcome::kContradiction;
    if (!undecided.without(overlap.twice).any()) {
      result = position;
      return undecided.any() ? Outcome::kStalled : Outcome::kSolved;
    }
    undecided = overlap.twice;
  }
}

// The same for two positions, side by side for as long as both keep changing. Each pass waits for
// the one before, so a CPU has room for a second.
template <class Twin, class Vector>
[[gnu::flatten]] std::array<Outcome, 2> propagateBoth(Position<Vector>& first,
                                                      Position<Vector>& second) {
  const Vector wholeGrid = Vector::perBand({kWholeBand, kWholeBand, kWholeBand, 0});
  const Twin everyCell = Twin::of(wholeGrid, wholeGrid);
  Position<Twin> both;
  for (std::size_t at = 0; at < kVectors; ++at) both[at] = Twin::of(first[at], second[at]);
  Twin undecided = overlapOf(both).twice;
  unsigned broken = 0;
  unsigned moving = 0b11;
  while (moving == 0b11) {
    const Overlap<Twin> overlap = applyRules(both, undecided);
    broken = everyCell.without(overlap.once).occupiedHalves();
    moving = undecided.without(overlap.twice).occupiedHalves() & ~broken;
    undecided = overlap.twice;
  }
  for (std::size_t at = 0; at < kVectors; ++at) both[at].split(first[at], second[at]);
  std::array<Outcome, 2> outcomes{};
  for (unsigned half = 0; half < 2; ++half) {
    const bool isOpen = (undecided.occupiedHalves() >> half & 1U) != 0;
    outcomes[half] = (broken >> half & 1U) != 0 ? Outcome::kContradiction
                     : isOpen                   ? Outcome::kStalled
                                                : Outcome::kSolved;
  }
  if (moving != 0) outcomes[moving >> 1U] = propagate(moving == 1 ? first : second);
  return outcomes;
}

}  // namespace ninefold::solver
