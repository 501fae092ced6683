#include "formats/record.hpp"

#include <array>

#include <fmt/format.h>

#include "common/faults.hpp"
#include "common/solver/classic.hpp"
#include "common/symmetry/canonical.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

Status statusOf(std::uint64_t solutions, std::uint64_t limit) {
  if (solutions == 0) return Status::kUnsolvable;
  if (solutions > 1) return Status::kMultiple;
  return limit == 1 ? Status::kSolved : Status::kUnique;
}

Record bareRecord(Entry& entry) {
  // The level that an edition printed is a fact about it, and is not to be worked out afresh.
  if (!entry.earlierLevel.empty() && !valueOf(entry.fields, "slot").empty())
    entry.addEarlierLevel();
  return {.puzzle = std::move(entry.puzzle),
          .error = std::move(entry.error),
          .provenance = {std::move(entry.source), std::move(entry.fields)}};
}

// Where the marks of a puzzle with sound clues rule out its solution. Empty if that is not the
// cause.
std::string faultOfMarks(const Puzzle& puzzle) {
  if (puzzle.pencilMarks.empty()) return "";
  const Solutions solutions = solve({puzzle.clues, {}, puzzle.layout});
  if (solutions.count != 1 || !solutions.first) return "";
  std::vector<std::string> cells;
  for (const Cell cell : puzzle.layout->cells()) {
    if (!puzzle.pencilMarks[indexOf(cell)].contains((*solutions.first)[cell]))
      cells.push_back(puzzle.layout->nameOf(cell));
  }
  return ": the pencil marks lack the right digit in " + listed(cells);
}

}  // namespace

std::string_view nameOf(Status status) {
  constexpr std::array<std::string_view, 6> kNames{"unique", "multiple",  "unsolvable",
                                                   "solved", "unchecked", "invalid"};
  return kNames.at(indexOf(status));
}

Issue issueIn(const Metadata& fields) {
  const auto field = [&](std::string_view name) { return valueOf(fields, name); };
  const auto number = [&](std::string_view name) {
    return parseNumber<std::int64_t>(field(name)).value_or(0);
  };
  const std::string withdrawn = lowercase(field("withdrawn"));
  return {field("publication"),
          field("date"),
          field("slot"),
          number("number"),
          field("label"),
          number("revision"),
          withdrawn == "true" || withdrawn == "yes" || withdrawn == "1"};
}

std::string_view Repeat::matchName() const {
  return std::array<std::string_view, 3>{"exact", "disguised", "solution"}.at(indexOf(match));
}

std::string Repeat::text() const {
  std::string words = match == Match::kSolution    ? "the puzzle has the solution grid of one"
                      : match == Match::kDisguised ? "the puzzle repeats, in disguise, one"
                                                   : "the puzzle repeats one";
  if (source) return words + " at " + source->text();
  if (issue.date.empty())
    return fmt::format("{} archived on {}", words, added.substr(0, added.find('T')));
  words += (issue.isWithdrawn ? " that was withdrawn from " : " that ran on ") + issue.date;
  if (issue.publication.empty() || issue.number == 0) return words;
  return fmt::format("{} as {} no. {}", words, issue.publication, issue.number);
}

std::string Record::fault() const {
  if (!puzzle) return error;
  if (analysis.puzzleList && !analysis.puzzleList->whyIncomplete.empty())
    return "the list of puzzles is incomplete: " + analysis.puzzleList->whyIncomplete;
  if (analysis.repeats && !analysis.repeats->empty()) return analysis.repeats->front().text();
  if (!isFaulty())
    return analysis.proofreading && analysis.proofreading->solutionIsRight == false
               ? "the solution that came with the puzzle is wrong"
               : "";
  if (analysis.explanation && analysis.explanation->isOfDraft) return "";
  if (status == Status::kMultiple) return "the puzzle has more than one solution";
  for (const auto& faults : {faultsOfSums(*puzzle->layout), faultsOfClues(*puzzle)}) {
    if (!faults.empty()) return "the puzzle has no solution: " + faults.front();
  }
  const auto clash = findClash(*puzzle);
  if (!clash) return "the puzzle has no solution" + faultOfMarks(*puzzle);
  return fmt::format("the puzzle has no solution: {} and {} are both {}",
                     puzzle->layout->nameOf(clash->first), puzzle->layout->nameOf(clash->second),
                     symbolOf(puzzle->clues[clash->first]));
}

Record recordOf(Made made, Origin origin) {
  return {.puzzle = std::move(made.puzzle),
          .status = Status::kUnique,
          .solution = std::move(made.solution),
          .provenance = {.origin = origin},
          .analysis = {.rating = std::move(made.rating), .changes = std::move(made.changes)}};
}

Record unsolvedRecord(Entry entry) {
  Record record = bareRecord(entry);
  if (!record.puzzle) return record;
  record.status = Status::kUnchecked;
  if (entry.claimedSolution.size() == record.puzzle->clues.digits().size())
    record.solution = Grid::fromText(entry.claimedSolution);
  return record;
}

Record solvedRecord(Entry entry) {
  Record record = countedRecord(std::move(entry), 2);
  record.analysis.search.reset();
  return record;
}

Record gradedRecord(Entry entry, const Rater& rater) {
  Record record = solvedRecord(std::move(entry));
  if (record.puzzle && !record.isFaulty()) record.analysis.rating = rater.rate(*record.puzzle);
  return record;
}

Record losslessRecord(Entry entry) {
  const std::string claimed = entry.claimedSolution;
  Record record = solvedRecord(std::move(entry));
  if (!claimed.empty() && record.solution != Grid::fromText(claimed))
    record.provenance.metadata.push_back({"given_solution", claimed});
  return record;
}

Record countedRecord(Entry entry, std::uint64_t limit) {
  Solutions solutions = entry.puzzle ? solve(*entry.puzzle, limit) : Solutions{};
  return recordOfSolutions(std::move(entry), std::move(solutions), limit);
}

Record recordOfSolutions(Entry&& entry, Solutions solutions, std::uint64_t limit) {
  Record record = bareRecord(entry);
  if (!record.puzzle) return record;
  if (solutions.gaveUp && solutions.count < 2) {
    record.puzzle.reset();
    record.error = fmt::format(
        "the search gave up after finding {}: a puzzle can be too large or too open to settle",
        counted(static_cast<long long>(solutions.count), "solution"));
    return record;
  }
  record.status = statusOf(solutions.count, limit);
  record.analysis.search = {solutions.count};
  if (solutions.count == 1) record.solution = std::move(solutions.first);
  return record;
}

void recount(Record& record, std::uint64_t limit) {
  if (!record.solution) record.solution = record.puzzle->clues;
  const std::uint64_t count = solver::solveClassic(*record.puzzle, limit, *record.solution);
  record.status = statusOf(count, limit);
  record.analysis.search.emplace().count = count;
  if (count != 1) record.solution.reset();
}

Record canonicalRecord(Entry entry) {
  if (entry.puzzle) entry.puzzle = canonicalForm(*entry.puzzle);
  return solvedRecord(std::move(entry));
}

// Pencil marks are the solver's own work, and no part of what was printed.
Record checkedRecord(Entry entry) {
  if (entry.puzzle) entry.puzzle->pencilMarks.clear();
  const std::string claimed = entry.claimedSolution;
  Record record = countedRecord(std::move(entry), kSolutionsCounted);
  if (record.puzzle) record.analysis.proofreading = proofread(*record.puzzle, claimed);
  return record;
}

Record explainedRecord(Entry entry, const Rater& rater) {
  Record record = gradedRecord(std::move(entry), rater);
  if (record.puzzle && !record.isFaulty())
    record.analysis.explanation = {
        explain(*record.puzzle, rater.forLayout(*record.puzzle->layout).ladder())};
  return record;
}

Record explainedDraft(Entry entry, const Rater& rater) {
  Record record = gradedRecord(std::move(entry), rater);
  if (!record.puzzle || record.status == Status::kUnsolvable) return record;
  const Puzzle& draft = *record.puzzle;
  const std::vector<Step> steps = explainDraft(draft, rater.forLayout(*draft.layout).ladder());
  record.analysis.explanation = {
      .steps = steps, .isOfDraft = true, .stall = stallAfter(steps, draft)};
  return record;
}

Record hintedRecord(Entry entry, const Grid& entries, const Rater& rater) {
  Record record = solvedRecord(std::move(entry));
  if (record.status == Status::kUnique)
    record.analysis.hint = hintFor(*record.puzzle, *record.solution, entries,
                                   rater.forLayout(*record.puzzle->layout).ladder());
  return record;
}

}  // namespace ninefold
