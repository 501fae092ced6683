#include "formats/orders.hpp"

#include <cmath>

#include <fmt/format.h>

#include "common/layouts/regions.hpp"
#include "common/layouts/shapes.hpp"
#include "formats/puzzle_reader.hpp"
#include "formats/record.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// Whether each cell has a clue. Spaces and line ends do not count.
std::vector<bool> readMask(Input input) {
  constexpr std::size_t kLargestMask = 1 << 16;
  LineReader lines(Input::ofText(input.name(), input.readAll(kLargestMask)));
  std::vector<bool> mask;
  while (const auto line = lines.next()) {
    for (const char32_t mark : charactersOf(line->text)) {
      const auto isAmong = [&](std::u32string_view marks) {
        return marks.find(mark) != std::u32string_view::npos;
      };
      if (!isAmong(U" \t")) mask.push_back(!isAmong(U".0-_"));
    }
  }
  return mask;
}

// The classic grid, if no layout has so many cells.
SharedLayout layoutOfPattern(std::size_t cells) {
  const auto size = static_cast<int>(std::lround(std::sqrt(cells)));
  if (boxSizeOf(size) && std::cmp_equal(size * size, cells)) return layoutNamed(LayoutKind{size});
  for (const auto& [name, footprint] : namedOverlaps()) {
    if (std::cmp_equal(footprint.cellCount(), cells)) return layoutNamed(kindOf(footprint));
  }
  return Layout::classic();
}

// The mask of a shape may leave its holes out, or mark them as blanks.
AnyCells cellsOfMask(const std::vector<bool>& mask, const Layout& layout) {
  const Footprint& footprint = layout.footprint();
  const bool marksHoles = std::cmp_equal(mask.size(), footprint.width() * footprint.height());
  if (!marksHoles && std::ssize(mask) != layout.cellCount())
    throw Error(fmt::format("--pattern has {}, expected {}; spaces do not count, and . is a blank",
                            counted(std::ssize(mask), "cell"), layout.cellCount()));
  AnyCells cells;
  for (const Cell cell : layout.cells()) {
    const auto [row, column] = footprint.placeOf(cell);
    if (mask[marksHoles ? static_cast<std::size_t>(row * footprint.width() + column)
                        : indexOf(cell)])
      cells.insert(cell);
  }
  if (cells.size() != std::ranges::count(mask, true))
    throw Error("--pattern has a clue between the grids");
  return cells;
}

Entry onlyEntryOf(Input input, std::string_view option, const ReadOptions& reading) {
  Entries entries;
  PuzzleReader(std::move(input), reading).read(2, entries);
  const Entry& entry = entries.front();
  const std::string cause =
      entry.error == kNoPuzzleFound ? "expected a whole grid, with . for each blank"
      : !entry.puzzle               ? fmt::format("{}: {}", entry.source.text(), entry.error)
      : entries.size() > 1          ? entry.source.file + " holds more than one puzzle"
                                    : "";
  if (!cause.empty()) throw Error(fmt::format("--{}: {}", option, cause));
  return entry;
}

// A draft keeps its clues, and any solution that came with it and still fits.
void startFrom(Entry entry, Recipe& recipe) {
  Puzzle& puzzle = entry.puzzle.value();
  puzzle.pencilMarks.clear();
  const Record record = solvedRecord({.puzzle = puzzle});
  if (!record.puzzle || record.status == Status::kUnsolvable)
    throw Error("--from: " + record.fault());
  recipe.from = puzzle;
  recipe.layout = {puzzle.layout, false, puzzle.layout->kind().rules};
  recipe.askedSymmetry = puzzle.clues.clueCount() > 0 || puzzle.layout->hasSums()
                             ? symmetryOf(puzzle)
                             : Symmetry::kNone;
  recipe.solution = record.solution;
  if (record.solution) return;
  recipe.kept = puzzle.clues;
  if (const Grid claimed = Grid::fromText(entry.claimedSolution); isSolutionOf(puzzle, claimed))
    recipe.solution = claimed;
}

// The one puzzle that an option gives. Its layout stands for any that was not asked for.
Puzzle orderedPuzzle(Input input, std::string_view option, ReadOptions& reading) {
  const auto refuse = [&](std::string_view cause) {
    throw Error(fmt::format("--{}: {}", option, cause));
  };
  const Puzzle puzzle = onlyEntryOf(std::move(input), option, reading).puzzle.value();
  if (puzzle.layout->isConstrained())
    refuse(fmt::format("give a grid without {}", puzzle.layout->kind().rules.front()->marks));
  if (puzzle.clues.clueCount() == 0) refuse("the grid has no digits; a shape goes to --pattern");
  if (!reading.layout) reading.layout = {puzzle.layout};
  if (!haveSameHouses(*puzzle.layout, *reading.layout->base))
    refuse(
        fmt::format("the grid has its own layout, {}; leave --layout out", puzzle.layout->name()));
  const Record record = solvedRecord({.puzzle = puzzle});
  if (record.status == Status::kUnsolvable || (option == "solution" && record.isFaulty()))
    refuse(record.fault());
  return option == "solution" ? Puzzle{record.solution.value(), {}, puzzle.layout} : puzzle;
}

}  // namespace

void addOrders(Orders orders, ReadOptions reading, Recipe& recipe) {
  if (orders.from) {
    if (orders.pattern || orders.kept || orders.solution)
      throw Error("--from cannot go with --pattern, --keep or --solution");
    startFrom(onlyEntryOf(std::move(*orders.from), "from", reading), recipe);
    if (reading.layout && reading.layout->name() != recipe.layout.name())
      throw Error(fmt::format("--from: the puzzle keeps its own layout, {}; leave --layout out",
                              recipe.layout.name()));
    return;
  }
  // The grids that are given have no constraints yet.
  const Rules rules = reading.layout ? std::exchange(reading.layout->rules, {}) : Rules();
  if (orders.solution)
    recipe.solution = orderedPuzzle(std::move(*orders.solution), "solution", reading).clues;
  if (orders.kept) recipe.kept = orderedPuzzle(std::move(*orders.kept), "keep", reading).clues;
  if (reading.layout) recipe.layout = *reading.layout;
  recipe.layout.rules = rules;

  if (orders.pattern) {
    const std::vector<bool> mask = readMask(std::move(*orders.pattern));
    if (!reading.layout) recipe.layout = {layoutOfPattern(mask.size())};
    recipe.pattern = cellsOfMask(mask, *recipe.layout.base);
  }
  if (!orderOptions(recipe).empty()) recipe.askedSymmetry = Symmetry::kNone;
}

}  // namespace ninefold
