// Renban: a line holds a run of digits, in any order.
#include "rules/sequences.hpp"

namespace ninefold {
namespace {

void compileRenban(const Constraint& line, const Layout& layout, Primitives& primitives) {
  // A line that branches or loops is drawn through some cells again.
  Constraint once{line.kind, {}};
  for (const Cell cell : line.cells) {
    if (std::ranges::count(once.cells, cell) == 0) once.cells.push_back(cell);
  }
  const auto staysInRun = [&](Fold::Memory& memory, int digit, std::size_t place) {
    auto& [used, low, high] = memory;
    if (used / (1 << digit) % 2 == 1) return false;
    used += 1 << digit;
    low = place == 0 ? digit : std::min(low, digit);
    high = std::max(high, digit);
    return high - low < std::ssize(once.cells);
  };
  primitives.add(DistinctCells{once.cells});
  addSequence(once, {staysInRun}, layout, primitives);
}

constexpr ConstraintKind kRenbanKind{.name = "renban",
                                     .noun = "renban line",
                                     .fPuzzlesKey = "renban",
                                     .site = Site::kPath,
                                     .mayRevisit = true,
                                     .glyph = Glyph::kOutlinedLine,
                                     .compile = compileRenban};
constexpr std::array kRenbanKinds{&kRenbanKind};

}  // namespace

extern constexpr Rule kRenban{.name = "renban",
                              .noun = "renban puzzle",
                              .marks = "renban lines",
                              .phrases = "renban_rule",
                              .aliases = "renban",
                              .words = "consecutive grey gray colo marked",
                              .kinds = kRenbanKinds,
                              .percentMarked = 42};

}  // namespace ninefold
