#include <atomic>

#include "formats/json/json_records.hpp"
#include "grader/config/config_file.hpp"
#include "internals.hpp"

namespace ninefold {

Configuration::Configuration() {
  static const Configuration kDefault("default");
  data_ = kDefault.data_;
}

Configuration::Configuration(const std::string& nameOrFile)
    : data_(std::make_shared<const Data>(Data{Rater(loadConfig(nameOrFile))})) {}

Grade grade(const Sudoku& puzzle, const Configuration& configuration) {
  return gradeInDetail(puzzle, configuration);  // NOLINT(*-slicing): the rest is not wanted
}

DetailedGrade gradeInDetail(const Sudoku& puzzle, const Configuration& configuration) {
  const Record record =
      gradedRecord({.puzzle = Internals::of(puzzle)}, Internals::of(configuration));
  if (!record.analysis.rating) throw Error(record.fault());
  const Rating& rating = *record.analysis.rating;
  DetailedGrade result{{rating.level,
                        rating.score,
                        std::string(rating.hardest ? nameOf(*rating.hardest) : ""),
                        rating.guesses,
                        {}},
                       rating.backtracks,
                       rating.basicGuesses,
                       {}};
  for (const auto [technique, count] : rating.techniques)
    result.techniques.emplace(nameOf(technique), count);
  result.breakdown.reserve(rating.breakdown.size());
  for (const auto [name, points] : rating.breakdown) result.breakdown.emplace_back(name, points);
  return result;
}

std::string gradeAsJson(const Sudoku& puzzle, const Configuration& configuration) {
  return jsonOf(gradedRecord({.puzzle = Internals::of(puzzle)}, Internals::of(configuration)));
}

std::vector<Graded> gradeBatch(const std::vector<Sudoku>& puzzles,
                               const Configuration& configuration, const Workers& workers) {
  std::vector<Graded> results(puzzles.size());
  std::atomic<bool> isStopped = false;
  forEachIndex(threadsOf(workers), puzzles.size(), [&](std::size_t at) {
    if (!isStopped && workers.shouldStop && workers.shouldStop()) isStopped = true;
    try {
      if (!isStopped) results[at].grade = gradeInDetail(puzzles[at], configuration);
    } catch (const Error& error) {
      results[at].error = error.what();
    }
  });
  if (isStopped) throw Stopped("the grading was stopped");
  return results;
}

}  // namespace ninefold
