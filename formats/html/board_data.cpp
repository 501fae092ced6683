#include "formats/html/board_data.hpp"

#include <nlohmann/json.hpp>

namespace ninefold {

// Sums keep their full size, to be read on a phone.
GridStyle boardStyle(const Layout& layout, std::span<const std::string> symbols) {
  return {.pitch = 60,  // as in board.js
          .heavy = 3.5,
          .thin = 0.8,
          .digitSize = 36,
          .hasBoldClues = true,
          .leavesRoomForMarks = !layout.hasSums(),
          .symbols = symbols};
}

Json shapeData(const Layout& layout, const GridStyle& style) {
  Json data{{"width", layout.width()}, {"height", layout.height()}};
  for (const Digit digit : layout.digits())
    data["symbols"].push_back(symbolFor(digit, layout, style));
  for (const Cell cell : layout.cells())
    data["places"].push_back({layout.rowOf(cell), layout.columnOf(cell)});
  for (const House house : layout.houses()) data["houses"].push_back(layout.shapeOf(house).cells);
  return data;
}

Json boardData(const Puzzle& puzzle, const GridStyle& style) {
  const Primitives& primitives = puzzle.layout->primitives();
  Json data{{"drawing", svgElementsOf(drawingOf(puzzle, nullptr, style))},
            {"margin", marginOf(*puzzle.layout)},
            {"clues", puzzle.clues.digits()}};
  for (const char* list :
       {"allowed", "distinct", "sums", "pairs", "tables", "sequences", "automata"})
    data[list] = Json::array();
  for (const AllowedDigits& allowed : primitives.allowed()) {
    Json& one = data["allowed"].emplace_back(Json{{"cell", allowed.cell}});
    for (const Digit digit : allowed.digits) one["digits"].push_back(digit);
  }
  for (const DistinctCells& group : primitives.distinct()) data["distinct"].push_back(group.cells);
  for (const CellSum& sum : primitives.sums())
    data["sums"].push_back({{"total", sum.total}, {"cells", sum.cells}});
  for (const PairTable& pair : primitives.pairs()) {
    if (pair.other < pair.cell) continue;
    Json table{0};
    for (const Digit digit : puzzle.layout->digits()) table.push_back(maskOf(pair.partners[digit]));
    data["pairs"].push_back({pair.cell, pair.other, placeIn(data["tables"], table)});
  }
  for (const Sequence& sequence : primitives.sequences()) {
    Json states;
    for (const Automaton::State& state : sequence.rule->withoutPeers.states()) {
      Json& moves = states.emplace_back(Json::array());
      for (const auto [digits, to] : state) moves.push_back({maskOf(digits), to});
    }
    data["sequences"].push_back({sequence.cells, placeIn(data["automata"], states)});
  }
  return data;
}

Json candidatesData(std::span<const Candidate> candidates) {
  Json pairs = Json::array();
  for (const auto [cell, digit] : candidates) pairs.push_back({indexOf(cell), valueOf(digit)});
  return pairs;
}

std::size_t placeIn(Json& list, const Json& item) {
  const auto place =
      static_cast<std::size_t>(std::find(list.begin(), list.end(), item) - list.begin());
  if (place == list.size()) list.push_back(item);
  return place;
}

std::uint32_t maskOf(DigitSet digits) {
  std::uint32_t mask = 0;
  for (const Digit digit : digits) mask |= 1U << indexOf(digit);
  return mask;
}

}  // namespace ninefold
