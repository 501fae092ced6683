#include <array>
#include <filesystem>
#include <utility>

#include <fmt/format.h>

#include "publish/archive/database.hpp"
#include "support/error.hpp"
#include "support/io/input.hpp"

namespace ninefold {
namespace {

constexpr int kArchiveSchema = 1;
constexpr std::string_view kApplicationTag = "9fld";
constexpr int kApplicationId = 0x39666C64;  // the same four bytes
constexpr std::size_t kTagOffset = 68;

// `record` is what `export` gives back. The other columns are for finding it. An entry holds its
// slot only while `publication` is set, so that column is emptied when a puzzle is withdrawn.
constexpr std::array kTables{
    R"(CREATE TABLE entries (
  id INTEGER PRIMARY KEY,
  added TEXT NOT NULL DEFAULT (strftime('%Y-%m-%dT%H:%M:%SZ', 'now')),
  layout TEXT NOT NULL,
  puzzle TEXT NOT NULL,
  solution TEXT NOT NULL,
  puzzle_key INTEGER NOT NULL,
  solution_key INTEGER NOT NULL,
  publication TEXT NOT NULL,
  date TEXT NOT NULL,
  slot TEXT NOT NULL,
  number INTEGER NOT NULL,
  record TEXT NOT NULL))",
    "CREATE INDEX by_puzzle ON entries (puzzle_key)",
    "CREATE INDEX by_solution ON entries (solution_key)",
    "CREATE INDEX by_number ON entries (publication, number) WHERE publication <> ''",
    "CREATE UNIQUE INDEX by_issue ON entries (publication, date, slot) WHERE publication <> ''"};

// Read without SQLite, which might repair or checkpoint some other program's database.
bool startsAsArchive(const std::string& path) {
  std::error_code ignored;
  if (std::filesystem::is_other(path, ignored)) throw Error(path + " is not a ninefold archive");
  std::string header;
  if (!Input::open(path == "-" ? "./-" : path).readSome(header)) return false;
  if (!header.starts_with("SQLite format 3") || header.size() < kTagOffset ||
      !header.substr(kTagOffset).starts_with(kApplicationTag)) {
    throw Error(path + " is not a ninefold archive");
  }
  return true;
}

// SQLite reads a missing end as zeros, and notices other damage only where it happens to look. An
// index with a hole in it would let a puzzle be issued again.
void requireSound(Database& database, const std::string& path, bool mayWrite) {
  constexpr std::int64_t kLargestFullyChecked = 32 << 20;
  database.run("BEGIN");
  const std::int64_t bytes =
      database.number("PRAGMA page_count") * database.number("PRAGMA page_size");
  if (std::cmp_less(std::filesystem::file_size(path), bytes)) database.refuseAsDamaged();
  if (bytes <= kLargestFullyChecked || mayWrite) {
    database.run(
        bytes <= kLargestFullyChecked ? "PRAGMA integrity_check(1)" : "PRAGMA quick_check(1)", {},
        [&](const Database::Row& row) {
          if (row.text(0) != "ok") database.refuseAsDamaged();
        });
  }
  database.run("COMMIT");
}

void setUp(Database& database) {
  database.run("BEGIN IMMEDIATE");
  if (database.number("PRAGMA user_version") == 0) {  // another run may have got there first
    database.run(fmt::format("PRAGMA application_id = {}", kApplicationId));
    database.run(fmt::format("PRAGMA user_version = {}", kArchiveSchema));
    for (const char* sql : kTables) database.run(sql);
  }
  database.run("COMMIT");
}

}  // namespace

Database openArchiveDatabase(const std::string& path, bool mayWrite) {
  std::error_code ignored;
  const bool isNew = path.empty() || (mayWrite && !std::filesystem::exists(path, ignored)) ||
                     !startsAsArchive(path);
  Database database(isNew && !mayWrite ? "" : path);
  const std::int64_t version = database.number("PRAGMA user_version");
  if (version > kArchiveSchema) {
    throw Error(fmt::format(
        "{} is an archive of version {}, and this ninefold reads up to version {}; upgrade it",
        path, version, kArchiveSchema));
  }
  if (!isNew) requireSound(database, path, mayWrite);
  if (version == 0) setUp(database);
  return database;
}

}  // namespace ninefold
