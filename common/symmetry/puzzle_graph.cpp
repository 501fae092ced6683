#include "common/symmetry/puzzle_graph.hpp"

#include <algorithm>
#include <map>
#include <numeric>

#include "support/random.hpp"

namespace ninefold {
namespace {

// The vertex colour of a house. Colour 0 is for cells, and 1 is for digits.
std::size_t colourOf(HouseKind kind) {
  constexpr std::array<std::size_t, 7> kColours{2, 2, 3, 3, 4, 5, 6};
  return kColours.at(indexOf(kind));
}

Vertices placesIn(const Vertices& order) {
  Vertices places(order.size());
  for (std::size_t at = 0; at < order.size(); ++at)
    places[static_cast<std::size_t>(order[at])] = static_cast<int>(at);
  return places;
}

// The vertex that stands for a primitive.
struct Gadget {
  std::int64_t label;
  Vertices members;
  std::optional<std::size_t> partner{};  // another gadget that it is joined to
};

// Archives' keys are made from these. A sum's label is its total, which is below them all.
constexpr int kLabelOfClues = 100'000;
constexpr int kLabelOfDistinctCells = 200'000;
constexpr int kLabelOfAllowedDigits = 300'000;
constexpr int kLabelOfPairs = 400'000;

Vertices verticesOf(std::span<const Cell> cells) {
  Vertices vertices;
  for (const Cell cell : cells) vertices.push_back(static_cast<int>(cell));
  return vertices;
}

// Each end of a pair is labelled by its own table, and joined to the other end.
void addGadgetsOfPairs(const Layout& layout, std::vector<Gadget>& gadgets) {
  std::map<std::tuple<std::size_t, Cell, Cell>, std::size_t> places;
  for (const auto& pair : layout.primitives().pairs()) {
    std::uint64_t hash = 0;
    for (const Digit digit : layout.digits()) {
      for (const Digit partner : pair.partners[digit])
        hash += mixBits(kLargestRuleSize * indexOf(digit) + indexOf(partner));
    }
    const auto otherEnd = places.find({pair.origin, pair.other, pair.cell});
    places[{pair.origin, pair.cell, pair.other}] = gadgets.size();
    gadgets.push_back({kLabelOfPairs + static_cast<std::int64_t>(hash >> 2U),
                       {static_cast<int>(pair.cell)},
                       otherEnd == places.end() ? std::nullopt : std::optional(otherEnd->second)});
  }
}

// Each place is labelled by its rule and by how far along it is, and joined to the one before.
void addGadgetsOfSequences(const Layout& layout, std::vector<Gadget>& gadgets) {
  for (const auto& sequence : layout.primitives().sequences()) {
    const auto& [kind, cells, value] = layout.originOf(sequence);
    const std::uint64_t rule = mixBits(hashOf(kind->name) + static_cast<std::uint64_t>(value));
    const auto labelAt = [&](std::size_t place) {
      return kLabelOfPairs + static_cast<std::int64_t>(mixBits(rule + place) >> 2U);
    };
    if (kind->site == Site::kCorner) {
      gadgets.push_back({labelAt(0), verticesOf(cells)});
      continue;
    }
    for (std::size_t place = 0; place < cells.size(); ++place) {
      gadgets.push_back(
          {labelAt(kind->isOrdered ? place : std::min(place, cells.size() - 1 - place)),
           {static_cast<int>(cells[place])},
           place == 0 ? std::nullopt : std::optional(gadgets.size() - 1)});
    }
  }
}

std::vector<Gadget> gadgetsOf(const Puzzle& puzzle) {
  const Layout& layout = *puzzle.layout;
  const auto& sums = layout.primitives().sums();
  std::vector<Gadget> gadgets;
  for (const CellSum& sum : sums) gadgets.push_back({sum.total, verticesOf(sum.cells)});
  for (const DistinctCells& group : layout.primitives().distinct()) {
    // A sum says as much.
    if (std::ranges::count(sums, group.cells, &CellSum::cells) == 0)
      gadgets.push_back({kLabelOfDistinctCells, verticesOf(group.cells)});
  }
  // One vertex joins a set of digits to all the cells that allow it, so only digits that are in the
  // same sets can trade names.
  std::map<int, Vertices> allowing;
  for (const AllowedDigits& allowed : layout.primitives().allowed()) {
    int label = kLabelOfAllowedDigits;
    Vertices digits;
    for (const Digit digit : allowed.digits) {
      label += 1 << valueOf(digit);
      digits.push_back(layout.cellCount() + valueOf(digit) - 1);
    }
    allowing.try_emplace(label, digits).first->second.push_back(static_cast<int>(allowed.cell));
  }
  for (const auto& [label, members] : allowing) gadgets.push_back({label, members});
  for (const Cell cell : layout.cells()) {
    if (layout.hasArithmetic() && puzzle.clues[cell] != kBlank)
      gadgets.push_back({kLabelOfClues + valueOf(puzzle.clues[cell]), {static_cast<int>(cell)}});
  }
  addGadgetsOfPairs(layout, gadgets);
  addGadgetsOfSequences(layout, gadgets);
  return gadgets;
}

}  // namespace

PuzzleGraph::PuzzleGraph(const Puzzle& puzzle) {
  const Layout& layout = *puzzle.layout;
  colourEnds_ = {layout.cellCount(), layout.size()};
  colourEnds_.resize(kUsualColours);
  for (const House house : layout.houses()) ++colourEnds_.at(colourOf(layout.shapeOf(house).kind));
  std::partial_sum(colourEnds_.begin(), colourEnds_.end(), colourEnds_.begin());

  edges_.reserve(5 * static_cast<std::size_t>(layout.cellCount()));
  auto nextAfterColour = colourEnds_;
  for (const House house : layout.houses()) {
    const int vertex = nextAfterColour.at(colourOf(layout.shapeOf(house).kind) - 1)++;
    for (const Cell cell : layout.shapeOf(house).cells)
      edges_.push_back({static_cast<int>(cell), vertex});
  }
  for (const Cell cell : layout.cells()) {
    if (const Digit clue = puzzle.clues[cell]; clue != kBlank && !layout.hasArithmetic())
      edges_.push_back({static_cast<int>(cell), layout.cellCount() + valueOf(clue) - 1});
  }
  addPrimitives(puzzle);
}

void PuzzleGraph::addPrimitives(const Puzzle& puzzle) {
  const std::vector<Gadget> gadgets = gadgetsOf(puzzle);
  Vertices byLabel(gadgets.size());
  std::iota(byLabel.begin(), byLabel.end(), 0);
  const auto gadgetAt = [&](int at) -> const Gadget& {
    return gadgets[static_cast<std::size_t>(at)];
  };
  std::ranges::sort(byLabel, {}, [&](int at) { return gadgetAt(at).label; });
  const Vertices places = placesIn(byLabel);
  const int first = colourEnds_.back();
  for (std::size_t at = 0; at < byLabel.size(); ++at) {
    const auto& [label, members, partner] = gadgetAt(byLabel[at]);
    if (at == 0 || label != gadgetAt(byLabel[at - 1]).label)
      colourEnds_.push_back(int{colourEnds_.back()});
    const int vertex = colourEnds_.back()++;
    for (const int member : members) edges_.push_back({member, vertex});
    if (partner) edges_.push_back({first + places[*partner], vertex});
    hashOfLabels_ = mixBits(hashOfLabels_ + static_cast<std::uint64_t>(label));
  }
}

PuzzleGraph PuzzleGraph::inOrder(const Vertices& order) const {
  const Vertices places = placesIn(order);
  PuzzleGraph moved = *this;
  for (auto& [cell, other] : moved.edges_) {
    cell = places[static_cast<std::size_t>(cell)];
    other = places[static_cast<std::size_t>(other)];
  }
  std::ranges::sort(moved.edges_);
  return moved;
}

PuzzleGraph PuzzleGraph::withoutClues() const {
  PuzzleGraph blank = *this;
  blank.colourEnds_.resize(kUsualColours);
  blank.hashOfLabels_ = 0;
  std::erase_if(blank.edges_, [&](Edge edge) {
    return edge.other < colourEnds_[1] || edge.other >= blank.colourEnds_.back();
  });
  return blank;
}

Fingerprint PuzzleGraph::fingerprint() const {
  const Vertices places = placesIn(canonicalOrder());
  const auto placeOf = [&](int vertex) {
    return static_cast<std::size_t>(places[static_cast<std::size_t>(vertex)]);
  };
  std::vector<std::uint64_t> neighbours(static_cast<std::size_t>(colourEnds_.front()));
  for (const auto [cell, other] : edges_) {
    const auto [lower, higher] = std::minmax({placeOf(cell), placeOf(other)});
    neighbours.resize(std::max(neighbours.size(), lower + 1));
    neighbours[lower] += mixBits(higher);
  }

  Fingerprint fingerprint;
  fingerprint.add(hashOfLabels_);
  for (const int end : colourEnds_) fingerprint.add(static_cast<std::uint64_t>(end));
  for (const std::uint64_t sum : neighbours) fingerprint.add(sum);
  return fingerprint;
}

// Colour refinement: each vertex starts with a hash of its colour, then mixes in its neighbours'.
std::uint64_t PuzzleGraph::signature() const {
  constexpr int kRounds = 8;
  std::vector<std::uint64_t> traits;
  for (std::size_t colour = 0; colour < colourEnds_.size(); ++colour)
    traits.resize(static_cast<std::size_t>(colourEnds_.at(colour)), mixBits(colour + 1));
  for (int round = 0; round < kRounds; ++round) {
    std::vector<std::uint64_t> sums = traits;
    for (const auto [cell, other] : edges_) {
      sums[static_cast<std::size_t>(cell)] += 2 * traits[static_cast<std::size_t>(other)];
      sums[static_cast<std::size_t>(other)] += 2 * traits[static_cast<std::size_t>(cell)];
    }
    std::ranges::transform(sums, traits.begin(), mixBits);
  }
  return std::accumulate(traits.begin(), traits.end(), hashOfLabels_);
}

}  // namespace ninefold
