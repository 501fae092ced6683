#pragma once

#include <array>
#include <cstdint>
#include <filesystem>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "formats/html/web_page.hpp"
#include "generator/recipe.hpp"
#include "grader/config/config.hpp"
#include "publish/archive/date.hpp"
#include "publish/print/artwork.hpp"
#include "support/json_node.hpp"

namespace ninefold {

inline constexpr int kPlanSchema = 3;

// The files that an issue may have. The last two are for a web site, and have no -solution file.
inline constexpr std::array<std::string_view, 6> kEditionFormats{"pdf", "svg",  "eps",
                                                                 "png", "html", "json"};
inline bool isForWeb(std::string_view format) { return format == "html" || format == "json"; }

// What stands for the slot in the name of a day's page.
inline constexpr std::string_view kPageSlot = "page";

struct PrintStyle {
  print::Look look{};
  print::Points width = print::kColumnWidth;
  std::set<std::string> formats{"pdf"};
  std::optional<std::string> dateFormat{};
  bool isBare = false;
  bool wantsPreviousSolution = false;
  bool hasPreviousBelow = false;

  bool showsPreviousSolution() const { return wantsPreviousSolution && !isBare; }
  void addFormat(std::string_view name);
};

struct Numbering {
  std::optional<std::int64_t> first{};
  std::optional<Date> from{};  // the date of the first number

  friend auto operator<=>(const Numbering&, const Numbering&) = default;
};

// One puzzle of a day. Its title and print settings are the plan's, unless it has its own.
struct Slot {
  std::string name{};
  std::string label{};  // printed in place of the level
  std::string title{};
  Recipe recipe{};
  PrintStyle print{};
  std::optional<Numbering> numbering{};  // if it is numbered apart from the plan's other slots

  // Slots that agree on this are numbered in one run.
  using Series = std::optional<std::pair<std::string, Numbering>>;
  Series series() const { return numbering ? Series({name, *numbering}) : std::nullopt; }
};

using Slots = std::vector<Slot>;  // none on a day off

// What a publication runs on each day. An outlet is the same plan, in its own style.
struct Plan {
  std::string title;
  std::string publication;     // its name in an archive
  std::string reportUrl;       // where its pages post solving times; empty for nowhere
  Theme theme = Theme::kAuto;  // of its pages
  Config config;
  Numbering numbering;
  PrintStyle print;
  std::array<Slots, 7> weekdays;       // from Monday
  std::map<std::string, Slots> dates;  // by "2027-12-25", or by "12-25" for every year

  std::optional<print::Size> page;  // of the PDF that holds all of a day's puzzles
  std::vector<Plan> outlets;
  std::string subfolder;             // an outlet's name
  std::string fileNames = "{date}";  // an outlet's pattern for them

  // The plan's own text, and the folder of the files that it names.
  std::optional<JsonNode> source;
  std::filesystem::path folder;

  std::vector<const Slot*> everySlot() const;
  const Slots& slotsOn(Date date) const;
  const Slot* findSlot(Date date, const std::string& name) const;

  // Those of the slot, or the plan's own if it no longer has that slot.
  const std::string& titleOf(Date date, const std::string& slotName) const;
  const PrintStyle& printStyleOf(Date date, const std::string& slotName) const;
  void addFormat(std::string_view name);

  // The same plan, with only the slots of one series, and that series' numbering.
  Plan onlySeries(const Slot::Series& series) const;

  // From `first` up to the day before `end`; negative if `end` is the earlier.
  std::int64_t puzzlesBetween(Date first, Date end) const;
};

// A built-in plan by name, or else a file. `config` replaces the plan's own. Throws Error, naming
// the file, line and key, for any fault, and for a slot that is known to be impossible.
Plan loadPlan(const std::string& nameOrPath, const std::optional<Config>& config = {});

}  // namespace ninefold
