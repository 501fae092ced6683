// A digit has two places in one house, called the foot and the tip. If it is in the foot, a second
// house loses the places that see the foot, and keeps the rest: its own tips. So some tip holds the
// digit, and a cell that sees every tip does not. The techniques differ only in the houses' shape.
#include "grader/techniques/finders.hpp"

namespace ninefold {
namespace {

template <class Cells>
struct Turbot {
  Digit digit;
  House first;
  Cell foot;
  Cell tip;
  House second;
  Cells secondFeet;
  Cells secondTips;
};

template <class Cells>
bool hasShape(const Board<Cells>& board, const Turbot<Cells>& turbot, TurbotShape shape) {
  const Layout& layout = board.layout();
  if (shape == TurbotShape::kEmptyRectangle) return true;
  // The pattern is found from both houses, so skip one, unless the second foot also sees the tip.
  const bool isMetTwice = !turbot.secondFeet.intersects(board.peersOf(turbot.tip));
  if (isMetTwice && turbot.second < turbot.first) return false;
  if (shape == TurbotShape::kAny) return true;

  const Cell otherFoot = turbot.secondFeet.first();
  const bool feetInLine = layout.rowOf(turbot.foot) == layout.rowOf(otherFoot) ||
                          layout.columnOf(turbot.foot) == layout.columnOf(otherFoot);
  const bool parallel = layout.shapeOf(turbot.first).kind == layout.shapeOf(turbot.second).kind;
  return shape == TurbotShape::kSkyscraper ? parallel && feetInLine : !parallel;
}

template <class Cells>
void describeTurbot(StepWriter<Cells>& step, const Turbot<Cells>& turbot) {
  const auto& [digit, first, foot, tip, second, secondFeet, secondTips] = turbot;
  step.restsOn(first, {digit});
  step.restsOn(second, {digit});
  step.accent(secondTips.with(tip), {digit});
  step.link({tip}, digit, {foot}, digit, true);
  step.link({foot}, digit, secondFeet, digit, false);
  step.link(secondFeet, digit, secondTips, digit, true);
  step.say("turbot", {{"house", first},
                      {"digit", digit},
                      {"cell", tip},
                      {"other_cell", foot},
                      {"other_house", second},
                      {"cells", secondTips}});
  step.say("one_of", {{"cells", secondTips.with(tip)}, {"digits", digit}});
}

template <class Cells>
void findSecondHouses(const Board<Cells>& board, Findings<Cells>& findings, TurbotShape shape,
                      Houses<Cells> seconds, Turbot<Cells> turbot) {
  const Cells seenByTip = board.places(turbot.digit) & board.peersOf(turbot.tip);
  const auto& housesOf = board.geometry().housesOf;
  Houses<Cells> reached;
  for (const Cell cell : board.places(turbot.digit) & board.peersOf(turbot.foot))
    reached |= housesOf[cell];

  for (const House second : (seconds & reached) - housesOf[turbot.foot] - housesOf[turbot.tip]) {
    const Cells places = board.places(turbot.digit, second);
    turbot.second = second;
    turbot.secondFeet = places & board.peersOf(turbot.foot);
    turbot.secondTips = places - turbot.secondFeet;
    if (turbot.secondTips.empty() || !hasShape(board, turbot, shape)) continue;
    findings.eliminate(
        (seenByTip - places).without(turbot.foot) & board.geometry().commonPeers(turbot.secondTips),
        turbot.digit);
    findings.report([&](auto& step) { describeTurbot(step, turbot); });
  }
}

}  // namespace

template <class Cells>
void findTurbots(const Board<Cells>& board, Findings<Cells>& findings, TurbotShape shape) {
  const Geometry<Cells>& geometry = board.geometry();
  for (const Digit digit : findings.promisingDigits()) {
    Houses<Cells> firsts = board.housesWith(digit, 2, 2);
    if (shape != TurbotShape::kAny) firsts &= geometry.lines;
    const Houses<Cells> seconds =
        shape == TurbotShape::kEmptyRectangle
            ? board.housesWith(digit, 3, board.layout().size()) & geometry.regions
            : firsts;
    for (const House first : firsts) {
      const Cells pair = board.places(digit, first);
      for (const Cell foot : pair) {
        const Cell tip = pair.without(foot).first();
        findSecondHouses(board, findings, shape, seconds, {digit, first, foot, tip, first, {}, {}});
      }
    }
  }
}

NINEFOLD_INSTANTIATE(findTurbots, TurbotShape);

}  // namespace ninefold
