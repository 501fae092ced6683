#include "formats/other_rules.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/exchange/exchange.hpp"
#include "rules/table.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

using Stems = std::span<const std::string_view>;

constexpr auto kRules = std::to_array<std::string_view>(
    {"antiknight", "antiking", "knightsmove", "kingsmove", "nonconsecutive", "consecutive",
     "thermo", "arrow", "littlekiller", "sandwich", "kropki", "palindrome", "whisper",
     "germanwhisper", "renban", "greaterthan", "lessthan", "inequalit", "kenken"});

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

// Empty unless the field names a rule or a house that the layout lacks.
std::string whyAnotherPuzzle(std::string_view name, const Json& value, const LayoutKind& layout) {
  if (const std::string unknown = ruleIn(name, value, kRules); !unknown.empty())
    return unsupportedRules(withoutControls(unknown.substr(0, 60)));
  for (const Rule* rule : allRules()) {
    const std::string said = ruleIn(name, value, rule->aliases);
    if (!said.empty() && std::ranges::count(layout.rules, rule) == 0)
      return fmt::format(
          "{} marks the puzzle as {}, but it has no {} in a form that ninefold reads",
          inQuotes(said), withArticle(rule->noun), rule->marks);
  }
  const std::string houses = ruleIn(name, value, kLayoutRules);
  if (houses.empty() || layout.features.any()) return "";
  return inQuotes(houses) + " marks the puzzle as a variant; give its --layout";
}

}  // namespace

std::string unsupportedRules(std::string_view rules) {
  return fmt::format("the puzzle has rules that ninefold does not know: {}", rules);
}

void refuseRulesIn(std::string_view name, const Json& value, Entry& entry) {
  if (!entry.puzzle) return;
  if (std::string cause = whyAnotherPuzzle(name, value, entry.puzzle->layout->kind());
      !cause.empty())
    entry = Entry::invalid(entry.source.line, std::move(cause));
}

Entry refusingOtherRules(Entry entry) {
  for (const auto& [name, text] : Metadata(entry.fields)) {
    const Json nested = text.find_first_of("[{") == 0 ? parseJsonOrNull(text) : Json();
    refuseRulesIn(name, nested.is_null() ? Json(text) : nested, entry);
  }
  return entry;
}

}  // namespace ninefold
