// The ninefold library. Source that compiles against this header will compile against every later
// one. Everything here is safe to call from many threads at once, on shared objects too. Failures
// throw std::runtime_error, with a message for the user.
//
// A grid is a string of its cells in reading order: 1 to 9, then A to P, and "." for a blank.
#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <memory>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#pragma GCC visibility push(default)

namespace ninefold {

struct KillerCage {
  int sum = 0;
  std::vector<int> cells;  // indexes from 0
};

// A constraint of any kind, as records have it. A cage's kind is "cage".
struct PuzzleConstraint {
  std::string kind;
  std::vector<int> cells;  // indexes from 0
  int value = 0;           // 0 for none, or the usual one; a quadruple's digits make one number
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
  std::vector<PuzzleConstraint> constraints() const;

  // Its record, on one line and without a rating. parse() reads it back.
  std::string json() const;

  // A picture, as a whole SVG document.
  std::string svg() const;

  // Whether they have the same clues and rules. A disguise is not equal; see canonical().
  bool operator==(const Sudoku& other) const;
  bool operator!=(const Sudoku& other) const { return !(*this == other); }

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

// One puzzle of an input, or the reason why what stood there is not one.
struct Reading {
  std::optional<Sudoku> puzzle;
  std::string error;
  std::int64_t line = 0;
  std::vector<std::pair<std::string, std::string>> fields;  // such as the other columns of its row
};

std::vector<Reading> readText(std::string_view text, const std::string& layout = "");
std::vector<Reading> readFile(const std::string& path, const std::string& layout = "");

// The same result for every disguise of a puzzle.
Sudoku canonical(const Sudoku& puzzle);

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

struct DetailedGrade : Grade {
  int backtracks = 0;
  int basicGuesses = 0;                                   // that the basic ladder would need
  std::vector<std::pair<std::string, double>> breakdown;  // sums to the score
};

DetailedGrade gradeInDetail(const Sudoku& puzzle, const Configuration& configuration = {});

// The record that `ninefold grade` writes. For a faulty puzzle it has a status, and no rating.
std::string gradeAsJson(const Sudoku& puzzle, const Configuration& configuration = {});

// How a batch is run.
struct Workers {
  int threads = 0;  // 0 for all cores
  std::function<bool()>
      shouldStop{};  // asked often, from any thread. If true, the call throws Stopped
};

// Time ran out, or the caller asked to stop.
struct Stopped : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// As solve(), for a count that may be long. If `shouldStop` returns true, the call throws Stopped.
// It is asked often, on the calling thread, and may not call the library.
SolveResult solveUnlessStopped(const Sudoku& puzzle, std::uint64_t limit,
                               const std::function<bool()>& shouldStop);

struct Graded {
  std::optional<DetailedGrade> grade;
  std::string error;  // why there is none
};

// In the order given. A faulty puzzle does not hold up the others.
std::vector<Graded> gradeBatch(const std::vector<Sudoku>& puzzles,
                               const Configuration& configuration = {},
                               const Workers& workers = {});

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

// Both count from 1.
struct Square {
  int row = 0;
  int column = 0;
};

struct NamedHouse {
  std::string name;  // such as "row 3"
  std::vector<Square> cells;
};

// A link of a chain. A strong one says that one end is true; a weak one, that they are not both.
struct Inference {
  std::vector<Mark> from;
  std::vector<Mark> to;
  bool isStrong = false;
};

// With what it rests on.
struct DetailedDeduction : Deduction {
  std::vector<Square> cells;
  std::vector<NamedHouse> houses;
  std::vector<Inference> links;
};

std::vector<DetailedDeduction> explainInDetail(const Sudoku& puzzle,
                                               const Configuration& configuration = {});

struct Advice {
  std::vector<Square> mistakes;

  // Only if there are none. The last step places a digit.
  std::string nudge;
  std::vector<DetailedDeduction> steps;
};

// `entries` is the grid as a player has it, or empty at the start.
Advice hint(const Sudoku& puzzle, const std::string& entries = "",
            const Configuration& configuration = {});

// How far logic goes in a puzzle that may have several solutions.
struct DraftPath {
  std::vector<DetailedDeduction> steps;
  // Both are empty if the steps fill the grid.
  std::vector<Square> stalledCells;
  std::vector<std::vector<int>> stalledCandidates;  // for each cell, in reading order
};

// Explanations and hints in one language. Immutable, and cheap to copy.
class Explainer {
 public:
  // A built-in language such as "es", or else a language file.
  explicit Explainer(const std::string& language);

  std::vector<DetailedDeduction> explain(const Sudoku& puzzle,
                                         const Configuration& configuration = {}) const;
  Advice hint(const Sudoku& puzzle, const std::string& entries = "",
              const Configuration& configuration = {}) const;

  // With no guess, and no step that assumes one solution. Throws if there is none.
  DraftPath explainDraft(const Sudoku& draft, const Configuration& configuration = {}) const;
  // For a technique's ID, such as "x_wing": what readers call it, and two sentences on how it
  // works.
  std::string name(const std::string& technique) const;
  std::string description(const std::string& technique) const;

  // Empty unless a language file has lacked a phrase, which then came from a built-in language.
  std::string warning() const;

 private:
  struct Data;

  std::shared_ptr<const Data> data_;
};

// One change that leaves exactly one solution.
struct Remedy {
  std::string
      action;  // "add", "change" or "remove" a clue, or "change_sum" of the cage at that cell
  Square cell;
  int value = 0;  // the digit or the sum
};

// What `ninefold check` finds.
struct ProofReport {
  std::uint64_t solutions = 0;  // up to 1000
  std::string fault;            // in words; empty if it has one solution
  std::vector<std::vector<Square>> clashes;
  std::vector<Square> ambiguousCells;
  std::vector<Square> spareClues;
  std::vector<Square> symmetryBreak;
  std::vector<Remedy> repairs;  // likeliest first
  bool isIncomplete = false;    // some searches were cut short
};

ProofReport check(const Sudoku& puzzle);

struct DetailedProofReport : ProofReport {
  // For each cell in reading order, the digits that some solution puts there.
  std::vector<std::vector<int>> trueCandidates;
  std::vector<Square> unsureCells;                 // where there may be more
  std::vector<PuzzleConstraint> spareConstraints;  // any one of them can go
};

DetailedProofReport checkInDetail(const Sudoku& puzzle);

// For more conditions than these, see Order.
struct Request {
  std::string level{};  // empty for any
  std::string layout = "9x9";
  std::string symmetry = "rotate180";
  std::optional<std::uint64_t> seed{};  // the same one gives the program's first puzzle
  double timeLimitSeconds = 60;
};

// A puzzle with one solution, which the configuration's ladder finds without a guess.
Sudoku generate(const Request& request = {}, const Configuration& configuration = {});

// The options of `ninefold generate`. An empty one sets no condition.
struct Order {
  std::uint64_t count = 1;
  std::vector<std::string> levels{};  // any of these
  std::string part{};
  std::string score{};  // such as "20-25"
  std::string clues{};  // such as "26" or "24-28"
  std::string layout{};
  std::string symmetry{};
  bool minimal = false;
  std::vector<std::string> require{};
  std::vector<std::string> forbid{};
  std::string pattern{};  // this and the next two are grids, and not the names of files
  std::string keep{};
  std::string solution{};
  bool allowGuessing = false;
  bool graded = true;
  std::optional<std::uint64_t> seed{};
  std::optional<double> timeLimitSeconds{};  // for them all; otherwise 60 s for each
};

// The same seed and conditions give the program's puzzles. Throws Stopped if time runs out.
std::vector<Sudoku> generateBatch(const Order& order, const Configuration& configuration = {},
                                  const Workers& workers = {});

struct Adjustment {
  Sudoku puzzle;
  std::vector<Remedy> changes;  // each adds or removes a clue
};

// The nearest puzzle that meets the order's conditions, as `ninefold generate --from` gives. A
// draft with several solutions only gains clues. The order's count is ignored.
Adjustment adjust(const Sudoku& puzzle, const Order& order = {},
                  const Configuration& configuration = {}, const Workers& workers = {});

}  // namespace ninefold

#pragma GCC visibility pop
