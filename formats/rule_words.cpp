#include "formats/rule_words.hpp"

#include <algorithm>
#include <array>

#include "rules/table.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

using Stems = std::span<const std::string_view>;

constexpr auto kUnknownRules = std::to_array<std::string_view>(
    {"antiqueen", "antidiagonal", "kenken", "calcudoku", "entropic", "fogofwar"});

// ninefold has these, but only from a format that says just where the houses are.
constexpr auto kHouses = std::to_array<std::string_view>(
    {"diagonal", "sudokux", "xsudoku", "jigsaw", "irregular", "windoku", "hypersudoku", "disjoint",
     "extraregion", "samurai"});

// The usual rules can be stated without any of these.
constexpr auto kHints = std::to_array<std::string_view>(
    {"adjacent", "neighbo", "touch",   "orthogonal", "apart",    "differby",  "difference",
     "ratio",    "product", "multipl", "dot",        "increas",  "ascend",    "greater",
     "larger",   "smaller", "outside", "between",    "knight",   "chess",     "clone",
     "circle",   "odd",     "even",    "shade",      "grey",     "gray",      "colo",
     "marked",   "sum",     "total",   "addup",      "diagonal", "skyscraper"});

// The first of the stems that starts at the start of a word. It may run on over several.
std::string_view stemIn(std::string_view text, Stems stems) {
  std::string letters;
  std::vector<std::size_t> starts;
  for (const std::string& word : wordsOf(text)) {
    starts.push_back(letters.size());
    if (word.starts_with("sudoku"))
      starts.push_back(letters.size() + std::string_view("sudoku").size());
    letters += word;
  }
  for (const std::size_t start : starts) {
    const std::string_view rest = std::string_view(letters).substr(start);
    for (const std::string_view stem : stems) {
      if (rest.starts_with(stem) && !rest.starts_with("arrowkey")) return stem;
    }
  }
  return {};
}

bool anyRuleLists(const Layout& layout, std::string_view Rule::* list, std::string_view stem) {
  return std::ranges::any_of(layout.kind().rules, [&](const Rule* rule) {
    return std::ranges::count(split(rule->*list, ' '), stem) > 0;
  });
}

// Whether the layout's own rules are stated with this word.
bool accountsFor(const Layout& layout, std::string_view hint) {
  const auto isAmong = [&](std::initializer_list<std::string_view> words) {
    return std::ranges::count(words, hint) > 0;
  };
  if (anyRuleLists(layout, &Rule::words, hint)) return true;
  if (isAmong({"diagonal", "marked"}) && layout.has(HouseKind::kDiagonal)) return true;
  return isAmong({"shade", "grey", "gray", "colo", "marked"}) &&
         (layout.has(HouseKind::kWindow) || layout.has(HouseKind::kColour));
}

}  // namespace

std::string unknownRuleIn(std::string_view words) {
  return std::string(stemIn(words, kUnknownRules));
}

const Rule* missingRuleIn(std::string_view words, const Layout& layout) {
  // Nearly all words name no rule, and this shows it in one look.
  static const auto kAliases = [] {
    std::vector<std::string_view> all;
    for (const Rule* rule : allRules())
      std::ranges::copy(split(rule->aliases, ' '), std::back_inserter(all));
    return all;
  }();
  if (stemIn(words, kAliases).empty()) return nullptr;

  // Where rules share an alias, it is likeliest to mean the one whose name it is.
  const Rule* likeliest = nullptr;
  for (const Rule* rule : allRules()) {
    std::vector<std::string_view> aliases = split(rule->aliases, ' ');
    std::erase_if(aliases, [&](std::string_view alias) {
      return anyRuleLists(layout, &Rule::aliases, alias) ||
             anyRuleLists(layout, &Rule::words, alias);
    });
    const std::string_view stem = stemIn(words, aliases);
    if (!stem.empty() &&
        (likeliest == nullptr || stem == fmt::format("{}", fmt::join(wordsOf(rule->name), ""))))
      likeliest = rule;
  }
  return likeliest;
}

std::string missingHousesIn(std::string_view words, const Layout& layout) {
  const std::string_view stem =
      layout.kind().features.any() || layout.hasSeveralGrids() ? "" : stemIn(words, kHouses);
  const bool isOtherDiagonal =
      stem == "diagonal" && (lowercase(words).find("diagonally") != std::string::npos ||
                             anyRuleLists(layout, &Rule::words, stem));
  return std::string(isOtherDiagonal ? "" : stem);
}

bool isKeyOfMissingRule(std::string_view key, const Layout& layout) {
  // A key of one's own in ipuz comes after an address.
  const std::vector<std::string> words = wordsOf(key.substr(key.find_last_of(":/") + 1));
  std::string letters;
  for (const std::string& word : words)
    letters += letters.empty() && (word == "is" || word == "has") ? "" : word;
  return !unknownRuleIn(letters).empty() || missingRuleIn(letters, layout) != nullptr ||
         !missingHousesIn(letters, layout).empty();
}

bool hintsAtRule(std::string_view prose, const Layout& layout) {
  std::vector<std::string_view> hints(kHints.begin(), kHints.end());
  std::erase_if(hints, [&](std::string_view hint) { return accountsFor(layout, hint); });
  return !stemIn(prose, hints).empty();
}

std::vector<std::string> wordsOf(std::string_view text) {
  std::vector<std::string> words;
  bool isInWord = false;
  bool followsSmallLetter = false;
  for (const char symbol : text) {
    const bool isCapital = symbol >= 'A' && symbol <= 'Z';
    const bool isSmall = symbol != upperCase(symbol);
    const bool belongs = isCapital || isSmall || isDigit(symbol);
    if (belongs && (!isInWord || (isCapital && followsSmallLetter))) words.emplace_back();
    if (belongs) words.back() += lowercase({&symbol, 1});
    isInWord = belongs;
    followsSmallLetter = isSmall;
  }
  return words;
}

}  // namespace ninefold
