#pragma once

#include <algorithm>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "formats/record.hpp"
#include "generator/batch.hpp"
#include "publish/archive/date.hpp"

namespace ninefold {

struct Replacement {
  Date date;
  std::string slot{};           // may be empty on a day with one puzzle
  std::optional<Record> own{};  // the editor's puzzle, with one solution and a rating
};

// What one run of `edition` is asked to do.
struct EditionRequest {
  Date from;
  int days = 7;  // none if the run only replaces
  std::vector<Replacement> replacements{};
  bool replans = false;
  bool isDryRun = false;
  std::uint64_t seed = 0;
  int threads = 1;
  Seconds patience{60};  // for one puzzle
  std::function<void()> onPuzzle = [] {};

  Date end() const { return from + std::chrono::days(days); }
  bool covers(Date date) const { return date >= from && date < end(); }

  bool touches(Date date) const {
    return covers(date) || std::ranges::count(replacements, date, &Replacement::date) > 0;
  }
};

}  // namespace ninefold
