#include "tuning/parameters.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include <fmt/format.h>

namespace ninefold::tuning {
namespace {

using Kind = Parameter::Kind;

// Its place among a technique's own weights.
std::size_t ownIndexOf(const Parameter& parameter) {
  return indexOf(parameter.kind) - indexOf(Kind::kEach);
}

// `SomeWeights` is Weights, with or without const.
template <class SomeWeights>
auto& weightOf(const Parameter& parameter, SomeWeights& weights) {
  if (parameter.general != nullptr) return weights.*parameter.general;
  auto& own = weights.techniques[parameter.technique];
  if (parameter.length > 0) return own.hardestByLength.at(parameter.length);
  return *std::array{&own.each, &own.hardest, &own.rate, &own.fullness}.at(ownIndexOf(parameter));
}

}  // namespace

std::string Parameter::name() const {
  if (general != nullptr) return std::string(generalWeight(general).name);
  if (length > 0) return fmt::format("{}.hardest_by_length.{}", nameOf(technique), length);
  return fmt::format("{}.{}", nameOf(technique),
                     std::array{"each", "hardest", "rate", "fullness"}.at(ownIndexOf(*this)));
}

double Parameter::in(const Weights& weights) const { return weightOf(*this, weights); }

void Parameter::set(Weights& weights, double value) const {
  if (kind == Kind::kRate) value = std::clamp(value, 10 * kSlowestRate, kFastestRate);
  if (kind == Kind::kFullness) value = std::min(value, kLargestFullness);
  if (kind == Kind::kPencil) value = std::min(value, kLargestPencil);
  weightOf(*this, weights) = std::clamp(value, 0.0, kLargestWeight);
}

double Parameter::featureOf(const Effort& effort, const Weights& weights) const {
  if (general == &Weights::base) return 1;
  if (general == &Weights::guess) return effort.guesses;
  if (kind == Kind::kGeneral) {
    const auto factors = factorsOf(effort.scan, weights);
    return std::ranges::find(factors, general, &Factor::weight)->measure;
  }
  if (kind == Kind::kEach) return effort.emptyShares[technique];
  if (kind != Kind::kHardest || effort.hardest != technique) return 0;
  const std::map<int, double>& byLength = weights.techniques[technique].hardestByLength;
  const auto above = byLength.upper_bound(effort.hardestLength);
  return length == (above == byLength.begin() ? 0 : std::prev(above)->first) ? 1 : 0;
}

std::vector<Parameter> parametersOf(const Config& config) {
  std::vector<Parameter> parameters{{.kind = Kind::kGeneral, .general = &Weights::base}};
  for (const Factor& factor : factorsOf({}, config.weights))
    parameters.push_back({.kind = Kind::kGeneral, .general = factor.weight});
  parameters.push_back({.kind = Kind::kGeneral, .general = &Weights::guess});
  Ladder rungs = config.activeLadder();
  for (const Technique rung : rungs) parameters.push_back({Kind::kEach, rung});
  std::erase_if(rungs, needsRelations);  // they add nothing for being the hardest
  rungs.push_back(Technique::kGuess);
  const bool isForSums = config.ladder == config.masterLadder.filtered(true);
  const auto apart = std::ranges::stable_partition(
      rungs, [&](Technique rung) { return isForSums || !needsSums(rung); });
  for (const Technique rung : rungs) {
    parameters.push_back({.kind = Kind::kHardest,
                          .technique = rung,
                          .startsOrder = !apart.empty() && rung == apart.front()});
    for (const auto& [length, weight] : config.weights.techniques[rung].hardestByLength) {
      parameters.push_back({Kind::kHardest, rung, length});
    }
  }
  bool setsUnit = true;
  for (const Technique rung : rungs) {
    if (config.weights.techniques[rung].rate <= 0) continue;
    if (!std::exchange(setsUnit, false)) parameters.push_back({Kind::kRate, rung});
    parameters.push_back({Kind::kFullness, rung});
    if (rung == Technique::kNakedSingle)
      parameters.push_back({.kind = Kind::kPencil, .general = &Weights::pencil});
  }
  return parameters;
}

}  // namespace ninefold::tuning
