#include "rules/constraints.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "common/layouts/regions.hpp"
#include "rules/neighbours.hpp"
#include "support/error.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// Far past any value that can be met, and small enough that no total overflows.
constexpr int kLargestValue = 9999;

// `number` counts among the constraints as they were given.
void requireFit(const Constraint& constraint, int number, const Layout& houses) {
  const auto& [kind, cells, value] = constraint;
  const auto name = [&, noun = kind->noun] { return fmt::format("{} {}", noun, number); };
  const std::map<Site, std::size_t> counts{
      {Site::kCell, 1}, {Site::kEdge, 2}, {Site::kEverywhere, 0}};
  if (cells.empty() && kind->site != Site::kEverywhere) throw Error(name() + " has no cells");
  if (!cells.empty() && static_cast<int>(std::ranges::max(cells)) >= houses.cellCount())
    throw Error(name() + " has a cell outside the grid");
  if (counts.contains(kind->site) && cells.size() != counts.at(kind->site))
    throw Error(fmt::format("{} has {}, expected {}", name(), counted(std::ssize(cells), "cell"),
                            counts.at(kind->site)));
  if (kind->site == Site::kEdge && !areNeighbours(cells[0], cells[1], houses))
    throw Error(fmt::format("{} joins {} and {}, which share no side", name(),
                            houses.nameOf(cells[0]), houses.nameOf(cells[1])));
  if (std::abs(value) > kLargestValue)
    throw Error(fmt::format("the {} of {} is past the limit of {}", kind->valueNoun, name(),
                            kLargestValue));
}

void requireApart(const Layout& layout) {
  std::map<Site, PerCell<NarrowCells, const Constraint*>> owners;
  for (const Constraint& constraint : layout.constraints()) {
    if (constraint.kind->site != Site::kCell && constraint.kind->site != Site::kCage) continue;
    for (const Cell cell : constraint.cells) {
      const Constraint* const owner =
          std::exchange(owners[constraint.kind->site][cell], &constraint);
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
  if (constraints.empty())
    return houses->isConstrained() ? layoutWithRegions(houses->size(), regionsOf(*houses)) : houses;
  const LayoutKind kind{houses->size(), houses->kind().features, rulesOf(constraints)};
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
