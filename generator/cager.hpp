#pragma once

#include <functional>
#include <optional>

#include "generator/cage_map.hpp"
#include "generator/target.hpp"

namespace ninefold {

// Makes a puzzle from a full grid: draws cages and any starter digits, then changes a few at a time
// until they have one solution and the right difficulty.
class Cager {
 public:
  // Nothing if no rule of the recipe has cages. Throws Error if it also says where clues go.
  static std::optional<Cager> of(const Recipe& recipe, const Config& config);

  struct Attempt {
    CageMap map;
    Puzzle puzzle{};
    Verdict verdict{};
    AnyCells ambiguous{};  // where a second solution differs

    double distance() const;
  };

  // The nearest that it came. With no `target`, any puzzle with one solution will do.
  Attempt cage(const Puzzle& full, const Target* target, Random& random,
               const std::function<bool()>& shouldStop) const;

 private:
  Cager(const Rule& rule, const Recipe& recipe, const Config& config);

  std::optional<CageMap> redrawn(const Attempt& from, Random& random) const;
  Grid changedStarters(const Attempt& from, const Puzzle& full, Random& random) const;

  const ConstraintKind* kind_;
  Symmetry symmetry_;
  Range<int> clueCount_{0, 0};
  bool allowsLoneCells_ = false;
};

}  // namespace ninefold
