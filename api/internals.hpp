// What lies behind the header's handles.
#pragma once

#include <ninefold/ninefold.hpp>

#include "formats/record.hpp"
#include "support/error.hpp"
#include "support/pipeline.hpp"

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

inline Square squareOf(Cell cell, const Layout& layout) {
  return {layout.rowOf(cell) + 1, layout.columnOf(cell) + 1};
}

inline Remedy remedyOf(const Repair& repair, const Layout& layout) {
  return {std::string(repair.actionName()), squareOf(repair.clue.cell, layout),
          valueOf(repair.clue.digit)};
}

template <class Keys>
std::vector<int> numbersOf(const Keys& keys) {
  std::vector<int> numbers;
  for (const auto key : keys) numbers.push_back(static_cast<int>(key));
  return numbers;
}

template <class Lists>
std::vector<std::vector<int>> numberListsOf(const Lists& lists) {
  std::vector<std::vector<int>> numbers;
  for (const auto& keys : lists) numbers.push_back(numbersOf(keys));
  return numbers;
}

inline std::vector<PuzzleConstraint> publicFormOf(const Constraints& constraints) {
  std::vector<PuzzleConstraint> all;
  for (const auto& [kind, cells, value] : constraints)
    all.push_back({std::string(kind->name), numbersOf(cells), value});
  return all;
}

inline int threadsOf(const Workers& workers) {
  constexpr int kMostThreads = 256;
  if (workers.threads < 0 || workers.threads > kMostThreads)
    throw Error("the number of threads must be from 1 to 256, or 0 for all cores");
  return workers.threads > 0 ? workers.threads : availableCores();
}

}  // namespace ninefold
