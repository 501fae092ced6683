#include "tuning/tuning.hpp"

#include <cmath>
#include <functional>

#include "grader/config/config_file.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/puzzles.hpp"
#include "tuning/durations.hpp"
#include "tuning/least_squares.hpp"
#include "tuning/parameters.hpp"
#include "tuning/report.hpp"

namespace ninefold::test {
namespace {

using namespace ninefold::tuning;

bool isNear(double value, double expected, double share) {
  return std::abs(value - expected) <= share * std::abs(expected);
}

// Made-up readers, who differ from the default in two weights.
struct Readers {
  Config start = loadConfig("default");
  Config truth = configFrom(
      R"({"weights": {"techniques": {"naked_single": {"rate": 2}, "pointing": {"each": 9}}}})");
  std::vector<std::string> skipped;

  // `cellOf` turns a puzzle's true score into its row's target.
  Audience audienceOf(int count, std::uint64_t seed,
                      const std::function<std::string(double)>& cellOf,
                      const std::vector<std::string>& labels = {}) {
    std::string csv = "puzzle,target\n";
    for (const Solved& made : seededPuzzles(count, seed)) {
      csv += made.puzzle.clues.text() + "," + cellOf(rate(made.puzzle, truth).score) + "\n";
    }
    return read(csv, labels);
  }

  Audience read(const std::string& csv, const std::vector<std::string>& labels = {}) {
    const auto onSkip = [&](const Source& source, const std::string& cause) {
      skipped.push_back(source.text() + " " + cause);
    };
    return readAudiences(Input::ofText("data.csv", csv), {"target", labels, 2, onSkip}, start)
        .front();
  }
};

TEST_CASE_METHOD(Readers, "A fit finds the readers' weights, in spite of outliers",
                 "[tuning][long]") {
  Random random(60);
  const double wild = GENERATE(40.0, 0.01);
  const std::vector audiences{audienceOf(300, 60, [&](double score) {
    return std::to_string(score * (0.97 + random.below(61) / 1000.0) *
                          (random.below(12) == 0 ? wild : 1));
  })};
  const Tuning tuning = tune(audiences, {}, start, 2);
  const auto& fitted = tuning.tuned.weights.techniques;
  CHECK(isNear(fitted[techniqueNamed("pointing")].each, 9, 0.1));
  CHECK(fitted[Technique::kNakedSingle].rate < 3);
  CHECK(tuning.comparisons[0].after.error < tuning.comparisons[0].before.error / 2);
  CHECK(cautionsOf(tuning).empty());

  INFO("no puzzle here needs a guess or a jellyfish");
  const Technique unseen = techniqueNamed("jellyfish");
  CHECK(isNear(tuning.tuned.weights.guess, start.weights.guess * tuning.rescale, 0.01));
  CHECK(isNear(fitted[unseen].each, start.weights.techniques[unseen].each * tuning.rescale, 0.01));
}

TEST_CASE_METHOD(Readers, "Meaningless data gives a valid configuration, and a warning",
                 "[tuning]") {
  Random random(61);
  const int puzzles = GENERATE(5, 40);
  const int variety = GENERATE(3, 1000);
  const std::vector audiences{
      audienceOf(puzzles, 61, [&](double) { return std::to_string(1 + random.below(variety)); })};
  const Tuning tuning = tune(audiences, {}, start, 2);
  CHECK(configText(configFrom(configText(tuning.tuned))) == configText(tuning.tuned));
  CHECK(configText(tune(audiences, {}, start, 1).tuned) == configText(tuning.tuned));
  double easier = 0;
  for (const Parameter& parameter : parametersOf(start)) {
    if (parameter.kind != Parameter::Kind::kHardest) continue;
    CHECK(parameter.in(tuning.tuned.weights) >= easier);
    easier = parameter.in(tuning.tuned.weights);
  }
  CHECK_THAT(cautionsOf(tuning).at(0), mentions("too small"));
  CHECK_THAT(cautionsOf(tuning).at(1), mentions("no better"));
}

TEST_CASE_METHOD(Readers, "Audiences share weights, in the first one's units", "[tuning]") {
  const std::vector audiences{
      audienceOf(120, 62, [](double score) { return std::to_string(score); }),
      audienceOf(120, 63, [](double score) { return std::to_string(200 + 30 * score); })};
  const Tuning tuning = tune(audiences, {}, start, 2);
  CHECK(isNear(tuning.comparisons[1].scaling.scale, 30, 0.05));
  CHECK(isNear(tuning.comparisons[1].scaling(20), 800, 0.02));
  const Observation& known = audiences[0].observations[0];
  CHECK(isNear(rate(known.puzzle, tuning.tuned).score, known.target, 0.1));
}

TEST_CASE_METHOD(Readers, "Labels become the levels", "[tuning][long]") {
  const std::vector<std::string> labels{"mild", "tricky", "fiendish"};
  const auto labelOf = [&](double score) {
    return labels[(score > 20 ? 1U : 0U) + (score > 35 ? 1U : 0U)];
  };
  const std::vector audiences{audienceOf(250, 64, labelOf, labels)};
  const Config tuned = tune(audiences, labels, start, 2).tuned;
  int right = 0;
  for (const Solved& unseen : seededPuzzles(100, 65)) {
    right += rate(unseen.puzzle, tuned).level == labelOf(rate(unseen.puzzle, truth).score) ? 1 : 0;
  }
  CHECK(right >= 88);
}

TEST_CASE_METHOD(Readers, "Weights that no fit improves are kept, and each label gets a style",
                 "[tuning]") {
  truth = start;
  const std::vector<std::string> labels{"mild", "fiendish"};
  const std::vector audiences{
      audienceOf(120, 67, [&](double score) { return labels[score > 20 ? 1 : 0]; }, labels)};
  const Tuning tuning = tune(audiences, labels, start, 2);
  CHECK(tuning.tuned.weights == start.weights);
  CHECK_THAT(cautionsOf(tuning).at(0), mentions("weights are kept"));
  const Style& mild = tuning.tuned.levels.front().style;
  CHECK(mild.score.value().most < 20);
  CHECK(tuning.tuned.levels.back().style.score.value().least > 20);
  CHECK(kSingles.with(techniqueNamed("pointing")).contains(mild.maxTechnique.value()));
  CHECK_THAT(textReport(tuning), mentions(mild.clues.value().text()));
}

TEST_CASE_METHOD(Readers, "Two labels in the wrong order are pointed out", "[tuning]") {
  const std::vector<std::string> labels{"a", "c", "b", "d"};
  const std::vector audiences{audienceOf(
      120, 69,
      [](double score) {
        return score < 20 ? "a" : score < 30 ? "b" : score < 45 ? "c" : "d";
      },
      labels)};
  CHECK_THAT(cautionsOf(tune(audiences, labels, start, 2)).back(),
             mentions("most \"b\" puzzles are easier"));
}

TEST_CASE_METHOD(Readers, "Times that fall as puzzles get harder are pointed out", "[tuning]") {
  const std::vector audiences{
      audienceOf(100, 68, [](double score) { return std::to_string(900 / score); })};
  CHECK_THAT(cautionsOf(tune(audiences, {}, start, 2)).at(0), mentions("times fall"));
}

TEST_CASE("Minutes that a spreadsheet turned into hours are read as they were typed", "[tuning]") {
  using Texts = std::vector<std::string>;
  const DurationReader mixed("time", Texts{"12:30", "20", "30:31:00", "1:05:00"});
  CHECK(isNear(mixed.read("30:31:00"), 30 + 31.0 / 60, 1e-9));
  CHECK(isNear(mixed.read("1:05:00"), 65, 1e-9));
  CHECK_THAT(mixed.caution(), mentions(R"(1 row; "30:31:00" is read as "30:31")"));
  CHECK(
      isNear(DurationReader("seconds", Texts{"12:30:00", "08:15:00"}).read("08:15:00"), 495, 1e-9));
  CHECK(DurationReader("time", Texts{"0:12:00", "0:14:30"}).caution().empty());
}

TEST_CASE_METHOD(Readers, "Solves of one puzzle are merged, and unusable rows are named",
                 "[tuning]") {
  Random random(66);
  std::string csv = "puzzle,TARGET\n";
  const std::vector<Solved> made = seededPuzzles(5, 66);
  for (const Solved& one : made) csv += one.puzzle.clues.text() + ",10\n";
  for (const char* time : {"14", "900", "soon", "", "12,5"})
    csv += disguised(made[0].puzzle, random).clues.text() + "," + time + "\n";
  const Audience audience =
      read(csv + std::string(81, '.') + ",10\n" + made[1].puzzle.clues.text() + ",0.05\n");
  CHECK(audience.targets() == Values{12, 10, 10, 10, 10});
  REQUIRE(skipped.size() == 4);
  CHECK(skipped[0] == "data.csv:9 \"soon\" is not a time");
  CHECK(skipped[1] == "data.csv:10 the time is missing");
  CHECK_THAT(skipped[2], mentions("more cells than the header"));
  CHECK_THAT(skipped[3], mentions("more than one solution"));
  CHECK_THROWS_WITH(read("puzzle,date,minutes\n" + made[0].puzzle.clues.text() + ",today,5"),
                    mentions("no column \"target\"; beside the puzzle it has date and minutes"));
}

TEST_CASE("Times are read as people write them", "[tuning]") {
  const DurationReader minutes("time", {});
  const auto [text, expected] = GENERATE(table<std::string, double>({{"12", 12},
                                                                     {"12.5", 12.5},
                                                                     {"12,5", 12.5},
                                                                     {"12:30", 12.5},
                                                                     {"1:02:30", 62.5},
                                                                     {"90 s", 1.5},
                                                                     {"7 Min", 7}}));
  CHECK(isNear(minutes.read(text), expected, 1e-9));
}

TEST_CASE("A doubtful time is refused", "[tuning]") {
  const auto [text, message] = GENERATE(
      table<std::string, std::string>({{"", "the time is missing"},
                                       {"0", "is no time at all"},
                                       {"-3", "is not a time"},
                                       {"12:75", "is not a time"},
                                       {"1:2:3:4", "is not a time"},
                                       {"12 apples", "is not a time"},
                                       {"nan", "is not a time"},
                                       {"1e99", "is too long"},
                                       {"1,234", "a decimal comma or a thousands separator"},
                                       {"1.2.3", "is not a time"}}));
  CHECK_THROWS_WITH(DurationReader("time", {}).read(text), mentions(message));
  CHECK(DurationReader("time", std::vector<std::string>{"7,5"}).read("1,250") == 1.25);
  CHECK(DurationReader("time", std::vector<std::string>{"700", "12:00"}).read("2:05") == 125);
  CHECK(DurationReader("Seconds", {}).read("2:05") == 125);
}

TEST_CASE("Spearman's correlation shares ranks between ties", "[tuning]") {
  CHECK(isNear(spearman({1, 2, 3, 4}, {10, 20, 400, 30}), 0.8, 1e-9));
  CHECK(isNear(spearman({1, 2, 2, 3}, {1, 2, 3, 4}), 3 / std::sqrt(10), 1e-9));
  CHECK(spearman({1, 1, 1}, {1, 2, 3}) == 0);
}

TEST_CASE("Least squares respects floors and order", "[tuning]") {
  LeastSquares problem(4);
  const Values wanted{-1, -1, 5, 3};
  for (std::size_t at = 0; at < 4; ++at)
    problem.add(std::array{LeastSquares::Term{at, 1}}, wanted[at], 1);
  problem.setFloor(1, -0.5);
  problem.keepInOrder(3);
  const Values solved = problem.solve();
  for (std::size_t at = 0; at < 4; ++at) CHECK(isNear(solved[at], Values{0, -0.5, 4, 4}[at], 1e-9));
}

}  // namespace
}  // namespace ninefold::test
