// What a rule over a list of cells shows.
#include "grader/techniques/rules/finders.hpp"

namespace ninefold {
namespace {

using Line = Compiled<Sequence>;

constexpr int kMostDigitsListed = 4;

template <class Cells>
bool isFull(const Line& line, const Board<Cells>& board) {
  return !Cells(line.cells).intersects(board.emptyCells());
}

template <class Cells>
Choices openTo(const Line& line, const Board<Cells>& board) {
  return line.choicesBy([&](Cell cell) { return board.digitsOpenTo(cell); });
}

// What the rule leaves to each place, given only the digits that are written.
template <class Cells>
Choices limitsOf(const Line& line, const Board<Cells>& board) {
  return line.rule->whole.narrowed(
      line.choicesBy([&](Cell cell) { return writtenIn(cell, board); }));
}

// Shows the line, and states its rule.
template <class Cells>
void introduce(const Line& line, bool usesCandidates, const Board<Cells>& board,
               StepWriter<Cells>& step) {
  const Cells cells(line.cells);
  step.showSummed(line.cells);
  step.restsOn(usesCandidates ? cells : cells - board.emptyCells());
  step.say(usesCandidates ? "line_candidates" : "line_limits",
           {{"constraint", ConstraintIndex{line.origin}}});
}

// Says what is left in the way that suits it: a digit that fits nowhere, the places of a digit in a
// whole house, a cell's bounds, or its few digits.
template <class Cells>
void describeRest(const Line& line, const Choices& left, const Board<Cells>& board,
                  StepWriter<Cells>& step) {
  PerCell<Cells, DigitSet> lost;
  DigitSet allLost;
  for (const auto [cell, digit] : step.eliminations()) {
    lost[cell].insert(digit);
    allLost.insert(digit);
  }
  DigitSet nowhere = allLost;
  for (const DigitSet digits : left) nowhere -= digits;
  if (nowhere.any()) step.say("line_lacks", {{"digits", nowhere}});

  const ConstraintKind& kind = *board.layout().originOf(line).kind;
  const bool isHouse = kind.site == Site::kOutside && kind.scope <= Scope::kLineFromEitherEnd;
  if (isHouse && allLost.size() <= 2) {
    for (const Digit digit : allLost - nowhere) {
      Cells places;
      for (std::size_t place = 0; place < left.size(); ++place) {
        if (left[place].contains(digit)) places.insert(line.cells[place]);
      }
      step.say("line_places", {{"digit", digit}, {"cells", places}});
    }
    return;
  }
  for (std::size_t place = 0; place < left.size(); ++place) {
    const Filler cell("cell", line.cells[place]);
    const DigitSet digits = left[place];
    const DigitSet gone = lost[line.cells[place]] - nowhere;
    if (gone.empty() || digits.empty()) continue;
    if (digits.size() <= kMostDigitsListed) {
      step.say("line_allows", {cell, {"digits", digits}});
      continue;
    }
    if (gone.first() < digits.first()) step.say("line_least", {cell, {"digit", digits.first()}});
    if (gone.last() > digits.last()) step.say("line_most", {cell, {"digit", digits.last()}});
  }
}

}  // namespace

template <class Cells>
void findSinglesOfSequences(const Board<Cells>& board, Findings<Cells>& findings) {
  for (const Line& line : board.layout().primitives().sequences()) {
    if (isFull(line, board)) continue;
    const Choices left = limitsOf(line, board);
    for (std::size_t place = 0; place < left.size(); ++place) {
      if (left[place].size() != 1) continue;
      const Candidate only{line.cells[place], left[place].first()};
      if (!board.has(only)) continue;
      findings.place(only);
      findings.report([&](StepWriter<Cells>& step) {
        introduce(line, false, board, step);
        step.say("line_allows", {{"cell", only.cell}, {"digits", only.digit}});
      });
    }
  }
}

template <class Cells>
void findLimitsOfSequences(const Board<Cells>& board, Findings<Cells>& findings,
                           bool usesCandidates) {
  for (const Line& line : board.layout().primitives().sequences()) {
    if (isFull(line, board)) continue;
    const Choices open = openTo(line, board);
    const Choices left = usesCandidates ? line.rule->whole.narrowed(open) : limitsOf(line, board);
    if (left == open) continue;
    // What follows from peers alone is left to the subsets, which explain it better.
    const Choices own = usesCandidates ? line.rule->peersAlone.narrowed(open) : open;
    for (std::size_t place = 0; place < left.size(); ++place)
      findings.eliminate({line.cells[place]}, own[place] - left[place]);
    findings.report([&](StepWriter<Cells>& step) {
      introduce(line, usesCandidates, board, step);
      describeRest(line, left, board, step);
    });
  }
}

template <class Cells>
void findPointingOfSequences(const Board<Cells>& board, Findings<Cells>& findings) {
  for (const Line& line : board.layout().primitives().sequences()) {
    const Cells cells(line.cells);
    const Choices open = openTo(line, board);
    DigitSet required = line.rule->whole.requiredWith(open) & board.candidates(cells);
    if (required.any()) required -= line.rule->peersAlone.requiredWith(open);
    for (const Digit digit : required) {
      const Cells places = board.places(digit) & cells;
      findings.eliminate(board.geometry().commonPeers(places), digit);
      findings.report([&](StepWriter<Cells>& step) {
        step.showSummed(line.cells);
        step.restsOn(cells);
        step.accent(places, {digit});
        step.say(
            "rule_pointing",
            {{"constraint", ConstraintIndex{line.origin}}, {"digit", digit}, {"cells", places}});
      });
    }
  }
}

NINEFOLD_INSTANTIATE_FOR_RULES(findSinglesOfSequences);
NINEFOLD_INSTANTIATE_FOR_RULES(findLimitsOfSequences, bool);
NINEFOLD_INSTANTIATE_FOR_RULES(findPointingOfSequences);

}  // namespace ninefold
