#pragma once

#include <cstdint>
#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "formats/record.hpp"
#include "publish/archive/database.hpp"

namespace ninefold {

// A record with the keys that find its repeats. Those take some work, which needs no lock.
struct ArchiveEntry {
  Puzzle puzzle;

  std::optional<Grid> solution;
  std::int64_t puzzleKey = 0;
  std::int64_t solutionKey = 0;
  Issue issue;
  std::string json;
};

// The record must have a puzzle. If it was read from a stored one, that is what the archive keeps.
ArchiveEntry archiveEntryOf(const Record& record, const Json* stored = nullptr);

// What has been published, in an SQLite file. Safe to share between threads and processes.
// Additions join one transaction, which keeps other writers waiting until commit(). If that never
// comes, the file is as it was.
class Archive {
 public:
  enum class Access : std::uint8_t { kRead, kWrite };

  // An empty path gives an archive that lasts as long as this object.
  Archive(const std::string& path, Access access);

  // Repeats of the puzzle come before those of its solution grid alone.
  std::vector<Repeat> repeatsOf(const ArchiveEntry& entry);

  // For a new puzzle. False if it or its classic solution grid is there, or its slot is taken.
  bool addIfNew(const ArchiveEntry& entry);
  // For a back catalogue. Turns a puzzle down only if it is there and did not run on a new date.
  std::optional<Repeat> import(const ArchiveEntry& entry);
  // Starts the transaction early, so that what is read next stays true until commit().
  void begin();
  void commit();

  // The record that was issued for a publication, date and slot.
  std::optional<std::string> issued(const Issue& issue);
  std::vector<std::string> issuedOn(const std::string& publication, const std::string& date);
  // `wanted` if it is positive and unused, or else the one after the highest.
  std::int64_t freeNumber(const std::string& publication, std::int64_t wanted);
  // The last issue before a date, or else the first from that date on.
  std::optional<Issue> nearestIssue(const std::string& publication, const std::string& date);

  // Every record in the order of adding, a group at a time, with no lock held in between.
  void forEachRecord(const std::function<void(const std::vector<std::string>&)>& visit);

 private:
  void insert(const ArchiveEntry& entry, const Issue& issue);

  std::recursive_mutex mutex_;
  Database database_;
};

}  // namespace ninefold
