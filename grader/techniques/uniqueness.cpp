// A puzzle with one solution cannot end in a pattern whose digits could be swapped.
#include <algorithm>

#include "grader/techniques/combinations.hpp"
#include "grader/techniques/deadly_pattern.hpp"
#include "grader/techniques/finders.hpp"

namespace ninefold {
namespace {

constexpr PatternLimits kRectangles{.fewestCells = 4, .mostCells = 4, .mostInRoof = 3};
constexpr PatternLimits kLoops{.fewestCells = 6, .mostCells = 12, .mostInRoof = 2};

// The eliminations that one deadly pattern allows, known to solvers as types 1 to 6.
template <class Cells>
class PatternEliminations {
 public:
  PatternEliminations(const Board<Cells>& board, Findings<Cells>& findings,
                      const DeadlyPattern<Cells>& pattern)
      : board_(board),
        findings_(findings),
        pattern_(pattern),
        roof_(pattern.roof),
        extras_(board.candidates(pattern.roof) - pattern.digits) {}

  void findPlain() {
    if (roof_.size() == 1) {
      findings_.eliminate(roof_, pattern_.digits);
      report([&](auto& step) { step.say("deadly_other", {{"cell", roof_}}); });
      return;
    }
    if (extras_.size() == 1) findSharedExtra();
    if (roof_.size() != 2) return;
    for (const House house : board_.layout().housesOf(roof_.first())) {
      if (!board_.cellsOf(house).containsAll(roof_)) continue;
      findSubsets(house);
      for (const Digit digit : pattern_.digits) findLockedRoof(house, digit);
    }
    if (pattern_.cells().size() == 4 && sideOf(roof_.first()) == roof_) findDiagonal();
  }

  // Hidden rectangle. Take the corner opposite a two-candidate cell. If one digit's places in its
  // row and column are all in the rectangle, the other digit there would force the pattern.
  void findHidden() {
    for (const Cell corner : pattern_.cells()) {
      if (roof_.containsAll(sideOf(corner).without(corner))) continue;
      for (const Digit digit : pattern_.digits) {
        const HouseSet lines = confiningLine(digit, corner, HouseKind::kRow) |
                               confiningLine(digit, corner, HouseKind::kColumn);
        if (lines.size() < 2) continue;
        findings_.eliminate({corner}, otherThan(digit));
        report([&](auto& step) {
          for (const House line : lines) step.restsOn(line, {digit});
          step.say("deadly_forced", {{"digit", digit},
                                     {"houses", lines},
                                     {"other_digit", otherThan(digit)},
                                     {"cells", corner}});
        });
      }
    }
  }

 private:
  void findSharedExtra() {
    findings_.eliminate(board_.geometry().commonPeers(roof_), extras_);
    report([&](auto& step) {
      step.restsOn(roof_);

      step.say("one_of", {{"cells", roof_}, {"digits", extras_}});
    });
  }

  // The roof's extra digits act as one cell in a naked subset.
  void findSubsets(House house) {
    constexpr int kLargestSubset = 4;
    const Cells others = (board_.cellsOf(house) & board_.emptyCells()) - roof_;
    for (int size = std::max(2, extras_.size()); size <= kLargestSubset; ++size) {
      forEachCombination(
          others, size - 1, size, [&](Cell cell) { return board_.candidates(cell) | extras_; },
          [&](const Cells& partners, DigitSet digits) {
            findings_.eliminate(others - partners, digits);
            report([&](auto& step) {
              step.restsOn(roof_ | partners);
              step.say("one_of", {{"cells", roof_}, {"digits", extras_}});
              step.say("deadly_subset",
                       {{"cells", partners}, {"digits", digits}, {"house", house}});
            });
          });
    }
  }

  void findLockedRoof(House house, Digit digit) {
    if (!board_.hasPlaces(digit, house, 2, 2)) return;
    findings_.eliminate(roof_, otherThan(digit));
    report([&](auto& step) {
      step.restsOn(house, {digit});
      step.say("deadly_locked", {{"house", house},
                                 {"digit", digit},
                                 {"cells", roof_},
                                 {"other_digit", otherThan(digit)}});
    });
  }

  void findDiagonal() {
    for (const Digit digit : pattern_.digits) {
      for (const HouseKind kind : {HouseKind::kRow, HouseKind::kColumn}) {
        const HouseSet lines =
            confiningLine(digit, roof_.first(), kind) | confiningLine(digit, roof_.second(), kind);
        if (lines.size() < 2) continue;
        findings_.eliminate(roof_, digit);
        report([&](auto& step) {
          for (const House line : lines) step.restsOn(line, {digit});
          step.say("deadly_forced",
                   {{"digit", digit}, {"houses", lines}, {"other_digit", digit}, {"cells", roof_}});
        });
        break;
      }
    }
  }

  template <class Describe>
  void report(Describe describe) {
    const Cells cells = pattern_.cells();
    findings_.report([&](auto& step) {
      step.restsOn(cells - roof_);
      step.show(roof_, pattern_.digits);
      step.accent(roof_, extras_);
      step.say("deadly", {{"cells", cells}, {"digits", pattern_.digits}});
      describe(step);
    });
  }

  // A row or column through the corner in which the digit has no place outside the pattern, if
  // there is one. Where grids overlap, a corner has several.
  HouseSet confiningLine(Digit digit, Cell corner, HouseKind kind) const {
    for (const House line : board_.layout().housesOf(corner)) {
      if (board_.layout().shapeOf(line).kind == kind && board_.hasPlaces(digit, line, 2, 2))
        return {line};
    }
    return {};
  }

  const Cells& sideOf(Cell cell) const {
    return pattern_.sides[pattern_.sides[0].contains(cell) ? 0 : 1];
  }
  Digit otherThan(Digit digit) const { return pattern_.digits.without(digit).first(); }

  const Board<Cells>& board_;
  Findings<Cells>& findings_;
  const DeadlyPattern<Cells>& pattern_;
  Cells roof_;
  DigitSet extras_;
};

// Whether, without one candidate, every open digit has two places in every house.
template <class Cells>
bool isBugWithout(const Board<Cells>& board, Candidate spare) {
  for (const House house : board.layout().houses()) {
    for (const Digit digit : board.layout().digits()) {
      Cells places = board.places(digit, house);
      if (digit == spare.digit) places.erase(spare.cell);
      if (places.size() != 2 && board.places(digit, house).any()) return false;
    }
  }
  return true;
}

}  // namespace

template <class Cells>
void findDeadlyPatterns(const Board<Cells>& board, Findings<Cells>& findings, DeadlyShape shape) {
  forEachDeadlyPattern(board, shape == DeadlyShape::kLoop ? kLoops : kRectangles,
                       [&](const DeadlyPattern<Cells>& pattern) {
                         PatternEliminations<Cells> eliminations(board, findings, pattern);
                         if (shape == DeadlyShape::kHiddenRectangle) {
                           eliminations.findHidden();
                         } else {
                           eliminations.findPlain();
                         }
                       });
}

// In a "bivalue universal grave" (BUG), every cell has two candidates and every digit two places in
// a house. Its solutions come in pairs, so the one candidate that prevents it must be true.
template <class Cells>
void findBugPlusOne(const Board<Cells>& board, Findings<Cells>& findings) {
  const Cells odd = board.emptyCells() - board.cellsWithCandidates(2, 2);
  if (odd.size() != 1 || board.candidates(odd).size() != 3) return;
  for (const Digit digit : board.candidates(odd)) {
    if (!isBugWithout(board, {odd.first(), digit})) continue;
    findings.place({odd.first(), digit});
    findings.report([&](auto& step) {
      step.restsOn(board.emptyCells());
      step.accent(odd, {digit});
      step.say("bug", {{"digit", digit}, {"cell", odd}});
    });
  }
}

NINEFOLD_INSTANTIATE(findDeadlyPatterns, DeadlyShape);
NINEFOLD_INSTANTIATE(findBugPlusOne);

}  // namespace ninefold
