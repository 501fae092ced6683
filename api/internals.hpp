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

inline int threadsOf(const Workers& workers) {
  constexpr int kMostThreads = 256;
  if (workers.threads < 0 || workers.threads > kMostThreads)
    throw Error("the number of threads must be from 1 to 256, or 0 for all cores");
  return workers.threads > 0 ? workers.threads : availableCores();
}

}  // namespace ninefold
