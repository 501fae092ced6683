#include "rules/constraints.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "common/layouts/named.hpp"
#include "rules/rays.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// Far past any value that can be met, and small enough that no total overflows.
constexpr int kLargestValue = 9999;

// Each line takes a while to compile.
constexpr std::ptrdiff_t kMostLines = 200;

bool areTouching(Cell one, Cell other, const Layout& layout) {
  return std::max(std::abs(layout.rowOf(one) - layout.rowOf(other)),
                  std::abs(layout.columnOf(one) - layout.columnOf(other))) == 1;
}

// Each of these gives what is wrong with a constraint at its site, or nothing.
std::string faultOfPath(const Constraint& line, const Layout& houses) {
  const std::vector<Cell>& cells = line.cells;
  if (cells.size() < 2 || std::ssize(cells) > houses.cellCount())
    return fmt::format("has {}, expected from 2 to {}", counted(std::ssize(cells), "cell"),
                       houses.cellCount());
  for (std::size_t at = 1; at < cells.size(); ++at) {
    if (!line.kind->mayRevisit && std::ranges::count(cells, cells[at]) > 1)
      return fmt::format("lists {} twice", houses.nameOf(cells[at]));
    if (!areTouching(cells[at - 1], cells[at], houses))
      return fmt::format("jumps from {} to {}", houses.nameOf(cells[at - 1]),
                         houses.nameOf(cells[at]));
  }
  return "";
}

std::string faultOfCorner(const Constraint& circle, const Layout& houses) {
  const auto touchesTheRest = [&](Cell one) {
    return std::ranges::count_if(circle.cells,
                                 [&](Cell other) { return areTouching(one, other, houses); }) == 3;
  };
  if (!std::ranges::all_of(circle.cells, touchesTheRest)) return "is not on a 2x2 square";
  const std::string digits = std::to_string(circle.value);
  if (digits.front() < '1' || digits.back() > '0' + houses.size() ||
      !std::ranges::is_sorted(digits))
    return fmt::format("needs up to four digits from 1 to {}", houses.size());
  return "";
}

std::string faultOfRay(const Constraint& clue, const Layout& houses) {
  if (rayOf(clue, houses)) return "";
  const Scope scope = clue.kind->scope;
  return fmt::format("does not list {}, in order from its clue",
                     scope == Scope::kDiagonal ? "a whole diagonal"
                     : scope == Scope::kFirstBox
                         ? "a row or column as far as the end of its first box"
                         : "a whole row or column");
}

// `number` counts among the constraints as they were given.
void requireFit(const Constraint& constraint, int number, const Layout& houses) {
  const auto& [kind, cells, value] = constraint;
  const auto name = [&, noun = kind->noun] { return fmt::format("{} {}", noun, number); };
  static const std::map<Site, std::size_t> kCounts{
      {Site::kCell, 1}, {Site::kEdge, 2}, {Site::kCorner, 4}, {Site::kEverywhere, 0}};
  if (cells.empty() && kind->site != Site::kEverywhere) throw Error(name() + " has no cells");
  if (!cells.empty() && static_cast<int>(std::ranges::max(cells)) >= houses.cellCount())
    throw Error(name() + " has a cell outside the grid");
  if (kCounts.contains(kind->site) && cells.size() != kCounts.at(kind->site))
    throw Error(fmt::format("{} has {}, expected {}", name(), counted(std::ssize(cells), "cell"),
                            kCounts.at(kind->site)));
  if (kind->site == Site::kEdge && !areNeighbours(cells[0], cells[1], houses))
    throw Error(fmt::format("{} joins {} and {}, which share no side", name(),
                            houses.nameOf(cells[0]), houses.nameOf(cells[1])));
  if (std::abs(value) > kLargestValue)
    throw Error(fmt::format("the {} of {} is past the limit of {}", kind->valueNoun, name(),
                            kLargestValue));
  if (kind->site == Site::kPath && number > kMostLines)
    throw Error(fmt::format("{} is past the limit of {} such lines", name(), kMostLines));
  const std::string fault = kind->site == Site::kPath      ? faultOfPath(constraint, houses)
                            : kind->site == Site::kCorner  ? faultOfCorner(constraint, houses)
                            : kind->site == Site::kOutside ? faultOfRay(constraint, houses)
                                                           : "";
  if (!fault.empty()) throw Error(name() + ' ' + fault);
}

void requireApart(const Layout& layout) {
  std::map<Site, PerCell<AnyCells, const Constraint*>> owners;
  for (const Constraint& constraint : layout.constraints()) {
    const Site site = constraint.kind->site;
    if (site != Site::kCell && site != Site::kCage && site != Site::kCorner) continue;
    // A corner is known by its first cell.
    for (const Cell cell :
         std::span(constraint.cells).first(site == Site::kCorner ? 1 : constraint.cells.size())) {
      const Constraint* const owner = std::exchange(owners[site][cell], &constraint);
      if (owner == &constraint)
        throw Error(
            fmt::format("{} lists {} twice", layout.nameOf(constraint), layout.nameOf(cell)));
      if (owner != nullptr) {
        throw Error(fmt::format("{} and {} overlap at {}", layout.nameOf(*owner),
                                layout.nameOf(constraint), layout.nameOf(cell)));
      }
    }
  }
}

}  // namespace

SharedLayout withConstraints(const SharedLayout& houses, Constraints constraints) {
  if (constraints.empty() && !houses->isConstrained()) return houses;
  if (constraints.empty())
    return houses->kind().fixesRegions() ? layoutNamed(houses->kind().withRules({}))
                                         : houses->with({}, {});
  const LayoutKind kind = houses->kind().withRules(rulesOf(constraints));
  kind.requireOffered();
  std::map<const ConstraintKind*, int> counts;
  for (const Constraint& constraint : constraints)
    requireFit(constraint, ++counts[constraint.kind], *houses);
  const SharedLayout layout = houses->with(kind.rules, std::move(constraints));
  requireApart(*layout);
  // A mark that is given twice is one mark.
  constraints = layout->constraints();
  constraints.erase(std::unique(constraints.begin(), constraints.end()), constraints.end());
  return constraints.size() == layout->constraints().size() ? layout
                                                            : houses->with(kind.rules, constraints);
}

}  // namespace ninefold
