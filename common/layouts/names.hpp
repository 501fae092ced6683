#pragma once

#include <string>
#include <string_view>

#include "common/layout.hpp"

namespace ninefold {

// A parsed layout name, such as "9x9+diagonal" or "samurai".
struct LayoutName {
  enum class Rule : std::uint8_t {
    kJigsaw,
    kLatin,
    kDiagonal,
    kWindoku,
    kDisjoint,
    kKiller,
    kSamurai,
    kCustom
  };

  int size = 9;
  BitSet<Rule, std::uint32_t, 1> rules{};

  // Accepts any letter case and any order of rules. Throws Error if the name is malformed.
  static LayoutName parse(std::string_view text);
  std::string text() const;

  // Why these rules and this size do not go together, or nothing if they do.
  std::string fault() const;
  // False for a jigsaw or a user's own maps, which are known only by their regions.
  bool fixesRegions() const { return !rules.intersects({Rule::kJigsaw, Rule::kCustom}); }
};

// Throws Error if there is no such layout, or if the name alone does not give its regions and
// cages.
SharedLayout layoutNamed(const LayoutName& name);
SharedLayout layoutNamed(std::string_view name);

inline constexpr std::string_view kSamuraiName = "samurai";
inline constexpr std::size_t kSamuraiCells = 369;

// Five 9x9 grids. The one in the centre shares a corner box with each of the others.
const SharedLayout& samuraiLayout();

// What --layout asks for.
struct LayoutChoice {
  SharedLayout base = Layout::classic();
  // If set, each puzzle gets newly drawn jigsaw regions as well as the houses of `base`.
  bool drawsJigsaws = false;
  bool drawsCages = false;

  // A name, or else a layout file. Throws Error.
  static LayoutChoice of(const std::string& nameOrPath);
  std::string name() const;
};

}  // namespace ninefold
