// How a Notation tells which grids that overlap some symbols are for.
#include <algorithm>

#include <fmt/format.h>

#include "common/solver/solver.hpp"
#include "formats/notation.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// Nothing unless the symbols cover the footprint's whole rectangle, with no digit in a hole.
std::optional<std::string> withoutHoles(std::string_view symbols, const Footprint& footprint) {
  if (std::ssize(symbols) != std::ptrdiff_t{footprint.width()} * footprint.height())
    return std::nullopt;
  std::string cells;
  int at = 0;
  for (const char symbol : symbols) {
    const auto [row, column] = std::div(at++, footprint.width());
    const bool isCell = footprint.cellAt({row, column}).has_value();
    if (!isCell && digitOf(symbol) != kBlank) return std::nullopt;
    if (isCell) cells += symbol;
  }
  return cells;
}

// Lower is likelier. The wrong shape puts clues in the wrong houses, and then they nearly always
// clash.
int doubtOf(const Entry& entry) {
  constexpr std::int64_t kPatience = 2000;
  if (!entry.puzzle) return std::numeric_limits<int>::max();
  const Layout& layout = *entry.puzzle->layout;
  int clashes = 0;
  for (const House house : layout.houses()) {
    DigitSet held;
    for (const Cell cell : layout.shapeOf(house).cells) {
      clashes += held.without(kBlank).contains(entry.puzzle->clues[cell]) ? 1 : 0;
      held.insert(entry.puzzle->clues[cell]);
    }
  }
  return clashes > 0 || solve(*entry.puzzle, 2, {.patience = kPatience}).count != 1 ? 1 + clashes
                                                                                    : 0;
}

}  // namespace

std::vector<const Footprint*> Notation::overlaps() const {
  if (isLayoutGiven_) {
    if (layout_ && layout_->hasSeveralGrids()) return {&layout_->footprint()};
    return {};
  }
  std::vector<const Footprint*> all;
  for (const NamedOverlap& overlap : namedOverlaps()) all.push_back(&overlap.footprint);
  return all;
}

std::vector<Notation::Reading> Notation::readingsOf(std::string_view symbols) const {
  const bool fitsOwn = symbols.size() == cellCount();
  if ((!isLayoutGiven_ && hasLetters_ && !fitsSize(symbols, kLargestRuleSize)) ||
      (fitsOwn && isLayoutGiven_))
    return {};
  std::vector<Reading> readings;
  for (const Footprint* footprint : overlaps()) {
    // A few cells too many or too few are a slip, unless they make some other puzzle.
    const int gap = std::abs(static_cast<int>(symbols.size()) - footprint->cellCount());
    if (gap <= (fitsOwn ? 0 : footprint->cellCount() / 60)) {
      readings.push_back({footprint, std::string(symbols)});
    } else if (std::optional<std::string> cells = withoutHoles(symbols, *footprint)) {
      readings.push_back({footprint, std::move(*cells)});
    }
  }
  if (fitsOwn && !readings.empty())
    readings.insert(readings.begin(), {nullptr, std::string(symbols)});
  return readings;
}

Entry Notation::parseLikeliest(std::span<const Reading> readings, std::int64_t line) const {
  std::vector<std::string> names;
  Entry likeliest;
  int least = std::numeric_limits<int>::max();
  for (const auto& [footprint, cells] : readings) {
    Entry entry = footprint == nullptr || isLayoutGiven_
                      ? parseAsOwn(cells, line)
                      : Notation(layoutNamed(kindOf(*footprint))).parseAsOwn(cells, line);
    if (readings.size() == 1) return entry;
    const int doubt = doubtOf(entry);
    if (doubt < least) names.clear();
    if (doubt <= least && entry.puzzle) names.push_back(entry.puzzle->layout->name());
    if (doubt < least || (!likeliest.puzzle && likeliest.error.empty()))
      likeliest = std::move(entry);
    least = std::min(least, doubt);
  }
  if (names.size() <= 1) return likeliest;

  const std::string doubt = fmt::format("the cells fit {} alike", listed(names));
  // Programs have come to count on a samurai or a lone grid here.
  const LayoutKind& kind = likeliest.puzzle.value().layout->kind();
  if (kind.hasSeveralGrids() && kind != kindOf(samuraiFootprint()))
    return Entry::invalid(line, doubt + "; give --layout");
  warn(line, fmt::format("{}, and are read as {}; give --layout to choose", doubt, names.front()));
  return likeliest;
}

}  // namespace ninefold
