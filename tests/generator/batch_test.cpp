#include "generator/batch.hpp"

#include <set>

#include "generator/feasibility.hpp"
#include "grader/config/config_file.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/oracle.hpp"
#include "tests/helpers/puzzles.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

std::vector<Made> batchOf(const Recipe& recipe, const BatchRequest& request,
                          const Config& config = loadConfig("default")) {
  std::vector<Made> batch;
  const BatchOutcome outcome =
      makeBatch(recipe, config, request, {[&](const Made& made, std::uint64_t) {
                  return [&batch, made] {
                    batch.push_back(made);
                    return true;
                  };
                }});
  REQUIRE(outcome.made == request.count);
  for (const Made& made : batch) {
    REQUIRE(oracle::solutions(made.puzzle.clues.text()) == std::vector{made.solution.text()});
    if (recipe.graded) REQUIRE(made.rating == rate(made.puzzle, config));
  }
  return batch;
}

std::vector<std::string> textsOf(const std::vector<Made>& batch) {
  std::vector<std::string> texts(batch.size());
  std::ranges::transform(batch, texts.begin(),
                         [](const Made& made) { return made.puzzle.clues.text(); });
  return texts;
}

TEST_CASE("Every level is met without guessing", "[generator]") {
  const std::string level = GENERATE("beginner", "easy", "medium", "hard", "expert", "evil");
  for (const Made& made : batchOf({.levels = {level}}, {.count = 8, .seed = 1})) {
    CHECK(made.rating->level == level);
    CHECK(made.rating->guesses == 0);
  }
}

TEST_CASE("A level's style is the aim, unless the conditions say otherwise", "[generator]") {
  const Config config = configFrom(readSourceFile("tests/fixtures/config-v2.json"));
  const auto gentle = [&](Recipe recipe) {
    recipe.levels = {"gentle"};
    return batchOf(recipe, {.count = 10, .seed = 3}, config);
  };
  for (const Made& made : gentle({})) {
    CHECK(Range{30, 32}.excess(made.puzzle.clues.clueCount()) == 0);
    CHECK(Range{8.0, 12.0}.excess(made.rating->score) == 0);
  }
  for (const Made& made : gentle({.clues = Range{27, 27}})) {
    CHECK(made.puzzle.clues.clueCount() == 27);
    CHECK(made.rating->hardest <= Technique::kHiddenSingleLine);
  }
  for (const Made& made : gentle({.score = Range{14.0, 15.0}})) CHECK(made.rating->score >= 14);

  INFO("no pattern with this symmetry has 26 clues");
  for (const Made& made :
       batchOf({.askedSymmetry = Symmetry::kRotate90, .levels = {"fierce"}}, {.count = 5}, config))
    CHECK(Range{23, 29}.excess(made.puzzle.clues.clueCount()) == 0);
}

TEST_CASE("The parts of a level follow one another", "[generator]") {
  const Config config = configFrom(
      GENERATE(as<std::string>(), "{}", readSourceFile("tests/fixtures/config-v1-whole.json")));
  const std::string level = GENERATE("beginner", "medium", "hard", "evil");
  double highest = 0;
  for (const LevelPart part : {LevelPart::kLower, LevelPart::kMiddle, LevelPart::kUpper}) {
    const double below = highest;
    for (const Made& made : batchOf({.levels = {level}, .part = part}, {.count = 2}, config)) {
      CHECK(made.rating->level == level);
      CHECK(made.rating->score >= below);
      highest = std::max(highest, made.rating->score);
    }
  }
}

TEST_CASE("Minimal puzzles keep their symmetry and have no spare orbit", "[generator]") {
  const auto symmetry = static_cast<Symmetry>(GENERATE(range(0, 7)));
  for (const Made& made :
       batchOf({.askedSymmetry = symmetry, .minimal = true}, {.count = 2, .seed = 2})) {
    for (const Orbit& orbit : orbitsOf(*made.puzzle.layout, symmetry)) {
      const bool isGiven = made.puzzle.clues[orbit.front()] != kBlank;
      Grid fewer = made.puzzle.clues;
      for (const Cell cell : orbit) {
        REQUIRE((fewer[cell] != kBlank) == isGiven);
        fewer[cell] = kBlank;
      }
      if (isGiven) REQUIRE(oracle::solutions(fewer.text()).size() == 2);
    }
  }
}

TEST_CASE("Ranges of clues and scores are met", "[generator]") {
  const Range<int> clues = GENERATE(Range<int>{23, 23}, Range<int>{30, 40}, Range<int>{81, 81});
  for (const Made& made : batchOf({.clues = clues}, {.count = 5, .seed = 3})) {
    CHECK(clues.excess(made.puzzle.clues.clueCount()) == 0);
  }
  const Range<double> score{18, 18.5};
  for (const Made& made : batchOf({.score = score}, {.count = 5, .seed = 3})) {
    CHECK(score.excess(made.rating->score) == 0);
  }
}

TEST_CASE("No puzzle needs a guess unless that is allowed", "[generator]") {
  const auto solvable = [](bool allowGuessing) {
    return std::ranges::count_if(textsOf(batchOf({.allowGuessing = allowGuessing},
                                                 {.count = 40, .seed = 4}, loadConfig("basic"))),
                                 oracle::basicLadderSolves);
  };
  CHECK(solvable(false) == 40);
  CHECK(solvable(true) < 40);
}

TEST_CASE("A required technique is needed, and nothing harder unless a level asks", "[generator]") {
  const Technique required = techniqueNamed(GENERATE("naked_triple", "x_wing", "w_wing", "aic"));
  Ladder below = loadConfig("default").ladder;
  below.erase(std::ranges::find(below, required), below.end());
  for (const Made& made : batchOf({.required = {required}}, {.count = 2, .seed = 7})) {
    CHECK(made.rating->hardest == required);
    CHECK(replay(made.puzzle, below).guesses > 0);
  }
  for (const Made& made :
       batchOf({.levels = {"evil"}, .required = {required}}, {.count = 2, .seed = 7})) {
    CHECK(made.rating->level == "evil");
    CHECK(std::ranges::count(made.rating->techniques, required, &Rating::Use::technique) == 1);
  }
}

TEST_CASE("A planted pattern leaves a sound puzzle that needs it", "[generator]") {
  const Technique required = techniqueNamed(GENERATE("jellyfish", "hidden_quad"));
  Ladder below = loadConfig("default").ladder;
  below.erase(std::ranges::find(below, required), below.end());
  for (const Made& made : batchOf({.required = {required}}, {.count = 1, .seed = 7})) {
    CHECK(oracle::solutions(made.puzzle.clues.text()) == std::vector{made.solution.text()});
    CHECK(hasSymmetry(made.puzzle, Symmetry::kRotate180));
    CHECK(made.rating->hardest == required);
    CHECK(replay(made.puzzle, below).guesses > 0);
  }
}

TEST_CASE("A puzzle can be solved without a forbidden technique", "[generator]") {
  const Technique forbidden =
      techniqueNamed(GENERATE("pointing", "naked_single", "hidden_single_box"));
  Ladder without = loadConfig("basic").ladder;
  std::erase(without, forbidden);
  for (const Made& made : batchOf({.levels = {"hard"}, .forbidden = {forbidden}},
                                  {.count = 10, .seed = 8}, loadConfig("basic"))) {
    CHECK(replay(made.puzzle, without).guesses == 0);
  }
}

TEST_CASE("A batch depends on its seed, and not on its length or threads", "[generator]") {
  const auto batch = textsOf(batchOf({}, {.count = 60, .seed = 5}));
  CHECK(textsOf(batchOf({}, {.count = 60, .seed = 5, .threads = 5})) == batch);
  CHECK(textsOf(batchOf({}, {.count = 9, .seed = 5})) ==
        std::vector(batch.begin(), batch.begin() + 9));
  std::set<std::string> distinct(batch.begin(), batch.end());
  for (const std::string& other : textsOf(batchOf({}, {.count = 60, .seed = 6})))
    distinct.insert(other);
  CHECK(distinct.size() == 120);
}

TEST_CASE("One seed gives unrelated batches under different conditions", "[generator]") {
  std::set<Grid> solutions;
  for (const Recipe& recipe : std::vector<Recipe>{{},
                                                  {.levels = {"easy"}},
                                                  {.levels = {"hard"}},
                                                  {.askedSymmetry = Symmetry::kMirror},
                                                  {.clues = Range<int>{30, 30}},
                                                  {.minimal = true},
                                                  {.score = Range<double>{14, 20}},
                                                  {.graded = false}}) {
    for (const Made& made : batchOf(recipe, {.count = 10, .seed = 3}))
      solutions.insert(made.solution);
  }
  CHECK(solutions.size() == 80);
  CHECK(textsOf(batchOf({.levels = {"easy", "hard"}}, {.count = 3})) ==
        textsOf(batchOf({.levels = {"hard", "easy"}}, {.count = 3})));
}

TEST_CASE("A request that cannot be met is refused before any search", "[generator]") {
  const auto [recipe, message] = GENERATE(table<Recipe, std::string>({
      {{.clues = Range<int>{10, 16}}, "fewer than 17"},
      {{.clues = Range<int>{82, 90}}, "lower --clues"},
      {{.askedSymmetry = Symmetry::kRotate90, .clues = Range<int>{26, 27}},
       "change --clues or --symmetry"},
      {{.levels = {"easy", "hard"}, .part = LevelPart::kLower}, "needs one level and no score"},
      {{.levels = {"easy"}, .score = Range<double>{40, 50}}, "relax --score or --level"},
      {{.levels = {"easy"}, .required = {techniqueNamed("x_wing")}}, "relax --level or --require"},
      {{.required = {techniqueNamed("direct_pointing")}}, "does not use it"},
      {{.required = {Technique::kGuess}}, "add --allow-guessing"},
      {{.clues = Range<int>{80, 81}, .required = {techniqueNamed("x_wing")}}, "lower --clues"},
      {{.clues = Range<int>{81, 81}, .levels = {"evil"}}, "with 81 clues or more is that hard"},
      {{.clues = Range<int>{70, 75}, .levels = {"hard"}}, "with 70 clues or more is that hard"},
      {{.clues = Range<int>{72, 75}, .score = Range<double>{25, 99}},
       "lower --clues, or relax --score"},
      {{.clues = Range<int>{60, 60}, .minimal = true}, "no minimal puzzle with more than 48"},
      {{.forbidden = kSingles}, "relax --forbid"},
      {{.levels = {"mdium"}}, "did you mean \"medium\"?"},
  }));
  CHECK_THROWS_WITH(batchOf(recipe, {}), mentions(message));
}

TEST_CASE("No puzzle that exists is taken to be impossible", "[generator]") {
  const Rater rater(loadConfig(GENERATE("default", "basic", "explainer")));
  Random random(9);
  for (auto [puzzle, solution] : seededPuzzles(40, 9)) {
    while (puzzle.clues.clueCount() < 79) {
      for (int added = 0; added < 5; ++added) {
        const auto cell = static_cast<Cell>(random.below(81));
        puzzle.clues[cell] = solution[cell];
      }
      const Rating rating = rater.rate(puzzle);
      CAPTURE(puzzle.clues.text());
      REQUIRE(canBeAsHard(*puzzle.layout, 81 - puzzle.clues.clueCount(),
                          rating.hardest.value_or(rater.ladder().front()), rating.score, rater));
    }
  }
}

TEST_CASE("Advice names the condition that was missed most", "[generator]") {
  const Recipe recipe{.clues = Range<int>{17, 17}, .levels = {"easy"}};
  Misses misses;
  misses.add(24, 7, {});
  misses.add(22, 5, {});
  CHECK_THAT(misses.advice(recipe), mentions("the nearest had 22); relax --clues or --symmetry"));
  for (int miss = 0; miss < 3; ++miss) misses.add(17, 0, {.isTooHard = true});
  CHECK_THAT(misses.advice(recipe), mentions("too hard; relax --level or --clues"));
}

}  // namespace
}  // namespace ninefold::test
