#pragma once

#include <string>
#include <string_view>

#include "common/types.hpp"

namespace ninefold {

// A parsed layout name, such as "9x9+diagonal" or "samurai".
struct LayoutKind {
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
  static LayoutKind parse(std::string_view text);
  std::string text() const;

  // Why these rules and this size do not go together, or nothing if they do.
  std::string fault() const;
  // False for a jigsaw or a user's own maps, which are known only by their regions.
  bool fixesRegions() const { return !rules.intersects({Rule::kJigsaw, Rule::kCustom}); }
};

inline constexpr std::string_view kSamuraiName = "samurai";

}  // namespace ninefold
