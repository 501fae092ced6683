// Each technique in a made-up position that holds its pattern and nothing else, and in a near miss.
#include <set>

#include "grader/explain/explanation.hpp"
#include "rules/constraints.hpp"
#include "support/text.hpp"
#include "tests/helpers/catch.hpp"

namespace ninefold::test {
namespace {

struct Case {
  std::string technique;
  std::string position;
  std::string conclusions;
  std::string nearMiss;  // each word replaces the one in `position` that starts the same way
};

// Every cell starts with every candidate. "r1c2=35" leaves a cell just 3 and 5. "5@r1=27" leaves 5
// just the 2nd and 7th cells of row 1; "c" is for a column and "b" for a box.
Puzzle positionOf(const std::string& words) {
  const Layout& layout = *Layout::classic();
  Puzzle puzzle{Grid(81), std::vector(81, layout.allDigits())};
  for (const std::string_view word : split(words, ' ')) {
    const std::string_view kept = word.substr(5);
    const auto isKept = [&](std::size_t number) {
      return kept.find(symbolOf(Digit(number))) != std::string::npos;
    };
    for (std::size_t number = 1; number <= 9; ++number) {
      if (isKept(number)) continue;
      if (word[0] == 'r') {
        puzzle.pencilMarks[indexOf(layout.cellAt(word[1] - '1', word[3] - '1'))].erase(
            Digit(number));
      } else {
        const auto house = static_cast<House>(std::string_view("rcb").find(word[2]) * 9 +
                                              indexOf(digitOf(word[3])) - 1);
        puzzle.pencilMarks[indexOf(layout.shapeOf(house).cells[number - 1])].erase(
            digitOf(word[0]));
      }
    }
  }
  return puzzle;
}

std::string changed(std::string position, const std::string& changes) {
  for (const std::string_view word : split(changes, ' ')) {
    const std::size_t at = position.find(word.substr(0, 5));
    position.replace(at, position.find(' ', at) - at, word);
  }
  return position;
}

// "r12c3-45" removes 4 and 5 from r1c3 and r2c3. A plus places a digit.
std::set<std::string> expanded(const std::string& conclusions) {
  std::set<std::string> all;
  for (const std::string_view word : split(conclusions, ' ')) {
    const std::size_t columns = word.find('c');
    const std::size_t sign = word.find_first_of("+-");
    for (const char row : word.substr(1, columns - 1)) {
      for (const char column : word.substr(columns + 1, sign - columns - 1)) {
        for (const char digit : word.substr(sign + 1))
          all.insert({'r', row, 'c', column, word[sign], digit});
      }
    }
  }
  return all;
}

std::set<std::string> conclusionsOf(const std::string& technique, const Puzzle& puzzle) {
  std::set<std::string> all;
  for (const Step& step : listInstances(puzzle, {techniqueNamed(technique)})) {
    for (const auto [cell, digit] : step.placements)
      all.insert(puzzle.layout->nameOf(cell) + '+' + symbolOf(digit));
    for (const auto [cell, digit] : step.eliminations)
      all.insert(puzzle.layout->nameOf(cell) + '-' + symbolOf(digit));
  }
  return all;
}

// clang-format off
const std::vector<Case> kCases{
  {"hidden_single_box", "5@b1=5", "r2c2+5", "5@b1=59"},
  {"hidden_single_line", "5@c4=7", "r7c4+5", "5@c4=17"},
  {"naked_single", "r3c3=8", "r3c3+8", "r3c3=78"},
  {"pointing", "5@b1=12", "r1c456789-5", "5@b1=15"},
  {"claiming", "5@r1=12", "r23c123-5", "5@r1=14"},
  {"direct_pointing", "5@b1=12 5@b2=15", "r2c5+5", "5@b2=159"},
  {"direct_claiming", "5@r1=12 5@r2=37", "r2c7+5", "5@r2=347"},
  {"naked_pair", "r1c1=12 r1c5=12", "r1c2346789-12", "r1c5=13"},
  {"naked_triple", "r1c1=12 r1c5=23 r1c9=13", "r1c234678-123", "r1c9=14"},
  {"naked_quad", "r1c1=12 r1c4=23 r1c5=34 r1c9=124", "r1c23678-1234", "r1c9=125"},
  {"hidden_pair", "1@r1=15 2@r1=15", "r1c15-3456789", "2@r1=16"},
  {"hidden_triple", "1@r1=15 2@r1=59 3@r1=19", "r1c159-456789", "3@r1=18"},
  {"hidden_quad", "1@r1=14 2@r1=45 3@r1=59 4@r1=19", "r1c1459-56789", "4@r1=189"},
  {"direct_hidden_pair", "1@r1=15 2@r1=15 3@r1=17", "r1c7+3", "3@r1=178"},
  {"direct_hidden_triple", "1@r1=15 2@r1=59 3@r1=19 4@r1=1579", "r1c7+4", "4@r1=15789"},
  {"x_wing", "5@r1=15 5@r5=15", "r2346789c15-5", "5@r5=16"},
  {"swordfish", "5@c1=15 5@c5=59 5@c9=19", "r159c234678-5", "5@c9=189"},
  {"jellyfish", "5@r1=14 5@r2=47 5@r5=79 5@r9=19", "r34678c1479-5", "5@r9=159"},
  {"finned_x_wing", "5@r1=15 5@r5=156", "r46c5-5", "5@r5=159"},
  {"finned_swordfish", "5@r1=15 5@r5=59 5@r9=189", "r78c9-5", "5@r9=1489"},
  {"finned_jellyfish", "5@r1=14 5@r2=47 5@r5=79 5@r9=129", "r78c1-5", "5@r9=1259"},
  {"skyscraper", "5@r1=14 5@r5=15", "r23c5-5 r46c4-5", "5@r5=25"},
  {"two_string_kite", "5@r1=27 5@c1=37", "r7c7-5", "5@c1=47"},
  {"turbot_fish", "5@b1=15 5@r7=27", "r1c7-5", "5@r7=37"},
  {"empty_rectangle", "5@b1=12347 5@c7=17", "r7c1-5", "5@b1=123457"},
  {"xy_wing", "r1c1=12 r1c5=13 r5c1=23", "r5c5-3", "r5c1=24"},
  {"xyz_wing", "r1c1=123 r1c5=13 r2c2=23", "r1c23-3", "r1c1=124"},
  {"w_wing", "r1c1=12 r5c5=12 1@r9=15", "r1c5-2 r5c1-2", "1@r9=16"},
  {"unique_rectangle", "r1c1=12 r1c2=12 r4c1=12 r4c2=129", "r4c2-12", "r4c2=139"},
  {"unique_rectangle", "r1c1=12 r1c2=12 r4c1=123 r4c2=123", "r4c3456789-3 r56c123-3", "r4c2=124"},
  {"unique_rectangle", "r1c1=12 r1c2=12 r4c1=123 r4c2=124 r4c9=34", "r4c345678-34", "r4c9=35"},
  {"unique_rectangle", "r1c1=12 r1c2=12 1@r4=12", "r4c12-2", "1@r4=129"},
  {"unique_rectangle", "r1c1=12 r1c2=123 r4c1=123 r4c2=12", "r23c1-3 r56c2-3", "r4c1=124"},
  {"unique_rectangle", "r1c1=12 r4c2=12 1@r1=12 1@r4=12", "r1c2-1 r4c1-1", "1@r4=129"},
  {"hidden_rectangle", "r1c1=12 1@r4=12 1@c2=14", "r4c2-2", "1@c2=149"},
  {"unique_loop", "r1c1=12 r1c2=12 r4c2=12 r4c3=12 r7c3=12 r7c1=129 1@c1=17 1@c2=14 1@c3=47", "r7c1-12", "r7c1=139"},
  {"simple_colouring", "5@r1=14 5@c4=15 5@r5=24", "r23c2-5 r46c1-5", "5@c4=159"},
  {"remote_pair", "r1c1=12 r1c5=12 r5c5=12 r5c9=12", "r5c1-12 r1c9-12", "r5c9=13"},
  {"x_chain", "5@r1=14 5@r5=47 5@r9=27", "r23c2-5 r78c1-5", "5@r5=479"},
  {"xy_chain", "r1c1=12 r1c5=23 r5c5=34 r5c9=14", "r5c1-1 r1c9-1", "r5c5=345"},
  {"xy_chain", "r1c1=12 r1c5=23 r5c5=34 r5c1=14", "r1c2346789-2 r2346789c5-3 r5c2346789-4 r2346789c1-1", "r5c1=45"},
  {"aic", "1@r1=15 2@c5=15 3@r5=15", "r1c1-3 r5c1-1", "2@c5=159"},
  {"grouped_aic", "5@r1=127 5@c1=237", "r7c7-5", "5@c1=2347"},
  {"sue_de_coq", "r1c1=1234 r1c2=1234 r1c9=12 r2c1=34", "r1c345678-12 r1c3-34 r2c23-34 r3c123-34", "r2c1=35"},
  {"als_xz", "r1c1=12 r1c5=134 r5c5=24 r9c5=34", "r5c1-2", "r9c5=345"},
  {"als_xy_wing", "r1c1=12 r1c5=134 r9c5=34 r5c1=24 r5c5=456789", "r5c5-4", "r9c5=345"},
  {"forcing_chain", "r1c1=123 r1c5=14 r5c1=24 r9c1=35 r9c5=45", "r5c5-4", "r9c5=145"},
  {"forcing_net", "r1c1=123 r1c5=14 r5c1=24 r9c1=35 r9c5=145", "r5c5-4", "r9c5=1456"},
};
// clang-format on

TEST_CASE("Each technique fires on its pattern, and not on a near miss", "[grader]") {
  for (const auto& [technique, position, conclusions, nearMiss] : kCases) {
    CAPTURE(technique, position);
    CHECK(conclusionsOf(technique, positionOf(position)) == expanded(conclusions));
    CHECK(conclusionsOf(technique, positionOf(changed(position, nearMiss))).empty());
  }
}

TEST_CASE("A rectangle across four boxes is not deadly", "[grader]") {
  CHECK(conclusionsOf("unique_rectangle", positionOf("r1c1=12 r1c5=12 r4c1=12 r4c5=129")).empty());
}

TEST_CASE("Hidden singles are not a fish", "[grader]") {
  CHECK(conclusionsOf("x_wing", positionOf("5@r1=1 5@r5=5")).empty());
}

TEST_CASE("Every technique has a position", "[grader]") {
  // These need a nearly full grid or a jigsaw. They and those for rules have tests of their own.
  TechniqueSet covered{Technique::kGuess, Technique::kFullHouse, techniqueNamed("bug_plus_one"),
                       techniqueNamed("law_of_leftovers")};
  for (const Case& known : kCases) covered.insert(techniqueNamed(known.technique));
  for (const Technique technique : allTechniques()) {
    CAPTURE(nameOf(technique));
    CHECK((covered.contains(technique) || needsSums(technique) || needsRelations(technique)));
  }
}

TEST_CASE("Each technique for rules draws just its own conclusions", "[grader]") {
  // `first` has the clue in r1c1 or else its candidates, and `second` those of r1c2.
  const auto found = [](const std::string& technique, std::string_view kind,
                        const std::string& first, const std::string& second,
                        const std::string& restOfRow = "123456789") {
    const ConstraintKind& own = constraintKindNamed(kind);
    const Constraint constraint{
        &own, own.site == Site::kEdge ? std::vector{Cell{0}, Cell{1}} : std::vector<Cell>()};
    Puzzle puzzle{Grid(81), std::vector(81, Layout::classic()->allDigits()),
                  withConstraints(Layout::classic(), {constraint})};
    for (std::size_t cell = 0; cell < 9; ++cell) {
      puzzle.pencilMarks[cell] = {};
      for (const char digit : cell == 0 ? first : cell == 1 ? second : restOfRow)
        puzzle.pencilMarks[cell].insert(static_cast<Digit>(digit - '0'));
    }
    if (first.size() == 1) puzzle.clues[Cell{0}] = puzzle.pencilMarks.front().first();
    return conclusionsOf(technique, puzzle);
  };
  const std::string any = "123456789";
  CHECK(found("rule_single", "black_dot", "3", any) == expanded("r1c2+6"));
  CHECK(found("rule_single", "black_dot", "2", any).empty());
  CHECK(found("rule_limits", "white_dot", "5", any) == expanded("r1c2-123789"));
  CHECK(found("rule_limits", "greater", any, any) == expanded("r1c1-1 r1c2-9"));
  CHECK(found("rule_limits", "white_dot", "12", any).empty());
  CHECK(found("rule_candidates", "v", "12", any) == expanded("r1c2-1256789"));
  CHECK(found("rule_pointing", "black_dot", "124", "124") == expanded("r1c3456789-2 r23c123-2"));
  CHECK(found("rule_pointing", "black_dot", "1248", "1248").empty());
  CHECK(found("rule_claiming", "non_consecutive", any, any, "12346789") == expanded("r1c12-46"));
  CHECK(found("rule_claiming", "anti_knight", any, any, "12346789").empty());
}

TEST_CASE("Lines and outside clues give the steps that solvers use", "[grader]") {
  const auto found = [](const std::string& technique, std::string_view kind,
                        const std::vector<int>& indexes, int value = 0,
                        const std::string& firstRow = "") {
    Constraint constraint{&constraintKindNamed(kind), {}, value};
    for (const int index : indexes) constraint.cells.push_back(static_cast<Cell>(index));
    return conclusionsOf(technique,
                         {Grid::fromText(firstRow + std::string(81 - firstRow.size(), '.')),
                          {},
                          withConstraints(Layout::classic(), {constraint})});
  };
  const std::vector row{0, 1, 2, 3, 4, 5, 6, 7, 8};
  CHECK(found("rule_limits", "thermo", {0, 1, 2}) == expanded("r1c1-89 r1c2-19 r1c3-12"));
  CHECK(found("rule_limits", "arrow", {0, 1, 2}) == expanded("r1c1-12 r1c23-9"));
  CHECK(found("rule_limits", "whispers", {0, 1}) == expanded("r1c12-5"));
  CHECK(found("rule_limits", "whispers", {0, 1, 2}, 0, "2") == expanded("r1c2-13456 r1c3-56789"));
  CHECK(found("rule_limits", "sandwich", row, 35) == expanded("r1c19-2345678 r1c2345678-19"));
  CHECK(found("rule_single", "skyscraper", row, 1) == expanded("r1c1+9"));
  CHECK(found("rule_pointing", "renban", {0, 1, 2, 3, 4}) == expanded("r1c6789-5"));
  CHECK(found("rule_total", "frame", {0, 1, 2}, 20, "...1234") == expanded("r1c89-5"));
  CHECK(found("rule_total", "frame", {0, 1, 2}, 20).empty());
}

TEST_CASE("A full house is the last cell of a house, and no other single", "[grader]") {
  const std::string rest(72, '.');
  CHECK(conclusionsOf("full_house", {Grid::fromText("1234.6789" + rest)}) == expanded("r1c5+5"));
  CHECK(conclusionsOf("full_house", {Grid::fromText("1234..789" + rest.substr(5) + "6....")})
            .empty());
}

TEST_CASE("BUG+1 needs exactly one candidate too many", "[grader]") {
  Puzzle puzzle{Grid::fromText(
      "7425139688136495279568....438925..411659.4..24271.8.5959.3..4762347...9567.4952.3")};
  CHECK(conclusionsOf("bug_plus_one", puzzle) == expanded("r5c7+3"));
  puzzle.clues[Cell{0}] = kBlank;
  CHECK(conclusionsOf("bug_plus_one", puzzle).empty());
}

}  // namespace
}  // namespace ninefold::test
