#pragma once

#include <cstdint>
#include <string>
#include <utility>
#include <vector>

namespace ninefold {

// Things to tell the user. Puzzles of which the same is to be said share a line.
class Remarks {
 public:
  void add(const std::string& remark, const std::string& subject = "");
  // A line with more subjects than `mostNamed` gives their count, the first and the last.
  std::vector<std::string> lines(std::size_t mostNamed = SIZE_MAX,
                                 std::string_view noun = "puzzles") const;
  bool empty() const { return remarks_.empty(); }

 private:
  std::vector<std::pair<std::string, std::vector<std::string>>> remarks_;  // each with its subjects
};

struct EditionReport {
  Remarks changes;
  Remarks cautions;
  Remarks shortfalls;  // what was asked for and could not be done
  Remarks newFiles;    // of the days' pages and of the outlets, as are the next
  Remarks changedFiles;
};

}  // namespace ninefold
