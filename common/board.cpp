#include "common/board.hpp"

namespace ninefold {

template <class Cells>
Board<Cells>::Board(const Puzzle& puzzle)
    : layout_(puzzle.layout.get()), geometry_(&layout_->geometry<Cells>()) {
  for (const Cell cell : layout().cells()) {
    digits_[cell] = puzzle.clues[cell];
    empty_ |= Cells{cell}.keptIf(puzzle.clues[cell] == kBlank);
  }

  places_.values.fill(empty_);
  unplaced_.values.fill(geometry().lines | geometry().regions);
  for (const Cell cell : geometry().allCells - empty_) {
    places_[digits_[cell]] -= peersOf(cell);
    unplaced_[digits_[cell]] -= geometry().housesOf[cell];
    narrowed_[digits_[cell]] |= geometry().housesOf[cell];
  }
  for (const Cell cell : KeyRange<Cell>(0, puzzle.pencilMarks.size())) {
    for (const Digit digit : layout().allDigits() - puzzle.pencilMarks[indexOf(cell)])
      places_[digit].erase(cell);
  }
  for (const AllowedDigits& allowed : layout().primitives().allowed()) {
    for (const Digit digit : layout().allDigits() - allowed.digits)
      places_[digit].erase(allowed.cell);
  }

  Counts<Cells, Cells> candidateCounts;
  for (const Digit digit : layout().digits()) {
    Counts<Cells, Houses<Cells>> counts;
    places_[digit].forEach([&](Cell cell) {
      candidates_[cell].insert(digit);
      counts.raise(geometry().housesOf[cell]);
    });
    placeCounts_[digit] = counts;
    candidateCounts.raise(places_[digit]);
  }
  for (const Digit digit : layout().digits())
    noticeDigits(DigitSet{digit}.keptIf(isNarrowing(digit)));
  singles_[Single::kNaked] = candidateCounts.one();
  if (const Cells bare = empty_ - candidateCounts.positive(); bare.any())
    contradiction_ = bare.first();
  empty_.forEach([&](Cell cell) { emptyCounts_.raise(geometry().housesOf[cell]); });
}

template <class Cells>
Grid Board<Cells>::grid() const {
  Grid filled(layout().cellCount());
  for (const Cell cell : layout().cells()) filled[cell] = digitAt(cell);
  return filled;
}

template <class Cells>
DigitSet Board<Cells>::candidates(const Cells& cells) const {
  DigitSet digits;
  for (const Cell cell : cells) digits |= candidates_[cell];
  return digits;
}

template <class Cells>
Cells Board<Cells>::places(DigitSet digits) const {
  Cells cells;
  for (const Digit digit : digits) cells |= places_[digit];
  return cells;
}

template <class Cells>
Cells Board<Cells>::cellsWithCandidates(int least, int most) const {
  Counts<Cells, Cells> counts;
  for (const Digit digit : layout().digits()) counts.raise(places_[digit]);
  return counts.between(least, most);
}

template <class Cells>
Cells Board<Cells>::lastCells() const {
  Cells cells;
  for (const House house : emptyCounts_.one()) cells |= cellsOf(house);
  return cells & empty_;
}

template <class Cells>
[[gnu::flatten]] void Board<Cells>::place(Candidate placed) {
  const auto [cell, digit] = placed;
  if (!has(placed)) {
    if (digitAt(cell) != digit && !contradiction_) contradiction_ = cell;
    return;
  }
  const Houses<Cells> houses = geometry().housesOf[cell];
  const Cells others = empty_ = empty_.without(cell);
  emptyCounts_.lower(houses);
  unplaced_[digit] -= houses;
  narrowed_[digit] |= houses;

  DigitSet narrowing;
  for (const Digit rival : std::exchange(candidates_[cell], {}).without(digit)) {
    places_[rival] &= others;
    placeCounts_[rival].lower(houses);
    narrowing |= DigitSet{rival}.keptIf(isNarrowing(rival));
  }

  places_[digit] &= others;
  placeCounts_[digit].lower(houses);
  strike(places_[digit] & peersOf(cell), digit);
  noticeDigits(narrowing | DigitSet{digit}.keptIf(isNarrowing(digit)));
  digits_[cell] = digit;
}

template <class Cells>
void Board<Cells>::eliminate(Candidate gone) {
  if (!has(gone)) return;
  strike({gone.cell}, gone.digit);
  noticeDigits(DigitSet{gone.digit}.keptIf(isNarrowing(gone.digit)));
}

template <class Cells>
void Board<Cells>::placeSingles() {
  using enum Single;
  while (!contradiction_) {
    const Cells forced =
        (singles_[kNaked] | singles_[kHiddenInRegion] | singles_[kHiddenInLine]) & empty_;
    if (forced.empty()) return;
    place(single(forced.first()));
  }
}

template <class Cells>
inline void Board<Cells>::strike(const Cells& cells, Digit digit) {
  places_[digit] -= cells;
  Counts<Cells, Houses<Cells>> counts = placeCounts_[digit];
  for (const Cell cell : cells) {
    counts.lower(geometry().housesOf[cell]);
    const DigitSet left = candidates_[cell] = candidates_[cell].without(digit);
    singles_[Single::kNaked] |= Cells{cell}.keptIf(!left.hasSeveral());
    if (left.empty() && !contradiction_) [[unlikely]] {
      contradiction_ = cell;
    }
  }
  placeCounts_[digit] = counts;
}

template <class Cells>
inline bool Board<Cells>::isNarrowing(Digit digit) {
  const Houses<Cells> unplaceable = unplaced_[digit] - placeCounts_[digit].positive();
  if (unplaceable.any() && !contradiction_) [[unlikely]] {
    contradiction_ = HouseDigit{unplaceable.first(), digit};
  }
  return !narrowed_[digit].containsAll(placeCounts_[digit].one());
}

// A single loop covers all digits and houses, because each loop exit costs a mispredicted branch.
template <class Cells>
inline void Board<Cells>::noticeDigits(DigitSet narrowing) {
  while (narrowing.any()) {
    const Digit digit = narrowing.first();
    const Houses<Cells> fresh = placeCounts_[digit].one() - narrowed_[digit];
    narrowing -= DigitSet{digit}.keptIf(!fresh.hasSeveral());

    const House house = fresh.first();
    const Cells place = places(digit, house);
    narrowed_[digit].insert(house);
    singles_[layout().isLine(house) ? Single::kHiddenInLine : Single::kHiddenInRegion] |= place;
    newlyHidden_ |= place;
    digits_[place.first()] = digit;
  }
}

NINEFOLD_INSTANTIATE_CLASS(Board);

}  // namespace ninefold
