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
  for (const Rule* rule : allRules()) offered.push_back(rule->name);
  throw Error(unknownName("rule", word, offered));
}

[[noreturn]] void refuseName(std::string_view name) {
  std::vector<std::string> shapes;
  for (const NamedOverlap& overlap : namedOverlaps()) shapes.emplace_back(overlap.name);
  throw Error(
      fmt::format("{} is not a layout's name: that is a size or a shape, and any rules, as in 6x6 "
                  "or 9x9+diagonal; the shapes are {}",
                  inQuotes(name), listed(shapes)));
}

const Footprint* overlapNamed(std::string_view word) {
  const auto found = std::ranges::find(namedOverlaps(), word, &NamedOverlap::name);
  return found == namedOverlaps().end() ? nullptr : &found->footprint;
}

// Such as "r1c7".
std::optional<Place> cornerNamed(std::string_view word) {
  if (!word.starts_with('r')) return std::nullopt;
  const std::vector<std::string_view> numbers = split(word.substr(1), 'c');
  const auto row = parseNumber<std::uint16_t>(numbers.front());
  const auto column = parseNumber<std::uint16_t>(numbers.back());
  return numbers.size() == 2 && row && column ? std::optional(Place{*row - 1, *column - 1})
                                              : std::nullopt;
}

}  // namespace

LayoutKind parseLayoutName(std::string_view name) {
  const std::string lower = lowercase(trimmed(name));
  const std::vector<std::string_view> parts = split(lower, '+');
  LayoutKind kind;
  const std::vector<std::string_view> sides = split(parts.front(), 'x');
  if (const std::optional<int> size = parseNumber<int>(sides.front());
      size && sides.size() == 2 && sides[0] == sides[1]) {
    kind.size = *size;
  } else if (overlapNamed(parts.front()) == nullptr) {
    refuseName(name);
  }

  const auto words = std::span(parts).subspan(overlapNamed(parts.front()) == nullptr ? 1 : 0);
  for (const Rule* rule : allRules()) {
    if (std::ranges::count(words, rule->name) > 0) kind.rules.push_back(rule);
  }
  const std::span features(LayoutKind::kFeatureNames);
  for (const std::string_view word : words) {
    if (const auto known = std::ranges::find(features, word); known != features.end()) {
      kind.features.insert(static_cast<LayoutKind::Feature>(known - features.begin()));
    } else if (const Footprint* overlap = overlapNamed(word)) {
      kind.grids.insert(kind.grids.end(), overlap->grids().begin(), overlap->grids().end());
    } else if (const std::optional<Place> corner = cornerNamed(word)) {
      kind.grids.push_back(*corner);
    } else if (std::ranges::count(kind.rules, word, &Rule::name) == 0) {
      refuseWordOfName(word);
    }
  }
  kind.grids = kind.grids.size() > 1 ? normalised(kind.grids) : Corners();
  return kind;
}

}  // namespace ninefold
