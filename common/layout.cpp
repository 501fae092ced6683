#include "common/layout.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include <fmt/format.h>

#include "common/layouts/maps.hpp"
#include "common/layouts/shapes.hpp"
#include "support/error.hpp"

namespace ninefold {

Layout::Layout(Footprint footprint, const std::vector<HouseShape>& regions, Rules rules,
               Constraints constraints)
    : footprint_(std::move(footprint)),
      kind_(LayoutKind::of(footprint_, regions)),
      constraints_(std::move(constraints)),
      housesOfCell_(static_cast<std::size_t>(cellCount())) {
  kind_.rules = std::move(rules);
  name_ = kind_.name();
  isClassic_ = kind_.isClassic() && !isConstrained();
  for (const Digit digit : digits()) allDigits_.insert(digit);
  for (const HouseKind kind : {HouseKind::kRow, HouseKind::kColumn})
    std::ranges::move(footprint_.inEveryGrid(housesOfKind(kind, size())),
                      std::back_inserter(houses_));
  lineCount_ = houses_.size();
  houses_.insert(houses_.end(), regions.begin(), regions.end());
  if (const std::size_t most = hasSeveralGrids() ? kMaxHouses<AnyCells> : kMaxHouses<WideCells>;
      houses_.size() > most)
    throw Error(fmt::format("the layout has {} houses, and the limit is {}", houses_.size(), most));
  for (const House house : houses()) {
    kinds_.insert(shapeOf(house).kind);
    for (const Cell cell : shapeOf(house).cells) {
      Memberships& own = housesOfCell_[indexOf(cell)];
      if (own.count == own.houses.size()) {
        throw Error(fmt::format("{} is in more houses than the limit of {}", nameOf(cell),
                                own.houses.size()));
      }
      own.houses[own.count++] = house;
    }
  }
  compileConstraints();
  if (!tryGeometry<NarrowCells>() && !tryGeometry<MediumCells>() && !tryGeometry<OverlapCells>() &&
      !tryGeometry<WideCells>())
    tryGeometry<AnyCells>();
}

template <class Cells>
bool Layout::tryGeometry() {
  if (std::cmp_greater(cellCount(), Cells::kCapacity) || houses_.size() > kMaxHouses<Cells> ||
      std::cmp_greater(size(), kMaxSize<Cells>) || (hasSeveralGrids() && !kHoldsOverlaps<Cells>) ||
      ((hasArithmetic() || kind_.relatesCells()) && !kHoldsRules<Cells>))
    return false;
  geometry_ = std::make_unique<const Geometry<Cells>>(*this);
  return true;
}

void Layout::compileConstraints() {
  for (auto& [kind, cells, value] : constraints_) {
    if (kind->site == Site::kPath && !kind->isOrdered) {
      cells = std::min(cells, std::vector(cells.rbegin(), cells.rend()));
    } else if (!kind->isOrdered) {
      std::ranges::sort(cells);
    }
    if (kind->usualValue != nullptr && value == kind->usualValue(size())) value = 0;
  }
  std::ranges::stable_sort(constraints_, {}, [](const Constraint& constraint) {
    return std::tie(constraint.kind->name, constraint.cells);
  });
  for (std::size_t at = 0; at < constraints_.size(); ++at) {
    primitives_.startConstraint(at);
    constraints_[at].kind->compile(constraints_[at], *this, primitives_);
  }
  primitives_.finish();
}

std::optional<House> Layout::frameOf(Cell cell) const {
  const auto own = housesOf(cell);
  const auto frame =
      std::ranges::find_if(own, [&](House house) { return shapeOf(house).isFramed(); });
  return frame == own.end() ? std::nullopt : std::optional(*frame);
}

bool Layout::shareHouse(Cell one, Cell other) const {
  const auto own = housesOf(one);
  return one != other && std::ranges::find_first_of(own, housesOf(other)) != own.end();
}

Constraints Layout::constraintsAt(Site site) const {
  Constraints there = constraints_;
  std::erase_if(there, [&](const Constraint& constraint) { return constraint.kind->site != site; });
  return there;
}

SharedLayout Layout::with(Rules rules, Constraints constraints) const {
  const std::vector own(houses_.begin() + static_cast<std::ptrdiff_t>(lineCount_), houses_.end());
  return std::make_shared<const Layout>(footprint_, own, std::move(rules), std::move(constraints));
}

SharedLayout Layout::classic() {
  static const Layout kClassic(Footprint(9), housesOfKind(HouseKind::kBox, 9));
  // This pointer owns nothing, so threads that copy it never contend for a reference count.
  return {SharedLayout(), &kClassic};
}

bool Layout::areTwins(House line, House other) const {
  const auto haveSameOthers = [&](Cell one, Cell facing) {
    return std::ranges::equal(housesOf(one), housesOf(facing), [&](House own, House faced) {
      return own == faced || (own == line && faced == other);
    });
  };
  return shapeOf(line).kind == shapeOf(other).kind &&
         std::ranges::equal(shapeOf(line).cells, shapeOf(other).cells, haveSameOthers);
}

std::string Layout::nameOf(Cell cell) const {
  return fmt::format("r{}c{}", rowOf(cell) + 1, columnOf(cell) + 1);
}

std::string Layout::nameOf(const Constraint& constraint) const {
  const auto& [kind, cells, value] = constraint;
  const std::string name =
      fmt::format("the {}{}", kind->shows(value) ? fmt::format("{} ", value) : "", kind->noun);
  if (kind->site == Site::kEdge)
    return fmt::format("{} between {} and {}", name, nameOf(cells.front()), nameOf(cells.back()));
  if (kind->site == Site::kPath || kind->site == Site::kOutside)
    return fmt::format("{} from {} to {}", name, nameOf(cells.front()), nameOf(cells.back()));
  return cells.empty() ? name : fmt::format("{} at {}", name, nameOf(cells.front()));
}

std::string Layout::nameOf(House house) const {
  const auto& [kind, number, cells, grid] = shapeOf(house);
  if (kind == HouseKind::kJigsaw) return fmt::format("region {:c}", 'A' + number - 1);
  if (kind == HouseKind::kColour) {
    const auto [letter, map] = labelOfGroup(house);
    return fmt::format("group {}{}", letter, map > 1 ? fmt::format(" of map {}", map) : "");
  }
  constexpr std::array<std::string_view, 6> kWords{"row", "column", "box", "", "", "window"};
  std::string name = kind == HouseKind::kDiagonal
                         ? fmt::format("the {} diagonal", number == 1 ? "falling" : "rising")
                         : fmt::format("{} {}", kWords.at(indexOf(kind)), number);
  if (!hasSeveralGrids()) return name;
  const std::string_view position = footprint_.positionOf(grid);
  name += position.empty() ? " of the grid at " + nameOf(footprint_[footprint_.grids()[grid]])
                           : fmt::format(" of the {} grid", position);
  std::ranges::replace(name, '_', ' ');
  return name;
}

Layout::GroupLabel Layout::labelOfGroup(House group) const {
  int number = shapeOf(group).number;
  int maps = 0;
  for (const Map& map : mapsOf(*this)) {
    if (map.kind != HouseKind::kColour) continue;
    ++maps;
    const int groups = std::ranges::max(map.letters) - 'A' + 1;
    if (number <= groups) break;
    number -= groups;
  }
  return {static_cast<char>('a' + number - 1), maps};
}

}  // namespace ninefold
