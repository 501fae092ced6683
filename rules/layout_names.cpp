#include "rules/layout_names.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "rules/table.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// "custom" is read, but is not a choice.
[[noreturn]] void refuseWordOfName(std::string_view word) {
  const auto& features = LayoutKind::kFeatureNames;
  std::vector<std::string_view> offered(features.begin(), features.end() - 1);
  for (const Rule* rule : allRules()) offered.insert(offered.end() - 1, rule->name);
  throw Error(unknownName("rule", word, offered));
}

}  // namespace

LayoutKind parseLayoutName(std::string_view name) {
  const std::string lower = lowercase(trimmed(name));
  const std::vector<std::string_view> parts = split(lower, '+');
  const bool isSamurai = parts.front() == kSamuraiName;
  const std::vector<std::string_view> sides = split(isSamurai ? "9x9" : parts.front(), 'x');
  const std::optional<int> size = parseNumber<int>(sides.front());
  if (sides.size() != 2 || sides[0] != sides[1] || !size) {
    throw Error(
        fmt::format("{} is not a layout's name: that is samurai, or a size and any rules, as in "
                    "6x6 or 9x9+diagonal",
                    inQuotes(name)));
  }
  LayoutKind kind{*size};
  const auto words = std::span(parts).subspan(isSamurai ? 0 : 1);
  for (const Rule* rule : allRules()) {
    if (std::ranges::count(words, rule->name) > 0) kind.rules.push_back(rule);
  }
  const std::span features(LayoutKind::kFeatureNames);
  for (const std::string_view word : words) {
    if (const auto known = std::ranges::find(features, word); known != features.end()) {
      kind.features.insert(static_cast<LayoutKind::Feature>(known - features.begin()));
    } else if (std::ranges::count(kind.rules, word, &Rule::name) == 0) {
      refuseWordOfName(word);
    }
  }
  return kind;
}

}  // namespace ninefold
