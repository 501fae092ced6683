#include "grader/scan.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <utility>

#include "common/sums.hpp"
#include "grader/trace.hpp"

namespace ninefold {
namespace {

using Amount = std::int64_t;

constexpr Amount kTicksPerTime = 1 << 20;
constexpr Amount kFullProgress = 10 * ScanSpeeds::kUnitsPerRate * kTicksPerTime;

constexpr std::uint64_t kSlots = std::bit_ceil(AnyCells::kCapacity);

// Converts a rate to a whole-number speed, from 1 up to the speed that fills a cell in one tick.
Amount toUnits(double rate) {
  return std::clamp<Amount>(std::llround(rate * ScanSpeeds::kUnitsPerRate), 1, kFullProgress);
}

// Cages with few combinations are where people start. Past four, more hardly matter.
double opennessOfCages(const Layout& layout) {
  constexpr int kMostThatMatter = 4;
  constexpr double kFreeForEachCell = 0.3;
  constexpr double kMarksForEachUnit = 0.6;
  // Counting first keeps the rounding the same in whatever order the cages come.
  std::array<int, kMostThatMatter + 1> cagesWith{};
  for (const CellSum& sum : layout.primitives().sums()) {
    const auto ways = std::ranges::count_if(
        combinationsOf(static_cast<int>(sum.cells.size()), sum.total),
        [&](DigitSet digits) { return layout.allDigits().containsAll(digits); });
    ++cagesWith.at(std::min(static_cast<std::size_t>(ways), std::size_t{kMostThatMatter}));
  }
  double openness = -kFreeForEachCell * layout.cellCount();
  for (std::size_t ways = 2; ways < cagesWith.size(); ++ways)
    openness += cagesWith.at(ways) * std::log(static_cast<double>(ways));
  // Grids that overlap count as much as one of them would.
  const double grids = 1.0 * layout.cellCount() / (layout.size() * layout.size());
  return kMarksForEachUnit * std::max(openness, 0.0) / grids;
}

// What a solver pencils in first is each digit of any combination of a cell's cage.
template <class Cells>
double spareCageMarks(const Board<Cells>& start) {
  const Layout& layout = start.layout();
  int marks = 0;
  for (const CellSum& sum : layout.primitives().sums()) {
    DigitSet possible;
    for (const DigitSet digits : combinationsOf(static_cast<int>(sum.cells.size()), sum.total)) {
      if (layout.allDigits().containsAll(digits)) possible |= digits;
    }
    for (const Cell cell : Cells(sum.cells) & start.emptyCells())
      marks += (possible & start.candidates(cell)).size();
  }
  return std::max(1.0 * marks / layout.cellCount() - 2.0 * layout.size() / 3, 0.0);
}

template <class Cells>
class Scanner {
 public:
  Scanner(const Board<Cells>& start, const ScanSpeeds& speeds) : board_(start), speeds_(speeds) {
    for (const Single kind :
         {Single::kFullHouse, Single::kHiddenInRegion, Single::kHiddenInLine, Single::kNaked}) {
      if (speeds.kinds().contains(static_cast<Technique>(kind)))
        sees_[kind] = board_.geometry().allCells;
    }
    for (const House house : board_.layout().houses()) {
      const Technique hidden = board_.layout().isLine(house) ? Technique::kHiddenSingleLine
                                                             : Technique::kHiddenSingleBox;
      const auto empty =
          static_cast<std::size_t>((board_.cellsOf(house) & board_.emptyCells()).size());
      houses_[house] = {&speeds.of(hidden)[empty], empty};
    }
  }

  Scan run(const Trace& trace) {
    fillSingles();
    const double cells = board_.layout().cellCount();
    Scan scan;
    for (const Round& round : trace.rounds) {
      if (kSingles.contains(round.technique)) continue;
      const double empty = board_.emptyCells().size() / cells;
      // Reading what a rule says of the digits at hand is part of scanning, and no stall.
      const bool isStall = !isPlainUseOfRule(round.technique);
      const bool isPattern = nameOf(round.technique) != "rule_candidates";
      if (isStall) nakedSpeeds_ = &speeds_.ofPencilledNaked();
      if (isStall && isPattern && scan.marks == 0) scan.marks = spareMarks() / cells;
      for (const Candidate gone : round.eliminations) board_.eliminate(gone);
      for (const Candidate placed : round.placements) place(placed);
      // The grid only gets fuller, so the greatest share is the first.
      const bool isLock = isLockedCandidates(round.technique);
      const double share = isStall ? empty : 0;
      scan.stall = std::max(scan.stall, share);
      if (!isLock && isPattern) scan.patternStall = std::max(scan.patternStall, share);
      if (!isLock || !hasPlainHiddenSingle()) scan.pencilStall = std::max(scan.pencilStall, share);
      fillSingles();
    }
    scan.stall = std::max(scan.stall, board_.emptyCells().size() / cells);
    // A grid of sums starts with every candidate, so what people pencil in is combinations.
    if (board_.layout().hasSums()) scan.marks = opennessOfCages(board_.layout());
    scan.time = static_cast<double>(cellTicks_) / kTicksPerTime / cells;
    return scan;
  }

 private:
  // A single that is being spotted. Its progress is updated only when its speed may have changed.
  struct Sighting {
    Amount due;  // the tick at which it will be filled, at this speed
    Amount since;
    Amount toGo;
    Amount speed;
    Cell cell;
  };

  int spareMarks() const {
    int marks = -2 * board_.emptyCells().size();
    for (const Digit digit : board_.layout().digits()) marks += board_.places(digit).size();
    return std::max(marks, 0);
  }

  // People find a lock that leaves one of these by eye, as they look for the digit's place.
  bool hasPlainHiddenSingle() const {
    using enum Single;
    const Cells hidden = board_.singles(kHiddenInRegion) | board_.singles(kHiddenInLine);
    return (hidden - board_.singles(kNaked)).any();
  }

  // Cells that tie are filled one after another, with no time between them.
  void fillSingles() {
    for (Cells changed = board_.emptyCells(); update(changed);) {
      const auto slot = static_cast<std::size_t>(soonest() % kSlots);
      const auto [due, since, toGo, speed, cell] = sightings_[slot];
      cellTicks_ += (due - std::exchange(now_, due)) * board_.emptyCells().size();
      sightings_[slot] = sightings_[--count_];
      slotOf_[sightings_[slot].cell] = static_cast<std::uint16_t>(slot);
      place(board_.single(cell));
      changed = board_.peersOf(cell);
    }
  }

  // Packs the due tick and the slot into one number, so that finding the earliest needs no branch.
  std::uint64_t soonest() const {
    auto least = std::numeric_limits<std::uint64_t>::max();
    for (std::size_t slot = 0; slot < count_; ++slot)
      least = std::min(least, static_cast<std::uint64_t>(sightings_[slot].due) * kSlots + slot);
    return least;
  }

  // Adds new singles, and updates the speeds of those in `changed`. False if there are no singles.
  bool update(const Cells& changed) {
    using enum Single;
    const auto seen = [&](Single kind) { return board_.singles(kind) & sees_[kind]; };
    Cells singles = seen(kHiddenInRegion) | seen(kHiddenInLine) | seen(kNaked);
    if (sees_[kFullHouse].any()) singles |= seen(kFullHouse);
    const Cells known = std::exchange(sighted_, singles);
    for (const Cell cell : singles&(changed | board_.takeNewlyHidden())) {
      // To avoid a branch, the entry is always written, and is counted only if the cell is new.
      sightings_[count_] = {0, now_, kFullProgress, 0, cell};
      const auto isNew = static_cast<std::size_t>(!known.contains(cell));
      slotOf_[cell] = static_cast<std::uint16_t>(slotOf_[cell] + isNew * count_);
      count_ += isNew;

      Sighting& one = sightings_[slotOf_[cell]];
      one.toGo -= (now_ - std::exchange(one.since, now_)) * one.speed;
      one.speed = speedOf(cell);
      one.due = now_ + (one.toGo + one.speed - 1) / one.speed;
    }
    return count_ > 0;
  }

  // Speed depends on the cell's fullest house; for a hidden single, the fullest it is hidden in.
  Amount speedOf(Cell cell) const {
    const Houses<Cells> hiddenIn = board_.narrowed(board_.single(cell).digit);
    const auto ifHidden = [&](House house) {
      return *houses_[house].hiddenSpeed & -Amount{hiddenIn.contains(house)};
    };
    const std::span<const House> own = board_.layout().housesOf(cell);
    std::size_t fewestEmpty = std::min(houses_[own[0]].empty, houses_[own[1]].empty);
    Amount inLine = std::max(ifHidden(own[0]), ifHidden(own[1]));
    Amount inRegion = 0;
#pragma GCC unroll 1
    for (const House house : own.subspan(2)) {
      // Only where grids overlap does a cell have more than two lines.
      Amount& fastest = kHoldsOverlaps<Cells> && board_.layout().isLine(house) ? inLine : inRegion;
      fastest = std::max(fastest, ifHidden(house));
      fewestEmpty = std::min(fewestEmpty, houses_[house].empty);
    }
    const Amount ifNaked =
        (*nakedSpeeds_)[fewestEmpty] & -Amount{!board_.candidates(cell).hasSeveral()};
    return inRegion + inLine + ifNaked;
  }

  void place(Candidate placed) {
    if (!board_.has(placed)) return;
    board_.place(placed);
    for (const House house : board_.layout().housesOf(placed.cell)) {
      --houses_[house].empty;
      --houses_[house].hiddenSpeed;
    }
  }

  struct Fullness {
    const Amount* hiddenSpeed;  // in a table by the number of empty cells
    std::size_t empty;
  };

  Board<Cells> board_;
  const ScanSpeeds& speeds_;
  const ScanSpeeds::ByEmptyCells* nakedSpeeds_ = &speeds_.of(Technique::kNakedSingle);
  Table<Single, Cells, 4> sees_;  // every cell, for each kind that has a speed
  PerHouse<Cells, Fullness> houses_;
  Cells sighted_;
  std::array<Sighting, Cells::kCapacity + 1>
      sightings_;  // NOLINT(*-member-init): only `count_` are in use
  std::size_t count_ = 0;
  PerCell<Cells, std::uint16_t> slotOf_;

  Amount now_ = 0;
  Amount cellTicks_ = 0;
};

}  // namespace

// The configured rate applies in a half-empty house, and `fullness` scales it for the others.
ScanSpeeds::ScanSpeeds(const Config& config, int size) {
  const double halfHouse = (size + 1) / 2.0;
  for (const Technique kind : kSingles) {
    const TechniqueWeights& weights = config.weights.techniques[kind];
    if (weights.rate <= 0 || !config.isActive(kind)) continue;
    kinds_.insert(kind);
    for (const std::size_t empty : KeyRange<std::size_t>(1, static_cast<std::size_t>(size))) {
      const double rate =
          weights.rate * std::pow(halfHouse / static_cast<double>(empty), weights.fullness);
      speeds_[kind][empty] = toUnits(rate);
      if (kind == Technique::kNakedSingle)
        pencilledNaked_[empty] = toUnits(rate * (1 + config.weights.pencil));
    }
  }
  // A full house is a naked single in a house with one empty cell.
  speeds_[Technique::kNakedSingle][1] += speeds_[Technique::kFullHouse][1];
  pencilledNaked_[1] += speeds_[Technique::kFullHouse][1];
}

template <class Cells>
Scan scanForSingles(const Board<Cells>& start, const Trace& trace, const ScanSpeeds& speeds) {
  Scan scan = Scanner<Cells>(start, speeds).run(trace);
  if (start.layout().hasSums()) scan.cageMarks = spareCageMarks(start);
  return scan;
}

#define NINEFOLD_SCAN(Cells, unused) \
  template Scan scanForSingles(const Board<Cells>&, const Trace&, const ScanSpeeds&)
NINEFOLD_FOR_WIDTHS(NINEFOLD_SCAN, );

Scan scanForSingles(const Puzzle& puzzle, const Trace& trace, const ScanSpeeds& speeds) {
  return puzzle.layout->withCells(
      [&]<class Cells>() { return scanForSingles(Board<Cells>(puzzle), trace, speeds); });
}

}  // namespace ninefold
