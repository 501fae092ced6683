#include "common/layouts/names.hpp"

#include <filesystem>
#include <map>
#include <mutex>

#include <fmt/format.h>

#include "common/layouts/maps.hpp"
#include "common/layouts/shapes.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

using Rule = LayoutName::Rule;

constexpr std::array<std::string_view, 8> kRuleNames{"jigsaw",   "latin",  "diagonal",   "windoku",
                                                     "disjoint", "killer", kSamuraiName, "custom"};

std::vector<HouseShape> regionsNamed(const LayoutName& name) {
  std::vector<HouseShape> regions;
  const auto addIf = [&](bool isWanted, HouseKind kind) {
    if (isWanted) std::ranges::move(housesOfKind(kind, name.size), std::back_inserter(regions));
  };
  addIf(!name.rules.contains(Rule::kLatin), HouseKind::kBox);
  addIf(name.rules.contains(Rule::kDiagonal), HouseKind::kDiagonal);
  addIf(name.rules.contains(Rule::kWindoku), HouseKind::kWindow);
  addIf(name.rules.contains(Rule::kDisjoint), HouseKind::kColour);
  return regions;
}

}  // namespace

LayoutName LayoutName::parse(std::string_view text) {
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
  LayoutName name{*size};
  for (const std::string_view rule : std::span(parts).subspan(isSamurai ? 0 : 1)) {
    const auto offered = std::span(kRuleNames).first(indexOf(Rule::kCustom));
    name.rules.insert(rule == kRuleNames.back() ? Rule::kCustom
                                                : choiceNamed<Rule>("rule", rule, offered));
  }
  return name;
}

std::string LayoutName::text() const {
  if (size == 9 && rules == decltype(rules){Rule::kSamurai}) return std::string(kSamuraiName);
  std::string text = fmt::format("{0}x{0}", size);
  for (const Rule rule : rules) text.append("+").append(kRuleNames.at(indexOf(rule)));
  return text;
}

std::string LayoutName::fault() const {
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

SharedLayout layoutNamed(const LayoutName& name) {
  if (name.size == 9 && name.rules.empty()) return Layout::classic();
  const std::string text = name.text();
  if (const std::string fault = name.fault(); !fault.empty())
    throw Error(fmt::format("there is no layout {}: {}", text, fault));
  if (name.rules.contains(Rule::kSamurai)) return samuraiLayout();
  if (name.rules.contains(Rule::kKiller))
    throw Error(fmt::format("a {} puzzle needs its cages", text));
  if (!name.fixesRegions()) {
    throw Error(fmt::format(
        "a {} puzzle needs its regions; give its record, or a layout file to --layout", text));
  }
  static std::mutex mutex;
  static std::map<std::string, Layout> made;
  const std::lock_guard lock(mutex);
  auto known = made.find(text);
  if (known == made.end())
    known = made.try_emplace(text, text, Footprint(name.size), regionsNamed(name)).first;
  return {SharedLayout(), &known->second};
}

SharedLayout layoutNamed(std::string_view name) { return layoutNamed(LayoutName::parse(name)); }

const SharedLayout& samuraiLayout() {
  static const Footprint kFootprint(9, {{{0, 0}, "the top left grid"},
                                        {{0, 12}, "the top right grid"},
                                        {{6, 6}, "the centre grid"},
                                        {{12, 0}, "the bottom left grid"},
                                        {{12, 12}, "the bottom right grid"}});
  static const Layout kSamurai(std::string(kSamuraiName), kFootprint,
                               kFootprint.inEveryGrid(housesOfKind(HouseKind::kBox, 9)));
  static const SharedLayout kShared(SharedLayout(), &kSamurai);
  return kShared;
}

LayoutChoice LayoutChoice::of(const std::string& nameOrPath) {
  std::error_code ignored;
  if (nameOrPath.find_first_of("./") != std::string::npos ||
      (!isDigit(nameOrPath[0]) && nameOrPath != kSamuraiName &&
       std::filesystem::exists(nameOrPath, ignored))) {
    return {readLayoutFile(Input::open(nameOrPath))};
  }
  LayoutName name = LayoutName::parse(nameOrPath);
  const bool drawsJigsaws = name.rules.contains(Rule::kJigsaw) && name.fault().empty();
  const bool drawsCages = name.rules.contains(Rule::kKiller) && name.fault().empty();
  if (drawsCages) name.rules.erase(Rule::kKiller);
  if (drawsJigsaws) name.rules = name.rules.without(Rule::kJigsaw).with(Rule::kLatin);
  return {layoutNamed(name), drawsJigsaws, drawsCages};
}

std::string LayoutChoice::name() const {
  LayoutName own = LayoutName::parse(base->name());
  if (drawsJigsaws) own.rules = own.rules.without(Rule::kLatin).with(Rule::kJigsaw);
  if (drawsCages) own.rules.insert(Rule::kKiller);
  return own.text();
}

}  // namespace ninefold
