#pragma once

#include <functional>
#include <mutex>
#include <optional>
#include <string>
#include <vector>

#include "formats/record.hpp"
#include "publish/archive/database.hpp"

namespace ninefold {

// A record with the keys that find its repeats. Working those out is slow, and needs no lock.
struct ArchiveEntry {
  Puzzle puzzle;
  std::optional<Grid> solution;
  std::int64_t puzzleKey = 0;
  std::int64_t solutionKey = 0;
  Issue issue;  // only its date, unless an edition issued it
  std::string json;
};

// The record must have a puzzle.
ArchiveEntry archiveEntryOf(const Record& record);

// What has been published, in an SQLite file. Safe to share between threads and processes.
// Changes join one transaction, which keeps other writers waiting until commit(). If that never
// comes, the file is as it was.
class Archive {
 public:
  enum class Access : std::uint8_t { kRead, kWrite };

  // An entry that holds a slot of a publication.
  struct Holder {
    std::int64_t id;
    Issue issue;
    std::string json;
  };

  // An empty path gives an archive that lasts as long as this object.
  Archive(const std::string& path, Access access);

  // Up to `most`. Repeats of the puzzle come before those of its solution grid alone.
  std::vector<Repeat> repeatsOf(const ArchiveEntry& entry, std::size_t most = SIZE_MAX);

  // Adds it whatever it repeats. Its slot, if it has one, must be free.
  void add(const ArchiveEntry& entry);

  // For a new puzzle. False if it or its classic solution grid is there.
  bool addIfNew(const ArchiveEntry& entry);

  // For a back catalogue, where a puzzle may have run on several dates. Returns why it was not
  // added, or nothing if it was.
  std::string import(const ArchiveEntry& entry);

  // Starts the transaction early, so that what is read next stays true until commit().
  void begin();
  void commit();

  std::vector<Holder> holdersOf(const std::string& publication);

  // Those that hold a slot.
  std::vector<std::string> publications();

  // Whether this puzzle was withdrawn from its publication and date.
  bool wasWithdrawn(const ArchiveEntry& entry);

  // Gives an entry another slot, number or record. With an empty issue, it holds no slot.
  void rewrite(const Holder& holder);

  // Every record in the order of adding, a group at a time, with no lock held in between.
  void forEachRecord(const std::function<void(const std::vector<std::string>&)>& visit);

 private:
  std::vector<Repeat> runsOnDateOf(const ArchiveEntry& entry);

  std::recursive_mutex mutex_;
  Database database_;
};

}  // namespace ninefold
