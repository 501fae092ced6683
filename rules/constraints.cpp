#include "rules/constraints.hpp"

#include <algorithm>
#include <map>
#include <utility>

#include <fmt/format.h>

#include "common/layouts/regions.hpp"
#include "support/error.hpp"

namespace ninefold {
namespace {

// Far past any value that can be met, and small enough that no total overflows.
constexpr int kLargestValue = 9999;

// `number` counts among the constraints as they were given.
void requireFit(const Constraint& constraint, int number, const Layout& houses) {
  const auto& [kind, cells, value] = constraint;
  const auto name = [&, noun = kind->noun] { return fmt::format("{} {}", noun, number); };
  if (cells.empty()) throw Error(name() + " has no cells");
  if (static_cast<int>(std::ranges::max(cells)) >= houses.cellCount())
    throw Error(name() + " has a cell outside the grid");
  if (kind->site == Site::kCell && cells.size() > 1)
    throw Error(fmt::format("{} has {} cells, expected 1", name(), cells.size()));
  if (std::abs(value) > kLargestValue)
    throw Error(fmt::format("the {} of {} is past the limit of {}", kind->valueNoun, name(),
                            kLargestValue));
}

void requireApart(const Layout& layout) {
  std::map<Site, PerCell<NarrowCells, const Constraint*>> owners;
  for (const Constraint& constraint : layout.constraints()) {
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
  SharedLayout layout = houses->with(kind.rules, std::move(constraints));
  requireApart(*layout);
  return layout;
}

}  // namespace ninefold
