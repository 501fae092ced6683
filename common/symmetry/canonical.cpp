#include "common/symmetry/canonical.hpp"

#include <algorithm>

#include "common/layouts/regions.hpp"
#include "common/symmetry/puzzle_graph.hpp"
#include "support/random.hpp"

namespace ninefold {
namespace {

Regions sortedRegions(Regions regions) {
  for (Region& region : regions) std::ranges::sort(region);
  std::ranges::sort(regions);
  return regions;
}

// Reflecting in the diagonal and in the middle row by turns gives all eight turns and reflections.
Place nextTurnOf(Place place, std::size_t turn, int lastRow) {
  return turn % 2 == 0 ? Place{place.column, place.row} : Place{lastRow - place.row, place.column};
}

// Where each cell goes in each of those turns that leave the grids where they were.
std::vector<std::vector<Cell>> turnedCellsOf(const Layout& layout) {
  std::vector<Place> places;
  for (const Cell cell : layout.cells()) places.push_back(layout.footprint().placeOf(cell));
  Corners grids = layout.footprint().grids();
  std::vector<std::vector<Cell>> turns;
  for (std::size_t turn = 0; turn < 8; ++turn) {
    const int lastRow = std::ranges::max(places).row;
    for (Place& place : places) place = nextTurnOf(place, turn, lastRow);
    for (Place& corner : grids) corner = nextTurnOf(corner, turn, lastRow + 1 - layout.size());
    if (!std::ranges::is_permutation(grids, layout.footprint().grids())) continue;
    std::vector<Cell>& cells = turns.emplace_back();
    for (const Place place : places) cells.push_back(layout.footprint()[place]);
  }
  return turns;
}

// The eight turns and reflections of a layout's regions, the lowest first.
std::vector<Regions> turnsOf(const Layout& layout) {
  std::vector<Regions> turns{regionsOf(layout)};
  while (turns.size() < 8) {
    Regions next = turns.back();
    for (Region& region : next) {
      for (Cell& cell : region)
        cell = layout.footprint()[nextTurnOf(layout.footprint().placeOf(cell), turns.size(),
                                             layout.size() - 1)];
    }
    turns.push_back(next);
  }
  std::ranges::stable_sort(turns, {}, sortedRegions);
  return turns;
}

// The turns of a layout's houses that keep its name.
std::vector<SharedLayout> likenessesOf(const SharedLayout& layout) {
  if (layout->hasSeveralGrids()) return {layout->with({}, {})};
  std::vector<SharedLayout> likenesses;
  for (const Regions& regions : turnsOf(*layout))
    likenesses.push_back(layoutWithRegions(layout->size(), regions));
  std::erase_if(likenesses, [&](const SharedLayout& turned) {
    return turned->kind().features != layout->kind().features;
  });
  return likenesses;
}

// A digit may take the name only of one that is allowed in the same cells.
Grid withDigitsInReadingOrder(Grid grid, const Layout& layout) {
  PerDigit<WideCells, Digit> names;
  DigitSet unused = layout.allDigits();
  for (const Cell cell : grid.cells()) {
    const Digit digit = grid[cell];
    if (digit != kBlank && names[digit] == kBlank) {
      DigitSet alike = unused;
      for (const AllowedDigits& allowed : layout.primitives().allowed())
        alike = allowed.digits.contains(digit) ? alike & allowed.digits : alike - allowed.digits;
      names[digit] = alike.first();
      unused.erase(names[digit]);
    }
    grid[cell] = names[digit];
  }
  return grid;
}

// nauty's canonical order is the same for all disguises, but its rows and columns are not those of
// a grid. So the reordered houses, without the clues, are mapped back onto a real layout.
Puzzle laidOutAgain(const Puzzle& puzzle) {
  const PuzzleGraph graph(puzzle);
  const Vertices byClues = graph.canonicalOrder();
  const PuzzleGraph scattered = graph.inOrder(byClues).withoutClues();
  const Vertices byHouses = scattered.canonicalOrder();

  for (const SharedLayout& layout : likenessesOf(puzzle.layout)) {
    Puzzle form{Grid(layout->cellCount()), {}, layout};
    const PuzzleGraph blank(form);
    const Vertices places = blank.canonicalOrder();
    if (blank.inOrder(places) != scattered.inOrder(byHouses)) continue;
    PerCell<AnyCells, Cell> movedTo;
    for (const Cell cell : puzzle.layout->cells()) {
      const auto from =
          static_cast<Cell>(byClues[static_cast<std::size_t>(byHouses[indexOf(cell)])]);
      movedTo[from] = static_cast<Cell>(places[indexOf(cell)]);
      form.clues[movedTo[from]] = puzzle.clues[from];
    }
    Constraints moved = puzzle.layout->constraints();
    for (Constraint& constraint : moved) {
      for (Cell& cell : constraint.cells) cell = movedTo[cell];
    }
    if (!puzzle.layout->hasSums())
      form.clues = withDigitsInReadingOrder(form.clues, *puzzle.layout);
    if (!moved.empty()) form.layout = layout->with(puzzle.layout->kind().rules, moved);
    return form;
  }
  return puzzle;  // not reached: the layout as it stands is one of its turns
}

auto keyOfTurn(const Puzzle& turned) {
  std::vector<std::tuple<std::string_view, std::vector<Cell>, int>> marks;
  for (const auto& [kind, cells, value] : turned.layout->constraints())
    marks.emplace_back(kind->name, cells, value);
  return std::tuple(sortedRegions(regionsOf(*turned.layout)), turned.clues.text(), marks);
}

// A rule that goes by where cells lie would not survive laidOutAgain(), so its puzzle is only
// turned.
Puzzle lowestTurnOf(const Puzzle& puzzle) {
  const LayoutKind kind = puzzle.layout->kind();
  std::vector<Puzzle> turns;
  for (const std::vector<Cell>& images : turnedCellsOf(*puzzle.layout)) {
    const auto move = [&](Cell& cell) { cell = images[indexOf(cell)]; };
    Regions regions = regionsOf(*puzzle.layout);
    for (Region& region : regions) std::ranges::for_each(region, move);
    Constraints constraints = puzzle.layout->constraints();
    for (Constraint& constraint : constraints) std::ranges::for_each(constraint.cells, move);
    Grid clues = puzzle.clues;
    for (const Cell cell : clues.cells()) clues[images[indexOf(cell)]] = puzzle.clues[cell];

    const SharedLayout layout =
        (kind.hasSeveralGrids() ? puzzle.layout : layoutWithRegions(kind.size, regions))
            ->with(kind.rules, constraints);
    if (layout->kind() != kind || sortedRegions(regionsOf(*layout)) != sortedRegions(regions))
      continue;
    turns.push_back(
        {layout->hasArithmetic() ? clues : withDigitsInReadingOrder(clues, *layout), {}, layout});
  }
  return std::ranges::min(turns, {}, keyOfTurn);
}

// A puzzle with constraints and its complement are one puzzle, so both are known by the one with
// the lower hash.
Puzzle representativeOf(const Puzzle& puzzle) {
  const std::optional<Puzzle> other =
      puzzle.layout->isConstrained() ? complementOf(puzzle) : std::nullopt;
  return other && PuzzleGraph(*other).fingerprint().low < PuzzleGraph(puzzle).fingerprint().low
             ? *other
             : puzzle;
}

}  // namespace

std::optional<Puzzle> complementOf(const Puzzle& puzzle) {
  const Layout& layout = *puzzle.layout;
  Constraints complements;
  for (const Constraint& constraint : layout.constraints()) {
    if (constraint.kind->complement == nullptr) return std::nullopt;
    const std::optional<Constraint> complement =
        constraint.kind->complement(constraint, layout.size());
    if (!complement) return std::nullopt;
    complements.push_back(*complement);
  }
  Puzzle other{puzzle.clues, {}, layout.with(layout.kind().rules, std::move(complements))};
  const int ends = layout.size() + 1;
  for (const Cell cell : other.clues.cells())
    other.clues[cell] = static_cast<Digit>((ends - valueOf(other.clues[cell])) % ends);
  return other;
}

Grid CanonicalOrder::apply(const Grid& grid) const {
  PerDigit<WideCells, Digit> renamed;
  for (const Digit name : KeyRange<Digit>(1, digits.size())) {
    renamed[digits[indexOf(name) - 1]] = name;
  }
  Grid result = grid;
  for (const Cell cell : grid.cells()) result[cell] = renamed[grid[cells[indexOf(cell)]]];
  return result;
}

CanonicalOrder canonicalOrder(const Puzzle& puzzle) {
  if (puzzle.layout->isClassic()) return minlexOrder(puzzle);
  const int cells = puzzle.layout->cellCount();
  const Puzzle representative = representativeOf(puzzle);
  const bool isComplement = representative.layout != puzzle.layout;
  CanonicalOrder order;
  for (const int vertex : PuzzleGraph(representative).canonicalOrder()) {
    if (vertex < cells) {
      order.cells.push_back(static_cast<Cell>(vertex));
    } else if (vertex < cells + puzzle.layout->size()) {
      order.digits.push_back(static_cast<Digit>(
          isComplement ? cells + puzzle.layout->size() - vertex : vertex - cells + 1));
    }
  }
  return order;
}

Puzzle canonicalForm(const Puzzle& puzzle) {
  if (puzzle.layout->kind().relatesCells()) {
    const Puzzle own = lowestTurnOf(puzzle);
    const std::optional<Puzzle> complement = complementOf(puzzle);
    return complement ? std::ranges::min(own, lowestTurnOf(*complement), {}, keyOfTurn) : own;
  }
  if (!puzzle.layout->isClassic()) return laidOutAgain(representativeOf(puzzle));
  return {minlexOrder(puzzle).apply(puzzle.clues)};
}

void Fingerprint::add(std::uint64_t word) { *this = {mixBits(high + word), low ^ high}; }

Fingerprint fingerprintOf(const Puzzle& puzzle) {
  const Layout& layout = *puzzle.layout;
  if (!layout.isClassic() && disguiseIsRepeat(layout)) {
    const Fingerprint own = PuzzleGraph(puzzle).fingerprint();
    const std::optional<Puzzle> other =
        layout.isConstrained() ? complementOf(puzzle) : std::nullopt;
    return other ? std::ranges::min(own, PuzzleGraph(*other).fingerprint(), {}, &Fingerprint::low)
                 : own;
  }

  Fingerprint fingerprint;
  const Grid clues = layout.isClassic() ? canonicalForm(puzzle).clues : puzzle.clues;
  for (const Digit digit : clues.digits()) fingerprint.add(indexOf(digit));
  if (layout.isClassic()) return fingerprint;
  for (const Region& region : sortedRegions(regionsOf(layout))) {
    for (const Cell cell : region) fingerprint.add(indexOf(cell));
  }
  for (const auto& [kind, cells, value] : layout.constraints()) {
    // Archives hold the keys of cages, which have no kind in them.
    if (kind->site != Site::kCage) fingerprint.add(hashOf(kind->name));
    fingerprint.add(mixBits(static_cast<std::uint64_t>(value)));
    for (const Cell cell : cells) fingerprint.add(indexOf(cell));
  }
  return fingerprint;
}

}  // namespace ninefold
