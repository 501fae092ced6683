#include "formats/other_rules.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/exchange/exchange.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

using Stems = std::span<const std::string_view>;

constexpr auto kRules = std::to_array<std::string_view>(
    {"antiknight", "antiking",      "knightsmove",  "kingsmove",   "nonconsecutive", "consecutive",
     "thermo",     "arrow",         "littlekiller", "sandwich",    "kropki",         "palindrome",
     "whisper",    "germanwhisper", "renban",       "greaterthan", "lessthan",       "inequalit",
     "oddeven",    "evenodd",       "kenken"});

constexpr auto kCageRules = std::to_array<std::string_view>({"cage", "killer"});

// ninefold has these, but only from a format that says just where the houses are.
constexpr auto kLayoutRules = std::to_array<std::string_view>(
    {"diagonal", "sudokux", "xsudoku", "jigsaw", "irregular", "windoku", "hypersudoku", "disjoint",
     "extraregion", "samurai", "regions"});

// Fields whose value may name a rule.
constexpr auto kKinds =
    std::to_array<std::string_view>({"variant", "variants", "type", "kind", "mode", "gametype",
                                     "puzzletype", "constraint", "constraints", "rules", "link"});

// "Anti-Knight" and "anti_knight" become "antiknight".
std::string lettersOf(std::string_view text) {
  std::string letters = lowercase(text);
  std::erase_if(letters, [](char symbol) { return symbol < 'a' || symbol > 'z'; });
  return letters;
}

bool isOff(const Json& value) {
  const std::string text = value.is_string() ? lowercase(trimmed(value.get<std::string>())) : "";
  return isUnset(value) || value == 0 ||
         std::ranges::count(std::array{"false", "no", "none", "0", "[]", "{}"}, text) > 0;
}

bool hasOnlyBoxes(const Layout& layout) {
  return LayoutKind::parse(layout.name()).rules.without(LayoutKind::Rule::kKiller).empty();
}

// The rule as the file names it. Empty if there is none.
std::string ruleIn(std::string_view name, const Json& value, Stems stems) {
  if (isOff(value)) return "";
  const std::string key = lettersOf(name);
  const std::string bare = key.substr(key.starts_with("is") ? 2 : key.starts_with("has") ? 3 : 0);
  if (std::ranges::any_of(stems, [&](std::string_view stem) { return bare.starts_with(stem); }))
    return std::string(name);
  if (value.is_string() && std::ranges::count(kKinds, key) > 0) {
    const std::string letters = lettersOf(value.get<std::string>());
    const auto stem = std::ranges::find_if(stems, [&](std::string_view one) {
      return one != "regions" && letters.find(one) != std::string::npos;
    });
    return stem == stems.end() ? "" : std::string(*stem);
  }
  if (!value.is_structured()) return "";
  for (const auto& [inner, member] : value.items()) {
    if (std::string rule = ruleIn(value.is_array() ? name : inner, member, stems); !rule.empty())
      return rule;
  }
  return "";
}

}  // namespace

std::string unsupportedRules(std::string_view rules) {
  return fmt::format("the puzzle has rules that ninefold does not know: {}", rules);
}

void refuseRulesIn(std::string_view name, const Json& value, Entry& entry) {
  if (!entry.puzzle) return;
  if (const std::string rule = ruleIn(name, value, kRules); !rule.empty()) {
    entry =
        Entry::invalid(entry.source.line, unsupportedRules(withoutControls(rule.substr(0, 60))));
  } else if (const std::string cages = ruleIn(name, value, kCageRules);
             !cages.empty() && !entry.puzzle->layout->isKiller()) {
    entry = Entry::invalid(
        entry.source.line,
        inQuotes(cages) +
            " marks the puzzle as a killer, but it has no cages in a form that ninefold reads");
  } else if (const std::string layout = ruleIn(name, value, kLayoutRules);
             !layout.empty() && hasOnlyBoxes(*entry.puzzle->layout)) {
    entry = Entry::invalid(entry.source.line,
                           inQuotes(layout) + " marks the puzzle as a variant; give its --layout");
  }
}

Entry refusingOtherRules(Entry entry) {
  for (const auto& [name, text] : Metadata(entry.fields)) {
    const Json nested = text.find_first_of("[{") == 0 ? parseJsonOrNull(text) : Json();
    refuseRulesIn(name, nested.is_null() ? Json(text) : nested, entry);
  }
  return entry;
}

}  // namespace ninefold
