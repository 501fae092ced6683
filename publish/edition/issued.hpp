#pragma once

#include <string>
#include <vector>

#include "formats/record.hpp"
#include "publish/edition/date.hpp"

namespace ninefold {

// A puzzle of an edition, read back from the text that goes into the manifest and the archive.
struct Issued {
  Issue issue;
  Date date;
  Puzzle puzzle;
  Grid solution;
  std::string level;
  double score = 0;
  std::string json;

  std::string caption() const;  // its label, or else its level
};

// Solves the puzzle again. Throws Error unless it has just the solution that the record gives.
Issued verifiedIssue(const std::string& json);

// Those of an earlier manifest, if there is one. Throws Error if it is damaged or is another
// publication's, since it may be the only record of what was printed.
std::vector<Issued> readManifest(const std::string& path, const std::string& publication);

// By date, and within a day by number.
void sortIssues(std::vector<Issued>& issues);

}  // namespace ninefold
