// Reading, writing and solving.

#include <fmt/format.h>

#include "common/layouts/regions.hpp"
#include "common/symmetry/canonical.hpp"
#include "formats/drawing/grid_drawing.hpp"
#include "formats/json/json_records.hpp"
#include "formats/puzzle_reader.hpp"
#include "internals.hpp"

namespace ninefold {
namespace {

std::vector<Reading> readingsOf(Input input, const std::string& layout) {
  ReadOptions options;
  if (!layout.empty()) options.layout = LayoutChoice::of(layout);
  std::vector<Reading> readings;
  for (Entry& entry : readAllEntries(std::move(input), options)) {
    Reading& reading = readings.emplace_back(Reading{{}, entry.error, entry.source.line, {}});
    if (entry.puzzle) reading.puzzle = Internals::sudokuOf(std::move(*entry.puzzle));
    for (const auto& [name, value] : entry.fields) reading.fields.emplace_back(name, value);
  }
  return readings;
}

void requireLimit(std::uint64_t limit) {
  if (limit == 0) throw Error("the limit must be 1 or more");
}

SolveResult resultOf(const Record& record) {
  if (!record.analysis.search) throw Error(record.error);
  return {record.analysis.search->count, record.solution.value_or(Grid()).text()};
}

}  // namespace

Sudoku::Sudoku(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

std::string Sudoku::cells() const { return data_->puzzle.clues.text(); }

std::string Sudoku::layout() const { return data_->puzzle.layout->name(); }

std::vector<std::vector<int>> Sudoku::regions() const {
  return numberListsOf(regionsOf(*data_->puzzle.layout));
}

std::vector<KillerCage> Sudoku::cages() const {
  std::vector<KillerCage> cages;
  for (const auto& [kind, cells, sum] : data_->puzzle.layout->constraintsAt(Site::kCage))
    cages.push_back({sum, numbersOf(cells)});
  return cages;
}

std::vector<PuzzleConstraint> Sudoku::constraints() const {
  return publicFormOf(data_->puzzle.layout->constraints());
}

std::string Sudoku::json() const { return jsonOf(unsolvedRecord({.puzzle = data_->puzzle})); }

std::string Sudoku::svg() const { return svgOf(data_->puzzle, nullptr); }

bool Sudoku::operator==(const Sudoku& other) const {
  const Puzzle& ours = data_->puzzle;
  const Puzzle& theirs = other.data_->puzzle;
  return ours.clues == theirs.clues && ours.pencilMarks == theirs.pencilMarks &&
         haveSameRules(*ours.layout, *theirs.layout);
}

Sudoku parse(std::string_view text, const std::string& layout) {
  if (auto bare = barePuzzle(text); bare && layout.empty())
    return Internals::sudokuOf(*std::move(bare));
  const std::vector<Reading> readings = readText(text, layout);
  for (const Reading& reading : readings) {
    if (!reading.puzzle) throw Error(fmt::format("line {}: {}", reading.line, reading.error));
  }
  if (readings.size() != 1)
    throw Error(fmt::format("the text holds {} puzzles, expected one", readings.size()));
  return readings.front().puzzle.value();
}

std::vector<Reading> readText(std::string_view text, const std::string& layout) {
  return readingsOf(Input::ofText("text", std::string(text)), layout);
}

std::vector<Reading> readFile(const std::string& path, const std::string& layout) {
  return readingsOf(Input::open(path), layout);
}

Sudoku canonical(const Sudoku& puzzle) {
  return Internals::sudokuOf(canonicalForm(Internals::of(puzzle)));
}

SolveResult solve(const Sudoku& puzzle, std::uint64_t limit) {
  requireLimit(limit);
  return resultOf(countedRecord({.puzzle = Internals::of(puzzle)}, limit));
}

SolveResult solveUnlessStopped(const Sudoku& puzzle, std::uint64_t limit,
                               const std::function<bool()>& shouldStop) {
  requireLimit(limit);
  const std::function<void()> listen = [&] {
    if (shouldStop && shouldStop()) throw Stopped("the search was stopped");
  };
  std::optional<Grid> first;
  const auto visit = [&](const Grid& solution) {
    if (!first) first = solution;
    listen();
  };
  const SolutionCount count =
      visitSolutions(Internals::of(puzzle), limit, visit, {.onDeadEnd = &listen});
  return resultOf(recordOfSolutions({.puzzle = Internals::of(puzzle)},
                                    {count.found, first, count.gaveUp}, limit));
}

}  // namespace ninefold
