#include "publish/archive/archive.hpp"

#include <algorithm>

#include "common/layouts/regions.hpp"
#include "common/symmetry/canonical.hpp"
#include "common/symmetry/signatures.hpp"
#include "formats/json/json_records.hpp"

namespace ninefold {
namespace {

Issue issueOf(const Record& record, bool wasStored) {
  if (record.provenance.issue) return *record.provenance.issue;
  // Only an edition's own record claims a slot. Any other just says when it ran.
  const Issue issue = issueIn(record.provenance.metadata);
  return !wasStored || issue.slot.empty() ? Issue{.date = issue.date} : issue;
}

Issue issueIn(const Database::Row& row) {
  return {row.text(0), row.text(1), row.text(2), row.number(3)};
}

// Keys only narrow the search. A match is confirmed on the puzzles themselves.
std::optional<Repeat::Match> matchOf(const ArchiveEntry& entry, const Puzzle& theirs,
                                     const std::string& solution) {
  using enum Repeat::Match;
  const Puzzle& ours = entry.puzzle;
  if (fingerprintOf(theirs) == fingerprintOf(ours)) {
    const bool isExact =
        theirs.clues == ours.clues && regionsOf(*theirs.layout) == regionsOf(*ours.layout);
    return isExact ? kExact : kDisguised;
  }
  if (!ours.layout->isClassic() || !theirs.layout->isClassic() || !entry.solution ||
      solution.empty())
    return std::nullopt;
  const Grid grid = Grid::fromText(solution);
  return grid == entry.solution || fingerprintOf({grid}) == fingerprintOf({*entry.solution})
             ? std::optional(kSolution)
             : std::nullopt;
}

}  // namespace

ArchiveEntry archiveEntryOf(const Record& record, const Json* stored) {
  const Puzzle& puzzle = record.puzzle.value();
  const std::uint64_t puzzleKey = signatureOfPuzzle(puzzle);
  const std::uint64_t solutionKey = record.solution && puzzle.layout->isClassic()
                                        ? signatureOfSolution(*puzzle.layout, *record.solution)
                                        : puzzleKey;
  return {puzzle,
          record.solution,
          static_cast<std::int64_t>(puzzleKey),
          static_cast<std::int64_t>(solutionKey),
          issueOf(record, stored != nullptr),
          stored != nullptr ? jsonText(*stored) : jsonOf(record)};
}

Archive::Archive(const std::string& path, Access access)
    : database_(openArchiveDatabase(path, access == Access::kWrite)) {}

std::vector<Repeat> Archive::repeatsOf(const ArchiveEntry& entry) {
  const std::lock_guard lock(mutex_);
  std::vector<Repeat> repeats;
  // Thousands of puzzles may have been dug from one grid, and a few say enough.
  database_.run(R"(SELECT publication, date, slot, number, record, solution, added FROM entries
                   WHERE id IN (
                     SELECT id FROM entries WHERE puzzle_key = ?1 UNION
                     SELECT id FROM (SELECT id FROM entries WHERE solution_key = ?2 LIMIT 10))
                   ORDER BY puzzle_key <> ?1, id)",
                {entry.puzzleKey, entry.solutionKey}, [&](const Database::Row& row) {
                  const std::optional<Puzzle> theirs = readJsonPuzzle(row.text(4), 1).puzzle;
                  const auto match = theirs ? matchOf(entry, *theirs, row.text(5)) : std::nullopt;
                  if (match)
                    repeats.push_back({*match, theirs->clues.text(), issueIn(row), row.text(6)});
                });
  return repeats;
}

bool Archive::addIfNew(const ArchiveEntry& entry) {
  const std::lock_guard lock(mutex_);
  begin();
  if (issued(entry.issue) || !repeatsOf(entry).empty()) return false;
  insert(entry, entry.issue);
  return true;
}

std::optional<Repeat> Archive::import(const ArchiveEntry& entry) {
  const std::lock_guard lock(mutex_);
  begin();
  for (const Repeat& repeat : repeatsOf(entry)) {
    const bool isSameRun = entry.issue.date.empty() || entry.issue.date == repeat.issue.date;
    if (repeat.match != Repeat::Match::kSolution && isSameRun) return repeat;
  }
  insert(entry, issued(entry.issue) ? Issue{.date = entry.issue.date} : entry.issue);
  return std::nullopt;
}

void Archive::begin() {
  const std::lock_guard lock(mutex_);
  if (!database_.isInTransaction()) database_.run("BEGIN IMMEDIATE");
}

void Archive::commit() {
  const std::lock_guard lock(mutex_);
  if (database_.isInTransaction()) database_.run("COMMIT");
}

void Archive::insert(const ArchiveEntry& entry, const Issue& issue) {
  database_.run(R"(INSERT INTO entries (layout, puzzle, solution, puzzle_key, solution_key,
                                        publication, date, slot, number, record)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
                {entry.puzzle.layout->name(), entry.puzzle.clues.text(),
                 entry.solution.value_or(Grid()).text(), entry.puzzleKey, entry.solutionKey,
                 issue.publication, issue.date, issue.slot, issue.number, entry.json});
}

std::optional<std::string> Archive::issued(const Issue& issue) {
  const std::lock_guard lock(mutex_);
  std::optional<std::string> json;
  if (issue.publication.empty()) return json;
  database_.run(R"(SELECT record FROM entries
                   WHERE publication <> '' AND publication = ? AND date = ? AND slot = ?)",
                {issue.publication, issue.date, issue.slot},
                [&](const Database::Row& row) { json = row.text(0); });
  return json;
}

std::vector<std::string> Archive::issuedOn(const std::string& publication,
                                           const std::string& date) {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> records;
  database_.run(R"(SELECT record FROM entries
                   WHERE publication <> '' AND publication = ? AND date = ? ORDER BY +number)",
                {publication, date},
                [&](const Database::Row& row) { records.push_back(row.text(0)); });
  return records;
}

std::int64_t Archive::freeNumber(const std::string& publication, std::int64_t wanted) {
  const std::lock_guard lock(mutex_);
  const std::string own = " FROM entries WHERE publication <> '' AND publication = ?";
  bool isFree = wanted > 0;
  database_.run("SELECT 1" + own + " AND number = ?", {publication, wanted},
                [&](const Database::Row&) { isFree = false; });
  if (!isFree)
    database_.run("SELECT max(number)" + own, {publication},
                  [&](const Database::Row& row) { wanted = row.number(0) + 1; });
  return wanted;
}

std::optional<Issue> Archive::nearestIssue(const std::string& publication,
                                           const std::string& date) {
  const std::lock_guard lock(mutex_);
  std::optional<Issue> nearest;
  for (const char* side :
       {"date < ? ORDER BY date DESC, number DESC", "date >= ? ORDER BY date, number"}) {
    if (nearest) break;
    database_.run(std::string("SELECT publication, date, slot, number FROM entries "
                              "WHERE publication <> '' AND publication = ? AND ") +
                      side + " LIMIT 1",
                  {publication, date}, [&](const Database::Row& row) { nearest = issueIn(row); });
  }
  return nearest;
}

void Archive::forEachRecord(const std::function<void(const std::vector<std::string>&)>& visit) {
  const std::lock_guard lock(mutex_);
  const std::int64_t last = database_.number("SELECT max(id) FROM entries");
  constexpr std::int64_t kGroup = 1000;
  for (std::int64_t after = 0; after < last; after += kGroup) {
    std::vector<std::string> records;
    database_.run("SELECT record FROM entries WHERE id > ? AND id <= ? ORDER BY id",
                  {after, std::min(after + kGroup, last)},
                  [&](const Database::Row& row) { records.push_back(row.text(0)); });
    visit(records);
  }
}

}  // namespace ninefold
