#include "common/layout_kind.hpp"

#include <fmt/format.h>

#include "common/layout.hpp"
#include "common/layouts/shapes.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::array<std::string_view, 8> kRuleNames{"jigsaw",   "latin",  "diagonal",   "windoku",
                                                     "disjoint", "killer", kSamuraiName, "custom"};

}  // namespace

LayoutKind LayoutKind::parse(std::string_view text) {
  const std::string lower = lowercase(trimmed(text));
  const std::vector<std::string_view> parts = split(lower, '+');
  const bool isSamurai = parts.front() == kSamuraiName;
  const std::vector<std::string_view> sides = split(isSamurai ? "9x9" : parts.front(), 'x');
  const std::optional<int> size = parseNumber<int>(sides.front());
  if (sides.size() != 2 || sides[0] != sides[1] || !size) {
    throw Error(
        fmt::format("{} is not a layout's name: that is samurai, or a size and any rules, as in "
                    "6x6 or 9x9+diagonal",
                    inQuotes(text)));
  }
  LayoutKind name{*size};
  for (const std::string_view rule : std::span(parts).subspan(isSamurai ? 0 : 1)) {
    const auto offered = std::span(kRuleNames).first(indexOf(Rule::kCustom));
    name.rules.insert(rule == kRuleNames.back() ? Rule::kCustom
                                                : choiceNamed<Rule>("rule", rule, offered));
  }
  return name;
}

std::string LayoutKind::text() const {
  if (size == 9 && rules == decltype(rules){Rule::kSamurai}) return std::string(kSamuraiName);
  std::string text = fmt::format("{0}x{0}", size);
  for (const Rule rule : rules) text.append("+").append(kRuleNames.at(indexOf(rule)));
  return text;
}

std::string LayoutKind::fault() const {
  using enum Rule;
  if (size < kSmallestSize || size > kLargestSize)
    return fmt::format("sizes run from {0}x{0} to {1}x{1}", kSmallestSize, kLargestSize);
  if (rules.contains(kSamurai))
    return size == 9 && rules.size() == 1
               ? ""
               : "a samurai has plain 9x9 grids, and takes no other rule";
  if (rules.contains(kKiller)) {
    if (size > kLargestRuleSize || !boxSizeOf(size)) return "killers are 4x4, 6x6, 8x8 or 9x9";
    if ((rules - decltype(rules){kKiller, kDiagonal, kJigsaw}).any())
      return "+killer combines only with +diagonal and +jigsaw";
  }
  if (rules.contains(kCustom)) return rules.size() == 1 ? "" : "+custom takes no other rule";
  if (rules.containsAll({kJigsaw, kLatin}))
    return "a jigsaw has regions and a Latin square has none";
  if (rules.intersects({kJigsaw, kLatin})) {
    return rules.intersects({kWindoku, kDisjoint})
               ? "+windoku and +disjoint need boxes; +jigsaw and +latin combine only with +diagonal"
               : "";
  }
  if (!boxSizeOf(size)) {
    return "boxes are offered at 4x4, 6x6, 8x8, 9x9, 12x12, 16x16 and 25x25; add +jigsaw or +latin";
  }
  return rules.contains(kWindoku) && size != 9 ? "+windoku is only for 9x9" : "";
}

}  // namespace ninefold
