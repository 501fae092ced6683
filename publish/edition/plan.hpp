#pragma once

#include <array>
#include <cstdint>
#include <map>
#include <optional>
#include <string>
#include <vector>

#include "generator/recipe.hpp"
#include "grader/config/config.hpp"
#include "publish/archive/date.hpp"
#include "publish/print/artwork.hpp"
#include "publish/print/press.hpp"

namespace ninefold {

inline constexpr int kPlanSchema = 2;

// One puzzle of a day.
struct Slot {
  std::string name;
  std::string label{};  // printed in place of the level
  Recipe recipe{};
};

using Slots = std::vector<Slot>;  // none on a day off

struct PrintStyle {
  print::Points width = print::kColumnWidth;
  std::vector<print::ArtFormat> formats{print::ArtFormat::kPdf};
  std::string font{print::kDefaultFont};
  std::vector<std::string> symbols{};
  std::string dateFormat{kLongDateFormat};
  bool showsPreviousSolution = false;

  void addFormat(std::string_view name);
};

// What a publication runs on each day.
struct Plan {
  std::string title;
  std::string publication;  // its name in an archive
  Config config;
  std::optional<std::int64_t> firstNumber;
  std::optional<Date> numberedFrom;
  PrintStyle print;
  std::array<Slots, 7> weekdays;       // from Monday
  std::map<std::string, Slots> dates;  // by "2027-12-25", or by "12-25" for every year

  std::vector<const Slot*> everySlot() const;
  const Slots& slotsOn(Date date) const;
  const Slot* findSlot(Date date, const std::string& name) const;

  // From `first` up to the day before `end`; negative if `end` is the earlier.
  std::int64_t puzzlesBetween(Date first, Date end) const;
};

// A built-in plan by name, or else a file. `config` replaces the plan's own. Throws Error, naming
// the file, line and key, for any fault, and for a slot that is known to be impossible.
Plan loadPlan(const std::string& nameOrPath, const std::optional<Config>& config = {});

}  // namespace ninefold
