#include <chrono>
#include <utility>

#include <fmt/format.h>
#include <ninefold/ninefold.hpp>

#include "common/layouts/regions.hpp"
#include "formats/puzzle_reader.hpp"
#include "formats/record.hpp"
#include "generator/batch.hpp"
#include "grader/config/config_file.hpp"
#include "grader/explain/explanation.hpp"

namespace ninefold {

struct Sudoku::Data {
  Puzzle puzzle;
};

struct Configuration::Data {
  Rater rater;
};

struct Internals {
  static const Puzzle& of(const Sudoku& sudoku) { return sudoku.data_->puzzle; }
  static const Rater& of(const Configuration& configuration) { return configuration.data_->rater; }
  static Sudoku sudokuOf(Puzzle puzzle) {
    return Sudoku(std::make_shared<const Sudoku::Data>(Sudoku::Data{std::move(puzzle)}));
  }
};

namespace {

const Puzzle& requireUnique(const Sudoku& sudoku) {
  const Record record = solvedRecord({.puzzle = Internals::of(sudoku)});
  if (record.isFaulty()) throw Error(record.fault());
  return Internals::of(sudoku);
}

std::vector<Mark> marksOf(const std::vector<Candidate>& candidates, const Layout& layout) {
  std::vector<Mark> marks;
  for (const auto [cell, digit] : candidates)
    marks.push_back({layout.rowOf(cell) + 1, layout.columnOf(cell) + 1, valueOf(digit)});
  return marks;
}

}  // namespace

Sudoku::Sudoku(std::shared_ptr<const Data> data) : data_(std::move(data)) {}

std::string Sudoku::cells() const { return data_->puzzle.clues.text(); }

std::string Sudoku::layout() const { return data_->puzzle.layout->name(); }

std::vector<std::vector<int>> Sudoku::regions() const {
  std::vector<std::vector<int>> lists;
  for (const Region& region : regionsOf(*data_->puzzle.layout)) {
    std::vector<int>& indexes = lists.emplace_back();
    for (const Cell cell : region) indexes.push_back(static_cast<int>(cell));
  }
  return lists;
}

std::vector<KillerCage> Sudoku::cages() const {
  std::vector<KillerCage> cages;
  for (const auto& [sum, cells] : data_->puzzle.layout->cages()) {
    cages.push_back({sum, {}});
    for (const Cell cell : cells) cages.back().cells.push_back(static_cast<int>(cell));
  }
  return cages;
}

Configuration::Configuration() {
  static const Configuration kDefault("default");
  data_ = kDefault.data_;
}

Configuration::Configuration(const std::string& nameOrFile)
    : data_(std::make_shared<const Data>(Data{Rater(loadConfig(nameOrFile))})) {}

Sudoku parse(std::string_view text, const std::string& layout) {
  ReadOptions options;
  if (!layout.empty()) options.layout = LayoutChoice::of(layout);
  Entries entries = readAllEntries(Input::ofText("text", std::string(text)), options);
  for (const Entry& entry : entries) {
    if (!entry.puzzle) throw Error(fmt::format("line {}: {}", entry.source.line, entry.error));
  }
  if (entries.size() != 1)
    throw Error(fmt::format("the text holds {} puzzles, expected one", entries.size()));
  return Internals::sudokuOf(std::move(entries.front().puzzle).value());
}

SolveResult solve(const Sudoku& puzzle, std::uint64_t limit) {
  if (limit == 0) throw Error("the limit must be 1 or more");
  const Record record = countedRecord({.puzzle = Internals::of(puzzle)}, limit);
  if (!record.analysis.search) throw Error(record.error);
  return {record.analysis.search->count, record.solution.value_or(Grid()).text()};
}

Grade grade(const Sudoku& puzzle, const Configuration& configuration) {
  const Rating rating = Internals::of(configuration).rate(requireUnique(puzzle));
  Grade result{rating.level,
               rating.score,
               std::string(rating.hardest ? nameOf(*rating.hardest) : ""),
               rating.guesses,
               {}};
  for (const auto [technique, count] : rating.techniques)
    result.techniques.emplace(nameOf(technique), count);
  return result;
}

std::vector<Deduction> explain(const Sudoku& puzzle, const Configuration& configuration) {
  const Layout& layout = *Internals::of(puzzle).layout;
  std::vector<Deduction> path;
  for (const Step& step :
       explain(requireUnique(puzzle), Internals::of(configuration).forLayout(layout).ladder())) {
    path.push_back({std::string(nameOf(step.technique)), step.text,
                    marksOf(step.placements, layout), marksOf(step.eliminations, layout)});
  }
  return path;
}

Sudoku generate(const Request& request, const Configuration& configuration) {
  Recipe recipe{.layout = LayoutChoice::of(request.layout),
                .symmetry = choiceNamed<Symmetry>("symmetry", request.symmetry, kSymmetryNames)};
  if (!request.level.empty()) recipe.levels = {request.level};
  const auto start = std::chrono::steady_clock::now();
  const auto isLate = [&] {
    return !(Seconds(std::chrono::steady_clock::now() - start).count() < request.timeLimitSeconds);
  };

  Misses misses;
  std::optional<Made> made =
      Maker(recipe, Internals::of(configuration).config())
          .make(randomFor(recipe, request.seed ? *request.seed : freshSeed(), 0), isLate, misses);
  if (!made) throw Error("no puzzle found: " + misses.advice(recipe));
  return Internals::sudokuOf(std::move(made->puzzle));
}

}  // namespace ninefold
