// The ninefold library. Source that compiles against this header will compile against every later
// one. Everything here is safe to call from many threads at once, on shared objects too. Failures
// throw std::runtime_error, with a message for the user.
//
// A grid is a string of its cells in reading order: 1 to 9, then A to P, and "." for a blank.
#pragma once

#include <cstdint>
#include <map>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#pragma GCC visibility push(default)

namespace ninefold {

struct KillerCage {
  int sum = 0;
  std::vector<int> cells;  // indexes from 0
};

// An immutable puzzle, cheap to copy.
class Sudoku {
 public:
  std::string cells() const;
  std::string layout() const;  // such as "9x9" or "6x6+diagonal"
  // The houses other than rows and columns, as cell indexes from 0.
  std::vector<std::vector<int>> regions() const;
  // Empty unless it is a killer.
  std::vector<KillerCage> cages() const;

 private:
  friend struct Internals;
  struct Data;
  explicit Sudoku(std::shared_ptr<const Data> data);
  std::shared_ptr<const Data> data_;
};

// The ladder of techniques, their weights and the levels. Immutable, and cheap to copy.
class Configuration {
 public:
  Configuration();  // "default"
  explicit Configuration(const std::string& nameOrFile);

 private:
  friend struct Internals;
  struct Data;
  std::shared_ptr<const Data> data_;
};

// The one puzzle in a text of any format that the program reads. `layout` is a name or a file, for
// a text that does not give its own.
Sudoku parse(std::string_view text, const std::string& layout = "");

struct SolveResult {
  std::uint64_t solutions = 0;  // counted up to the limit
  std::string solution;         // empty unless that count is 1
};

SolveResult solve(const Sudoku& puzzle, std::uint64_t limit = 2);

struct Grade {
  std::string level;
  double score = 0;     // for classic 9x9, the minutes that a typical solver needs
  std::string hardest;  // a technique's name; empty for a full grid
  int guesses = 0;
  std::map<std::string, int> techniques;  // cells filled by each single, and rounds of the rest
};

// This and explain() throw unless the puzzle has exactly one solution.
Grade grade(const Sudoku& puzzle, const Configuration& configuration = {});

struct Mark {
  int row = 0;  // all three count from 1
  int column = 0;
  int digit = 0;
};

struct Deduction {
  std::string technique;
  std::string text;
  std::vector<Mark> placements;
  std::vector<Mark> eliminations;
};

// A path to the solution that a person could follow.
std::vector<Deduction> explain(const Sudoku& puzzle, const Configuration& configuration = {});

// Later versions may add members at the end.
struct Request {
  std::string level{};  // empty for any
  std::string layout = "9x9";
  std::string symmetry = "rotate180";
  std::optional<std::uint64_t> seed{};  // the same one gives the program's first puzzle
  double timeLimitSeconds = 60;
};

// A puzzle with one solution, which the configuration's ladder finds without a guess.
Sudoku generate(const Request& request = {}, const Configuration& configuration = {});

}  // namespace ninefold

#pragma GCC visibility pop
