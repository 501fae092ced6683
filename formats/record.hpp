#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/proofreading.hpp"
#include "common/solver/solver.hpp"
#include "common/symmetry/clue_symmetry.hpp"
#include "formats/entry.hpp"
#include "formats/words/wording.hpp"
#include "generator/maker.hpp"
#include "grader/explain/explanation.hpp"
#include "grader/explain/hint.hpp"
#include "grader/rater.hpp"

namespace ninefold {

inline constexpr int kRecordSchema = 1;

enum class Status : std::uint8_t { kUnique, kMultiple, kUnsolvable, kSolved, kUnchecked, kInvalid };

std::string_view nameOf(Status status);

// What it takes to make a generated puzzle again, given the other conditions and the configuration.
struct Origin {
  std::uint64_t seed = 0;
  std::uint64_t index = 0;
  int generator = 0;
  Symmetry symmetry = Symmetry::kNone;  // the one that was asked for
};

// What a search for solutions met.
struct SearchResult {
  std::uint64_t count = 0;               // up to the search's limit
  std::vector<Grid> solutions{};         // only if they were to be listed
  std::optional<std::uint64_t> nodes{};  // only from a textbook search
};

struct Explanation {
  std::vector<Step> steps;
  bool isPath = true;  // each step follows the last; otherwise all are in the same position
  bool isOfDraft = false;
  std::optional<Stall> stall{};
};

struct Unavoidable {
  std::vector<AnyCells> sets;
  std::vector<AnyCells> disjoint;  // some of them; every puzzle needs as many clues
};

// Puzzles that have one solution in common.
struct PuzzleList {
  std::vector<Grid> puzzles;
  std::string whyIncomplete{};
};

// Where a puzzle stands in a publication.
struct Issue {
  std::string publication{};
  std::string date{};
  std::string slot{};
  std::int64_t number = 0;
  std::string label{};
  std::int64_t revision = 0;  // how often its slot, number or caption has been changed
  bool isWithdrawn = false;

  friend bool operator==(const Issue&, const Issue&) = default;
};

// From the fields of an edition's record.
Issue issueIn(const Metadata& fields);

// An entry of an archive, or an earlier puzzle of the same input, that a puzzle repeats.
struct Repeat {
  enum class Match : std::uint8_t { kExact, kDisguised, kSolution };

  Match match;
  std::string puzzle;
  Issue issue;  // as much as is known
  std::string added;
  std::optional<Source> source{};  // of one that is not in the archive

  std::string_view matchName() const;
  std::string text() const;
};

// Where a puzzle came from, and where it was published.
struct Provenance {
  std::optional<Source> source{};
  Metadata metadata{};
  std::optional<Origin> origin{};
  std::optional<Issue> issue{};
};

// What commands find out about a puzzle. Each fills in the parts that are its job.
struct Analysis {
  std::optional<SearchResult> search{};
  std::optional<Unavoidable> unavoidable{};
  std::optional<PuzzleList> puzzleList{};
  std::optional<Rating> rating{};
  std::optional<Rating> compared{};  // under another configuration
  std::optional<Explanation> explanation{};
  std::optional<Hint> hint{};
  std::optional<Proofreading> proofreading{};
  std::optional<std::vector<Repair>> changes{};  // from the puzzle that it was made of
  std::optional<std::vector<Repeat>> repeats{};
  SharedPhrasebook language{};  // of its steps; English if there is none
};

// All that a command has to say about one puzzle. record_fields.cpp lists how it is written.
struct Record {
  std::optional<Puzzle> puzzle{};
  Status status = Status::kInvalid;
  std::string error{};  // why there is no puzzle
  std::optional<Grid> solution{};
  Provenance provenance{};
  Analysis analysis{};

  bool isFaulty() const {
    return status == Status::kMultiple || status == Status::kUnsolvable ||
           status == Status::kInvalid;
  }
  const Phrasebook& language() const {
    return analysis.language ? *analysis.language : Phrasebook::english();
  }
  // It must have a puzzle.
  Wording wording() const { return {language(), *puzzle->layout}; }

  // What is wrong with it, in words: that it is faulty or a repeat. Otherwise empty.
  std::string fault() const;
};

// An entry with these solutions, counted up to `limit`.
Record recordOfSolutions(Entry&& entry, Solutions solutions, std::uint64_t limit);

Record recordOf(Made made, Origin origin);

// An entry as it came, with any solution that it claims.
Record unsolvedRecord(Entry entry);

// An entry with its status, and its solution if it has just one.
Record solvedRecord(Entry entry);

// The same, with its rating if it has one solution.
Record gradedRecord(Entry entry, const Rater& rater);

// The same as solvedRecord(), but a wrong solution that came with it is kept as metadata.
Record losslessRecord(Entry entry);

// An entry with its solutions counted up to `limit`.
Record countedRecord(Entry entry, std::uint64_t limit);

// The same for a classic puzzle's record, in place, which allocates nothing.
void recount(Record& record, std::uint64_t limit);

// An entry in its canonical form.
Record canonicalRecord(Entry entry);

// An entry with what proofreading finds.
Record checkedRecord(Entry entry);

// An entry with its rating and the steps of its solve, if it has one solution.
Record explainedRecord(Entry entry, const Rater& rater);

// An entry with the steps that hold however many solutions it has, if it has any.
Record explainedDraft(Entry entry, const Rater& rater);
// An entry with a hint, for a player who has filled in `entries`.
Record hintedRecord(Entry entry, const Grid& entries, const Rater& rater);

}  // namespace ninefold
