#pragma once

#include <filesystem>
#include <map>
#include <set>
#include <string>

#include "publish/edition/issued.hpp"

namespace ninefold {

// The extensions that there are of each stem. A stem is the start of the names of an issue's files,
// such as "2027-01-04" or "2027-01-09-prize".
using ArtworkFiles = std::map<std::string, std::set<std::string>>;

// What a folder knows that its manifest does not, in a hidden file.
struct FolderNotes {
  static constexpr std::string_view kFileName = ".edition";

  // Enough to tell whether artwork is out of date.
  struct Shown {
    std::string own;       // a hash of its puzzle, number and caption
    std::string previous;  // "off", "none", or the small solution's date, a colon and its hash

    friend bool operator==(const Shown&, const Shown&) = default;
  };

  std::map<std::string, Shown> drawn;  // by stem
  ArtworkFiles unfinished;             // what a run that was cut short had yet to draw or remove
  Withdrawals withdrawn;
  ArtworkFiles formats;  // that each stem was drawn in, so that a lost file is noticed

  // The days' pages and the outlets' files, by path. Each has a mark for every puzzle that it
  // shows, its own first. One that a run was about to change has none.
  using Marks = std::vector<std::string>;
  std::map<std::string, Marks> extras;

  // A folder that has no notes gives empty ones. Throws Error if they are of a newer version.
  static FolderNotes read(const std::filesystem::path& folder);
  void write(const std::filesystem::path& folder) const;
};

}  // namespace ninefold
