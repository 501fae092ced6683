#include "tuning/parameters.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

namespace ninefold::tuning {
namespace {

using Kind = Parameter::Kind;

// `SomeWeights` is Weights, with or without const.
template <class SomeWeights>
auto& weightOf(const Parameter& parameter, SomeWeights& weights) {
  auto& own = weights.techniques[parameter.technique];
  if (parameter.length > 0) return own.hardestByLength.at(parameter.length);
  const std::array byKind{&weights.base, &weights.scan, &weights.stall, &weights.guess, &own.each,
                          &own.hardest,  &own.rate,     &own.fullness,  &weights.pencil};
  return *byKind.at(indexOf(parameter.kind));
}

}  // namespace

std::string Parameter::name() const {
  constexpr std::array<std::string_view, 9> kKeys{"base",    "scan", "stall",    "guess", "each",
                                                  "hardest", "rate", "fullness", "pencil"};
  const std::string_view key = kKeys.at(indexOf(kind));
  if (kind < Kind::kEach || kind == Kind::kPencil) return std::string(key);
  if (length > 0) return fmt::format("{}.hardest_by_length.{}", nameOf(technique), length);
  return fmt::format("{}.{}", nameOf(technique), key);
}

double Parameter::in(const Weights& weights) const { return weightOf(*this, weights); }

void Parameter::set(Weights& weights, double value) const {
  if (kind == Kind::kRate) value = std::clamp(value, 10 * kSlowestRate, kFastestRate);
  if (kind == Kind::kFullness) value = std::min(value, kLargestFullness);
  if (kind == Kind::kPencil) value = std::min(value, kLargestPencil);
  weightOf(*this, weights) = std::clamp(value, 0.0, kLargestWeight);
}

double Parameter::featureOf(const Effort& effort, const Weights& weights) const {
  if (kind == Kind::kBase) return 1;
  if (kind == Kind::kScan) return effort.scan.time;
  if (kind == Kind::kStall) return effort.scan.stallShare;
  if (kind == Kind::kGuess) return effort.guesses;
  if (kind == Kind::kEach) return effort.emptyShares[technique];
  if (kind != Kind::kHardest || effort.hardest != technique) return 0;
  const std::map<int, double>& byLength = weights.techniques[technique].hardestByLength;
  const auto above = byLength.upper_bound(effort.hardestLength);
  return length == (above == byLength.begin() ? 0 : std::prev(above)->first) ? 1 : 0;
}

std::vector<Parameter> parametersOf(const Config& config) {
  std::vector<Parameter> parameters{{Kind::kBase}, {Kind::kScan}, {Kind::kStall}, {Kind::kGuess}};
  Ladder rungs = config.activeLadder();
  for (const Technique rung : rungs) parameters.push_back({Kind::kEach, rung});
  rungs.push_back(Technique::kGuess);
  for (const Technique rung : rungs) {
    parameters.push_back({Kind::kHardest, rung});
    for (const auto& [length, weight] : config.weights.techniques[rung].hardestByLength) {
      parameters.push_back({Kind::kHardest, rung, length});
    }
  }
  bool setsUnit = true;
  for (const Technique rung : rungs) {
    if (config.weights.techniques[rung].rate <= 0) continue;
    if (!std::exchange(setsUnit, false)) parameters.push_back({Kind::kRate, rung});
    parameters.push_back({Kind::kFullness, rung});
    if (rung == Technique::kNakedSingle) parameters.push_back({Kind::kPencil});
  }
  return parameters;
}

}  // namespace ninefold::tuning
