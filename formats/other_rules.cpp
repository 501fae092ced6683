#include "formats/other_rules.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/exchange/exchange.hpp"
#include "formats/json/json_cages.hpp"
#include "formats/rule_words.hpp"
#include "rules/table.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kLongestUncheckedRule = 600;

// Ordinary words, which are f-puzzles' or SudokuPad's rules only where they list marks on the grid.
constexpr auto kKeysOfMarks = std::to_array<std::string_view>(
    {"odd", "even", "difference", "ratio", "minimum", "maximum", "quadruple", "skyscraper", "clone",
     "line", "lines", "overlays", "underlays", "circle", "circles", "rectangle", "dots"});

// What a field's text is, going by the last word of its name.
enum class Speech : std::uint8_t { kNone, kKind, kRules, kRemarks, kTitle };

Speech speechOf(std::string_view name) {
  const std::vector<std::string> words = wordsOf(name);
  const auto endsWith = [&](std::initializer_list<std::string_view> ends) {
    return !words.empty() && std::ranges::any_of(ends, [&](std::string_view end) {
      return words.back().ends_with(end) || words.back().ends_with(std::string(end) + 's');
    });
  };
  if (name == kUncheckedRule) return Speech::kNone;
  if (endsWith({"rule", "ruleset", "constraint"}) || lowercase(name).starts_with("rules"))
    return Speech::kRules;
  if (endsWith({"variant", "variation", "type", "kind", "mode", "category", "genre", "link"}))
    return Speech::kKind;
  if (endsWith({"instruction", "description", "intro", "note", "comment"})) return Speech::kRemarks;
  return endsWith({"title", "name", "heading", "tag"}) ? Speech::kTitle : Speech::kNone;
}

bool isOff(const Json& value) {
  const std::string text = value.is_string() ? lowercase(trimmed(value.get<std::string>())) : "";
  return isUnset(value) || value == 0 ||
         std::ranges::count(std::array{"false", "no", "none", "0", "[]", "{}"}, text) > 0;
}

// Why a puzzle of which these words are said is another than it seems. Empty if they name no rule.
// A key is quoted as it stands.
std::string ruleNamedBy(std::string_view words, bool isKey, const Layout& layout) {
  const auto named = [&](std::string_view stem) { return isKey ? words : stem; };
  if (const std::string unknown = unknownRuleIn(words); !unknown.empty())
    return unsupportedRules(withoutControls(named(unknown).substr(0, 60)));
  const Rule* rule = missingRuleIn(words, layout);
  if (rule != nullptr && rule->site() == Site::kEverywhere)
    return fmt::format("{} marks the puzzle as {}; give its --layout, with +{}",
                       inQuotes(named(rule->name)), withArticle(rule->noun), rule->name);
  if (rule != nullptr)
    return fmt::format("{} marks the puzzle as {}, but it has no {} in a form that ninefold reads",
                       inQuotes(named(rule->name)), withArticle(rule->noun), rule->marks);
  const std::string houses = missingHousesIn(words, layout);
  return houses.empty()
             ? ""
             : inQuotes(named(houses)) + " marks the puzzle as a variant; give its --layout";
}

// Empty unless the field is itself a rule that the layout lacks.
std::string ruleGivenBy(std::string_view name, const Json& value, const Layout& layout) {
  if (isKeyOfMissingRule(name, layout)) {
    const std::string cause = ruleNamedBy(name, true, layout);
    return cause.empty() ? unsupportedRules(inQuotes(name)) : cause;
  }
  if (lowercase(name) == "regions" && layout.kind().features.empty() && !layout.hasSeveralGrids())
    return inQuotes(name) + " marks the puzzle as a variant; give its --layout";
  if (!layout.hasSums() && isListOfCages(name, value)) return ruleNamedBy("cages", true, layout);
  const bool listsMarks = value.is_array() && (value.front().is_structured() ||
                                               value.front().is_string() || value.size() > 1);
  return listsMarks && std::ranges::count(kKeysOfMarks, lowercase(name)) > 0
             ? unsupportedRules(inQuotes(name))
             : "";
}

void keepAsUnchecked(std::string_view words, Entry& entry) {
  if (!valueOf(entry.fields, kUncheckedRule).empty()) return;
  std::string kept;
  const std::u32string characters = charactersOf(trimmed(words));
  for (const char32_t character : characters.substr(0, kLongestUncheckedRule - 1))
    kept += isControl(character) ? " " : utf8Of(character);
  entry.addField(kUncheckedRule, kept + (characters.size() < kLongestUncheckedRule ? "" : "…"));
}

// Empty unless the text is certain to mean a rule.
std::string weighWords(Speech speech, const std::string& text, Entry& entry) {
  if (speech == Speech::kNone) return "";
  const Layout& layout = *entry.puzzle->layout;
  std::string cause = ruleNamedBy(text, false, layout);
  if (!cause.empty() && speech <= Speech::kRules) return cause;
  // "A killer" is only a title, where "Killer Sudoku" is a kind.
  const bool isLikely = speech == Speech::kRules ? hintsAtRule(text, layout)
                        : speech == Speech::kTitle
                            ? !cause.empty() && lowercase(text).find("sudoku") != std::string::npos
                            : !cause.empty();
  if (isLikely) keepAsUnchecked(text, entry);
  return "";
}

// Empty unless the field, at some depth, is certain to give a rule.
std::string weighField(std::string_view name, const Json& value, Entry& entry) {
  if (isOff(value)) return "";
  if (std::string cause = ruleGivenBy(name, value, *entry.puzzle->layout); !cause.empty())
    return cause;
  if (value.is_string()) return weighWords(speechOf(name), value.get<std::string>(), entry);
  if (!value.is_structured()) return "";
  for (const auto& [inner, member] : value.items()) {
    if (std::string cause = weighField(value.is_array() ? name : inner, member, entry);
        !cause.empty())
      return cause;
  }
  return "";
}

bool isStyled(const Json& cell) {
  if (cell.is_array()) return std::any_of(cell.begin(), cell.end(), isStyled);
  return std::ranges::any_of(
      std::array{"c", "color", "colour", "background", "shaded", "style", "shape", "parity"},
      [&](const char* key) {
        // Under "c", a number is a column.
        return cell.contains(key) && !isOff(cell[key]) && !cell[key].is_number() &&
               std::ranges::count(std::array{"#ffffff", "#fff", "white"},
                                  lowercase(stringAt(cell, key))) == 0;
      });
}

}  // namespace

std::string unsupportedRules(std::string_view rules) {
  return fmt::format("the puzzle has rules that ninefold does not know: {}", rules);
}

void refuseRulesIn(std::string_view name, const Json& value, Entry& entry) {
  if (!entry.puzzle) return;
  if (std::string cause = weighField(name, value, entry); !cause.empty())
    entry = Entry::invalid(entry.source.line, std::move(cause));
}

Entry refusingOtherRules(Entry entry) {
  for (const auto& [name, text] : Metadata(entry.fields)) {
    const Json nested = text.find_first_of("[{") == 0 ? parseJsonOrNull(text) : Json();
    refuseRulesIn(name, nested.is_null() ? Json(text) : nested, entry);
  }
  return entry;
}

void suspectRule(std::string_view words, Entry& entry) {
  if (!entry.puzzle) return;
  const auto own = std::ranges::find(entry.fields, Speech::kRules,
                                     [](const Field& field) { return speechOf(field.name); });
  keepAsUnchecked(own == entry.fields.end() || own->value.empty() ? std::string(words) : own->value,
                  entry);
}

void suspectStyles(const Json& cells, Entry& entry) {
  constexpr std::string_view kWords =
      "Some cells are shaded or marked in the source, which may stand for a rule.";
  if (!entry.puzzle || !isStyled(cells)) return;
  const Layout& layout = *entry.puzzle->layout;
  if (hintsAtRule("shaded", layout) && !layout.has(HouseKind::kJigsaw) &&
      !layout.has(HouseKind::kDiagonal))
    suspectRule(kWords, entry);
}

}  // namespace ninefold
