#include "grader/config/config_file.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/puzzles.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

TEST_CASE("The basic ladder is exactly its six rungs", "[grader]") {
  std::vector<std::string> names;
  for (const Technique rung : loadConfig("basic").activeLadder()) names.emplace_back(nameOf(rung));
  CHECK(names == std::vector<std::string>{"hidden_single_box", "hidden_single_line", "naked_single",
                                          "pointing", "naked_pair", "naked_triple"});
}

TEST_CASE("A file changes only what it names", "[grader]") {
  Config expected = loadConfig("basic");
  expected.name = "house.json";
  expected.weights.techniques[techniqueNamed("pointing")].each = 7;
  CHECK(
      configFrom(R"({"extends": "basic", "weights": {"techniques": {"pointing": {"each": 7}}}})") ==
      expected);
  CHECK(configFrom("{}").ladder == loadConfig("default").ladder);
}

TEST_CASE("A printed configuration reads back as itself", "[grader]") {
  for (Config config : {loadConfig("default"), loadConfig("basic"), loadConfig("explainer"),
                        configFrom(R"({"ladder": ["claiming", "naked_single"]})"),
                        configFrom(readSourceFile("tests/fixtures/config-v1.json")),
                        configFrom(readSourceFile("tests/fixtures/config-v1-whole.json")),
                        configFrom(readSourceFile("tests/fixtures/config-v2.json"))}) {
    config.name = "house.json";
    CHECK(configFrom(configText(config)) == config);
  }
}

TEST_CASE("The start of the default's fit inherits no weight from the default", "[grader]") {
  const std::string untuned = readSourceFile("config/untuned.json");
  const std::size_t start = untuned.find("\"weights\"");
  CHECK_THAT(configText(configFrom(untuned)),
             mentions(untuned.substr(start, untuned.rfind("\n}") - start)));
}

TEST_CASE("A version 1 configuration opens whole", "[grader]") {
  const Config config = configFrom(readSourceFile("tests/fixtures/config-v1.json"));
  const Technique pair = techniqueNamed("naked_pair");
  CHECK(config.rankOf(pair) == 4);
  CHECK_FALSE(config.isActive(pair));
  CHECK(config.weights.base == 10.5);
  CHECK(config.weights.techniques[Technique::kNakedSingle].rate == 4);
  const TechniqueWeights& weights = config.weights.techniques[pair];
  CHECK(std::vector{weights.hardestAt(7), weights.hardestAt(8), weights.hardestAt(99)} ==
        std::vector{9.0, 10.0, 12.0});
  CHECK(config.levels == Levels{{"gentle", 15, Technique::kNakedSingle}, {"fierce"}});
  CHECK(config.levelsByLayout.at({6}).front().maxScore == 12);
}

TEST_CASE_METHOD(Sandbox, "A whole version 1 configuration rates as release 1.0.0 did",
                 "[grader]") {
  CHECK(run("ninefold grade samples/week.txt --config fixtures/config-v1-whole.json --format csv | "
            "cut -d, -f7,8 | xargs")
            .out ==
        "level,score beginner,11.02 easy,13.94 medium,17.13 easy,15.08 hard,20.85 evil,28.73 "
        "evil,28.31\n");
  const Config whole = configFrom(read("fixtures/config-v1-whole.json"));
  CHECK(whole.weights.techniques[Technique::kGuess].hardestAt(40) == 21.499);
}

TEST_CASE("A version 2 configuration opens whole", "[grader]") {
  const Config config = configFrom(readSourceFile("tests/fixtures/config-v2.json"));
  const Weights& weights = config.weights;
  CHECK(std::vector{weights.baseCap, weights.taper, weights.marks, weights.pencilStall,
                    weights.patternStall} == std::vector{2.0, 0.5, 1.0, 3.0, 4.0});
  CHECK(config.levels[0].style ==
        Style{Range{30, 32}, Range{8.0, 12.0}, Technique::kHiddenSingleLine});
  CHECK(config.levels[1].style == Style{Range{26, 26}});
}

TEST_CASE("A version 3 configuration opens whole, and inherits today's levels", "[grader]") {
  const Config config = configFrom(readSourceFile("tests/fixtures/config-v3.json"));
  CHECK(config.weights.cageMarks == 12);
  CHECK(config.levelsByLayout.at({6}).front().style ==
        Style{.given = Range{50.0, 60.0}, .choices = 3});
  CHECK(config.levels == loadConfig("default").levels);
  CHECK(configFrom(R"({"schema": 2})").levels == loadConfig("release-1-1").levels);
}

TEST_CASE("Moving a technique earlier never puts another out of its level", "[grader]") {
  const Config standard = loadConfig("default");
  const auto easiestLevelOf = [](const Config& config, Technique technique) {
    return &config.levelOf({}, 0, technique) - config.levels.data();
  };
  Random random(40);
  for (const char* name :
       {"naked_single", "claiming", "hidden_triple", "finned_jellyfish", "aic"}) {
    Config edited = standard;
    const auto moved = std::ranges::find(edited.ladder, techniqueNamed(name));
    std::rotate(moved - 1 - random.below(standard.rankOf(*moved)), moved, moved + 1);
    const Config config = configFrom(configText(edited));
    CAPTURE(name);
    for (const Technique technique : standard.ladder)
      REQUIRE(easiestLevelOf(config, technique) <= easiestLevelOf(standard, technique));
  }
}

TEST_CASE("A level is the first that admits both score and technique", "[grader]") {
  const Config config = configFrom(R"({"extends": "basic", "levels": [
      {"name": "a", "max_score": 10, "max_technique": "naked_single"},
      {"name": "b", "max_score": 20, "max_technique": "hidden_triple"},
      {"name": "c", "max_score": 30}]})");
  const auto levelOf = [&](double score, const char* hardest) {
    return config.levelOf({}, score, techniqueNamed(hardest)).name;
  };
  CHECK(levelOf(10, "naked_single") == "a");
  CHECK(levelOf(10.01, "naked_single") == "b");
  CHECK(levelOf(5, "pointing") == "b");
  CHECK(levelOf(5, "naked_triple") == "b");
  CHECK(levelOf(5, "guess") == "c");
  CHECK(levelOf(99, "pointing") == "c");
}

TEST_CASE("A faulty configuration is refused with its file, line and key", "[grader]") {
  const auto [text, message] = GENERATE(table<std::string, std::string>({
      {R"({"wieghts": {}})",
       R"(house.json:1: wieghts: unknown key "wieghts"; did you mean "weights"?)"},
      {"{\"weights\": {\n\"base\": 1,\n\"scan\": -1}}",
       "house.json:3: weights.scan: must not be negative"},
      {R"({"weights": {"base": "11"}})", R"(weights.base: expected a number, found "11")"},
      {"{\"ladder\": [\"pointing\",\n\"pionting\"]}",
       R"(:2: ladder[1]: unknown technique "pionting"; did you mean "pointing"?)"},
      {R"({"ladder": ["pointing", "pointing"]})", "is listed twice"},
      {R"({"ladder": ["guess"]})", "guessing is not a rung"},
      {R"({"disable": "pointing"})", "disable: expected a list"},
      {R"({"weights": {"techniques": {"naked_single": {"rate": 0}}}})",
       "naked_single.rate: must be positive"},
      {R"({"weights": {"techniques": {"pointing": {"rate": 1}}}})", "only singles have a rate"},
      {R"({"levels": [{"name": "a", "max_score": 9}, {"name": "b", "max_score": 8}]})",
       "levels[1].max_score: levels are out of order"},
      {R"({"levels": [{"name": "a", "max_technique": "claiming"}, {"name": "b", "max_technique": "pointing"}]})",
       "levels[1].max_technique: levels are out of order"},
      {R"({"levels": [{"name": "a"}, {"name": "b"}]})", "is never reached"},
      {R"({"levels": [{"max_score": 9}]})", R"(levels[0]: "name" is missing)"},
      {R"({"levels": []})", "at least one level"},
      {R"({"extends": "defualt"})", R"(did you mean "default"?)"},
      {R"({"schema": 4, "novelty": 1})", "schema: this ninefold reads up to version 3"},
      {R"({"levels": [{"name": "a", "style": {"clues": "40-30"}}]})",
       "style.clues: expected a number"},
      {"{\"disable\": [],\n\"disable\": []}", R"(house.json:2: the key "disable" appears twice)"},
      {"{\n\"weights\": {},\n}", "house.json:3: not valid JSON"},
      {std::string(1000, '['), "nested deeper than the limit"},
      {R"({"layouts": {"nine": {"levels": []}}})", "is not a layout's name"},
      {"[]", "expected an object, found a list"},
  }));
  CHECK_THROWS_WITH(configFrom(text), mentions(message));
}

TEST_CASE("One ladder is filtered by whether a puzzle has sums", "[config]") {
  const auto ladderOf = [](const std::string& rungs, bool hasSums) {
    std::string names;
    const Config config = readConfig(Input::ofText("own.json", R"({"ladder": [)" + rungs + "]}"));
    for (const Technique technique : config.masterLadder.filtered(hasSums))
      names.append(nameOf(technique)).push_back(' ');
    return names;
  };
  const std::string both = R"({"technique": "pointing", "sums": true}, "naked_single", "rule_of_45",
                              "unique_rectangle", {"technique": "pointing", "sums": false})";
  CHECK(ladderOf(both, false) == "naked_single unique_rectangle pointing ");
  CHECK(ladderOf(both, true) == "pointing naked_single rule_of_45 ");
  CHECK_THAT(ladderOf(R"("naked_single")", true), mentions("full_house cage_last_cell "));
  CHECK_THROWS_WITH(ladderOf(R"("pointing", {"technique": "pointing", "sums": true})", true),
                    mentions("is listed twice"));
}

}  // namespace
}  // namespace ninefold::test
