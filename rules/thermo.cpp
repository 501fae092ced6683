// Thermo: digits rise along a thermometer, from its bulb.
#include "rules/sequences.hpp"

namespace ninefold {
namespace {

void compileThermo(const Constraint& line, const Layout& layout, Primitives& primitives) {
  const auto rises = [](Fold::Memory& last, int digit, std::size_t) {
    return std::exchange(last[0], digit) < digit;
  };
  primitives.add(DistinctCells{line.cells});
  addSequence(line, {rises}, layout, primitives);
}

constexpr ConstraintKind kThermoKind{.name = "thermo",
                                     .noun = "thermometer",
                                     .fPuzzlesKey = "thermometer",
                                     .site = Site::kPath,
                                     .isOrdered = true,
                                     .glyph = Glyph::kThermometer,
                                     .compile = compileThermo,
                                     .complement = backwards};
constexpr std::array kThermoKinds{&kThermoKind};

}  // namespace

extern constexpr Rule kThermo{
    .name = "thermo",
    .noun = "thermo puzzle",
    .marks = "thermometers",
    .phrases = "thermo_rule",
    .aliases = "thermo",
    .words = "increas ascend greater larger smaller circle grey gray colo marked",
    .kinds = kThermoKinds,
    .percentMarked = 38,
    .longestLine = 6};

}  // namespace ninefold
