// Where a digit has two places in a house, give them opposite colours. In a network of such pairs,
// the digit fills all the cells of one colour and none of the other.
#include <array>

#include "grader/techniques/finders.hpp"

namespace ninefold {
namespace {

template <class Cells>
struct Network {
  Digit digit;
  std::array<Cells, 2> colours;
  HouseSet houses;
};

// On a board with no solution a cell can get both colours, whichever cell the painting starts from.
template <class Cells>
void paint(const Board<Cells>& board, Network<Cells>& network, Cell cell, std::size_t colour) {
  if (network.colours[colour].contains(cell)) return;
  network.colours[colour].insert(cell);
  for (const House house : board.layout().housesOf(cell)) {
    if (!board.hasPlaces(network.digit, house, 2, 2)) continue;
    network.houses.insert(house);
    paint(board, network, board.places(network.digit, house).without(cell).first(), 1 - colour);
  }
}

template <class Cells>
void describeNetwork(const Board<Cells>& board, StepWriter<Cells>& step,
                     const Network<Cells>& network) {
  const Digit digit = network.digit;
  for (const House house : network.houses) {
    const Cells pair = board.places(digit, house);
    step.restsOn(house, {digit});
    step.link({pair.first()}, digit, {pair.second()}, digit, true);
  }
  step.accent(network.colours[1], {digit});
  step.say("colouring",
           {{"digit", digit}, {"cells", network.colours[0]}, {"other_cells", network.colours[1]}});
}

template <class Cells>
void reportNetwork(const Board<Cells>& board, Findings<Cells>& findings,
                   const Network<Cells>& network) {
  std::array<Cells, 2> seen;
  for (const std::size_t colour : {0U, 1U}) {
    for (const Cell cell : network.colours[colour]) seen[colour] |= board.peersOf(cell);
    const Cells clashing = seen[colour] & network.colours[colour];
    if (clashing.empty()) continue;
    findings.eliminate(network.colours[colour], network.digit);
    findings.report([&](auto& step) {
      describeNetwork(board, step, network);
      step.say("colouring_clash",
               {{"cell", clashing.first()},
                {"other_cell", (board.peersOf(clashing.first()) & clashing).first()}});
    });
  }
  findings.eliminate((seen[0] & seen[1]) - network.colours[0] - network.colours[1], network.digit);
  findings.report([&](auto& step) {
    describeNetwork(board, step, network);
    step.say("colouring_trap");
  });
}

}  // namespace

template <class Cells>
void findColourings(const Board<Cells>& board, Findings<Cells>& findings) {
  for (const Digit digit : findings.promisingDigits()) {
    for (Cells unpainted = board.places(digit); unpainted.any();) {
      Network<Cells> network{digit, {}, {}};
      paint(board, network, unpainted.first(), 0);
      const Cells painted = network.colours[0] | network.colours[1];
      unpainted -= painted;
      if (painted.size() > 2) reportNetwork(board, findings, network);
    }
  }
}

NINEFOLD_INSTANTIATE(findColourings);

}  // namespace ninefold
