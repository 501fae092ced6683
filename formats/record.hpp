#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/proofreading.hpp"
#include "common/solver/solver.hpp"
#include "common/symmetry/canonical.hpp"
#include "common/symmetry/clue_symmetry.hpp"
#include "formats/entry.hpp"
#include "generator/maker.hpp"
#include "grader/rater.hpp"

namespace ninefold {

inline constexpr int kRecordSchema = 1;

enum class Status : std::uint8_t { kUnique, kMultiple, kUnsolvable, kSolved, kUnchecked, kInvalid };

std::string_view nameOf(Status status);

// What it takes to make a generated puzzle again, given its recipe and configuration.
struct Origin {
  std::uint64_t seed = 0;
  std::uint64_t index = 0;
  int generator = 0;
};

struct Explanation {
  std::vector<Step> steps;
  bool isPath = true;  // each step follows the last; otherwise all are in the same position
};

struct Unavoidable {
  std::vector<WideCells> sets;
  std::vector<WideCells> disjoint;  // some of them; every puzzle needs as many clues
};

// Where a puzzle stands in a publication.
struct Issue {
  std::string publication{};
  std::string date{};
  std::string slot{};
  std::int64_t number = 0;
  std::string label{};
};

// From the fields of an edition's record.
Issue issueIn(const std::vector<Field>& fields);

// An entry of an archive that a puzzle repeats.
struct Repeat {
  std::string_view match;  // "exact", "disguised" or "solution"
  std::string puzzle;
  Issue issue;  // as much as is known
  std::string added;

  std::string text() const;
};

// All that a command has to say about one puzzle. Whatever is empty is left out of the output.
struct Record {
  std::optional<Puzzle> puzzle{};
  Status status = Status::kInvalid;
  std::string error{};
  std::optional<Grid> solution{};
  std::optional<Symmetry> symmetry{};  // unless set, the strongest that the clues have
  std::optional<Source> source{};
  std::vector<Field> metadata{};

  std::optional<std::uint64_t> solutionCount{};
  std::vector<Grid> allSolutions{};
  std::optional<std::uint64_t> nodes{};
  std::shared_ptr<const Unavoidable> unavoidable{};
  std::optional<Rating> rating{};
  std::optional<Explanation> explanation{};
  std::optional<Proofreading> proofreading{};
  std::optional<Origin> origin{};
  std::optional<Issue> issue{};
  std::optional<std::vector<Repeat>> repeats{};

  std::string verbatim{};  // JSON to write in place of all the above

  // Never written.
  std::optional<Fingerprint> fingerprint{};
  std::string earlierLevel{};

  bool isFaulty() const {
    return status == Status::kMultiple || status == Status::kUnsolvable ||
           status == Status::kInvalid;
  }
  // What is wrong with it, in words: that it is faulty or a repeat. Otherwise empty.
  std::string fault() const;
};

// An entry with these solutions, counted up to `limit`.
Record recordOfSolutions(Entry&& entry, Solutions solutions, std::uint64_t limit);

Record recordOf(Made made, const Recipe& recipe, Origin origin);

// An entry as it came, with any solution that it claims.
Record unsolvedRecord(Entry entry);

// An entry with its status, and its solution if it has just one.
Record solvedRecord(Entry entry);

// The same, with its rating if it has one solution.
Record gradedRecord(Entry entry, const Rater& rater);

// The same, but one of ninefold's own records is written again just as it came.
Record unchangedRecord(Entry entry);

// The same, with its solutions counted up to `limit`.
Record countedRecord(Entry entry, std::uint64_t limit);

}  // namespace ninefold
