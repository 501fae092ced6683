#pragma once

#include <string>
#include <utility>
#include <vector>

namespace ninefold {

// Things to tell the user. Puzzles of which the same is to be said share a line.
class Remarks {
 public:
  void add(const std::string& remark, const std::string& subject = "");
  std::vector<std::string> lines() const;
  bool empty() const { return remarks_.empty(); }

 private:
  std::vector<std::pair<std::string, std::string>> remarks_;  // each with its subjects
};

struct EditionReport {
  Remarks changes;
  Remarks cautions;
  Remarks shortfalls;  // what was asked for and could not be done
};

}  // namespace ninefold
