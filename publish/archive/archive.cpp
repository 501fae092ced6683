#include "publish/archive/archive.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/layouts/regions.hpp"
#include "common/symmetry/canonical.hpp"
#include "common/symmetry/signatures.hpp"
#include "formats/json/json_records.hpp"

namespace ninefold {
namespace {

// What the columns hold of an issue.
Issue columnsOf(const Issue& issue) {
  return issue.isWithdrawn ? Issue{.date = issue.date} : issue;
}

Issue issueIn(const Database::Row& row) {
  return {row.text(0), row.text(1), row.text(2), row.number(3)};
}

// Keys only narrow the search. A match is confirmed on the puzzles themselves.
std::optional<Repeat::Match> matchOf(const ArchiveEntry& entry, const Puzzle& theirs,
                                     const std::string& solution) {
  using enum Repeat::Match;
  const Puzzle& ours = entry.puzzle;
  if (theirs.clues == ours.clues && haveSameRules(*theirs.layout, *ours.layout)) return kExact;
  if (fingerprintOf(theirs) == fingerprintOf(ours)) return kDisguised;
  if (!ours.layout->isClassic() || !theirs.layout->isClassic() || !entry.solution ||
      solution.empty())
    return std::nullopt;
  const Grid grid = Grid::fromText(solution);
  return grid == entry.solution || fingerprintOf({grid}) == fingerprintOf({*entry.solution})
             ? std::optional(kSolution)
             : std::nullopt;
}

constexpr std::string_view kSelectRepeats =
    "SELECT publication, date, slot, number, record, solution, added FROM entries ";

// `row` has the columns above.
void addIfRepeat(const ArchiveEntry& entry, const Database::Row& row,
                 std::vector<Repeat>& repeats) {
  const Entry theirs = readJsonPuzzle(row.text(4), 1);
  const auto match = theirs.puzzle ? matchOf(entry, *theirs.puzzle, row.text(5)) : std::nullopt;
  if (!match) return;
  const Issue recorded = issueIn(theirs.fields);
  const bool wasWithdrawn = recorded.isWithdrawn && !recorded.slot.empty();
  repeats.push_back(
      {*match, theirs.puzzle->clues.text(), wasWithdrawn ? recorded : issueIn(row), row.text(6)});
}

}  // namespace

ArchiveEntry archiveEntryOf(const Record& record) {
  const Puzzle& puzzle = record.puzzle.value();
  const std::uint64_t puzzleKey = signatureOfPuzzle(puzzle);
  const std::uint64_t solutionKey = record.solution && puzzle.layout->isClassic()
                                        ? signatureOfSolution(*puzzle.layout, *record.solution)
                                        : puzzleKey;
  return {puzzle,
          record.solution,
          static_cast<std::int64_t>(puzzleKey),
          static_cast<std::int64_t>(solutionKey),
          record.provenance.issue.value_or(Issue()),
          jsonOf(record)};
}

Archive::Archive(const std::string& path, Access access)
    : database_(openArchiveDatabase(path, access == Access::kWrite)) {}

std::vector<Repeat> Archive::repeatsOf(const ArchiveEntry& entry, std::size_t most) {
  const std::lock_guard lock(mutex_);
  std::vector<Repeat> repeats;
  const auto visit = [&](const Database::Row& row) {
    if (repeats.size() < most) addIfRepeat(entry, row, repeats);
  };
  const std::string select(kSelectRepeats);
  database_.run(select + "WHERE puzzle_key = ? ORDER BY id", {entry.puzzleKey}, visit);
  // Thousands of puzzles may have been dug from one grid, and a few say enough.
  database_.run(select + "WHERE solution_key = ? AND puzzle_key <> ? ORDER BY id LIMIT 10",
                {entry.solutionKey, entry.puzzleKey}, visit);
  return repeats;
}

std::vector<Repeat> Archive::runsOnDateOf(const ArchiveEntry& entry) {
  std::vector<Repeat> runs;
  database_.run(std::string(kSelectRepeats) + "WHERE puzzle_key = ? AND date = ?",
                {entry.puzzleKey, entry.issue.date},
                [&](const Database::Row& row) { addIfRepeat(entry, row, runs); });
  std::erase_if(runs, [](const Repeat& run) { return run.match == Repeat::Match::kSolution; });
  return runs;
}

void Archive::add(const ArchiveEntry& entry) {
  const std::lock_guard lock(mutex_);
  begin();
  const Issue issue = columnsOf(entry.issue);
  database_.run(R"(INSERT INTO entries (layout, puzzle, solution, puzzle_key, solution_key,
                                        publication, date, slot, number, record)
                   VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?))",
                {entry.puzzle.layout->name(), entry.puzzle.clues.text(),
                 entry.solution.value_or(Grid()).text(), entry.puzzleKey, entry.solutionKey,
                 issue.publication, issue.date, issue.slot, issue.number, entry.json});
}

bool Archive::addIfNew(const ArchiveEntry& entry) {
  const std::lock_guard lock(mutex_);
  begin();
  if (!repeatsOf(entry, 1).empty()) return false;
  add(entry);
  return true;
}

std::string Archive::import(const ArchiveEntry& entry) {
  const std::lock_guard lock(mutex_);
  begin();
  // Only imports need this index, so an archive gains it at its first.
  database_.run("CREATE INDEX IF NOT EXISTS by_run ON entries (puzzle_key, date)");
  const Issue issue = columnsOf(entry.issue);
  for (const Repeat& run : issue.date.empty() ? repeatsOf(entry, 1) : runsOnDateOf(entry)) {
    // A puzzle that was known only by its date, or from another publication, may still claim its
    // slot.
    const bool isSameRun = issue.publication.empty() || run.issue.publication == issue.publication;
    if (run.match != Repeat::Match::kSolution && isSameRun) return run.text();
  }
  std::string refusal;
  database_.run(
      "SELECT 1 FROM entries WHERE publication <> '' AND publication = ? AND date = ? AND slot = ?",
      {issue.publication, issue.date, issue.slot}, [&](const Database::Row&) {
        refusal = fmt::format(
            "{0}/{1} is already issued; to change its puzzle, use edition --replace {0}/{1} --with",
            issue.date, issue.slot);
      });
  if (refusal.empty()) add(entry);
  return refusal;
}

void Archive::begin() {
  const std::lock_guard lock(mutex_);
  if (!database_.isInTransaction()) database_.run("BEGIN IMMEDIATE");
}

void Archive::commit() {
  const std::lock_guard lock(mutex_);
  if (database_.isInTransaction()) database_.run("COMMIT");
}

std::vector<Archive::Holder> Archive::holdersOf(const std::string& publication) {
  const std::lock_guard lock(mutex_);
  std::vector<Holder> holders;
  database_.run(R"(SELECT publication, date, slot, number, record, id FROM entries
                   WHERE publication <> '' AND publication = ? ORDER BY id)",
                {publication}, [&](const Database::Row& row) {
                  holders.push_back({row.number(5), issueIn(row), row.text(4)});
                });
  return holders;
}

std::vector<std::string> Archive::publications() {
  const std::lock_guard lock(mutex_);
  std::vector<std::string> names;
  database_.run("SELECT DISTINCT publication FROM entries WHERE publication <> ''", {},
                [&](const Database::Row& row) { names.push_back(row.text(0)); });
  return names;
}

bool Archive::wasWithdrawn(const ArchiveEntry& entry) {
  const std::lock_guard lock(mutex_);
  return std::ranges::any_of(runsOnDateOf(entry), [&](const Repeat& run) {
    return run.issue.isWithdrawn && run.issue.publication == entry.issue.publication;
  });
}

void Archive::rewrite(const Holder& holder) {
  const std::lock_guard lock(mutex_);
  begin();
  const auto& [id, issue, json] = holder;
  database_.run("UPDATE entries SET publication = ?, slot = ?, number = ?, record = ? WHERE id = ?",
                {issue.publication, issue.slot, issue.number, json, id});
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
