#pragma once

#include <array>
#include <string>
#include <string_view>

#include "common/footprint.hpp"
#include "common/rule.hpp"

namespace ninefold {

// What a layout's name says, as in "9x9+diagonal" or "samurai+killer".
struct LayoutKind {
  // How its houses differ from those of one grid with boxes.
  enum class Feature : std::uint8_t { kJigsaw, kLatin, kDiagonal, kWindoku, kDisjoint, kCustom };
  using Features = BitSet<Feature, std::uint32_t, 1>;
  static constexpr std::array<std::string_view, 6> kFeatureNames{"jigsaw",  "latin",    "diagonal",
                                                                 "windoku", "disjoint", "custom"};

  int size = 9;
  Features features{};
  Rules rules{};
  Corners grids{};  // if there are several

  // The kind that has these regions, and no rule.
  static LayoutKind of(const Footprint& footprint, const std::vector<HouseShape>& regions);

  std::string name() const;
  bool has(Feature feature) const { return features.contains(feature); }
  bool isClassic() const { return *this == LayoutKind{}; }
  bool hasSeveralGrids() const { return !grids.empty(); }
  Footprint footprint() const { return Footprint(size, hasSeveralGrids() ? grids : Corners{{}}); }
  // The same houses, under these rules.
  LayoutKind withRules(Rules others) const { return {size, features, std::move(others), grids}; }
  bool hasSums() const;
  bool relatesCells() const;
  // False for a jigsaw or a user's own maps, which are known only by their regions.
  bool fixesRegions() const { return !features.intersects({Feature::kJigsaw, Feature::kCustom}); }

  // Why its size, features and rules do not go together, or nothing if they do.
  std::string fault() const;
  // Throws Error if there is a fault.
  void requireOffered() const;

  friend bool operator==(const LayoutKind&, const LayoutKind&) = default;
  // In the order of their names.
  friend bool operator<(const LayoutKind& one, const LayoutKind& other) {
    return one.name() < other.name();
  }
};

}  // namespace ninefold
