#pragma once

#include <cstdint>
#include <string>
#include <vector>

#include "grader/score.hpp"

namespace ninefold::tuning {

// One weight of a configuration, as something to fit.
struct Parameter {
  // The score is linear in those up to kHardest. The rest shape the scan time.
  enum class Kind : std::uint8_t { kGeneral, kEach, kHardest, kRate, kFullness, kPencil };

  Kind kind{};
  Technique technique{};
  int length = 0;                       // for one of `hardestByLength`
  double Weights::* general = nullptr;  // for one that belongs to no technique
  bool startsOrder = false;             // a `hardest` weight that may be below the one before it

  bool isLinear() const { return kind <= Kind::kHardest; }
  std::string name() const;

  double in(const Weights& weights) const;
  void set(Weights& weights, double value) const;

  // For a linear one, what it multiplies in a puzzle's score.
  double featureOf(const Effort& effort, const Weights& weights) const;
};

// Linear parameters come first, ending with the `hardest` weights from easiest to hardest. On a
// ladder for both kinds of puzzle, those of the cage techniques follow, in an order of their own.
// The first single's rate is not fitted, because scaling all rates is much like changing `scan`.
// Nor is `taper`: fitting it ranks puzzles no better.
std::vector<Parameter> parametersOf(const Config& config);

}  // namespace ninefold::tuning
