#include <set>

#include "formats/words/placeholders.hpp"
#include "grader/config/config_file.hpp"
#include "grader/explain/explanation.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/puzzles.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

std::vector<Step> pathOf(const Puzzle& puzzle) {
  static const Rater kRater(loadConfig("default"));
  return explain(puzzle, kRater.forLayout(*puzzle.layout).ladder());
}

TEST_CASE("Each built-in language has every phrase, with every filler", "[words]") {
  const std::string tag = GENERATE("ar", "de", "es", "fr", "it", "ja", "nl", "pl", "pt");
  const SharedPhrasebook language = Phrasebook::open(tag);
  const Phrasebook& english = Phrasebook::english();
  CHECK_THAT(language->file().require("note").text(), mentions("Model-translated"));
  for (const auto& [key, word] : english.words()) {
    CAPTURE(tag, key);
    REQUIRE(language->words().contains(key));
    if (!word.starts_with("{count"))
      CHECK(placeholdersOf(language->word(key)) == placeholdersOf(word));
  }
  for (const auto& [key, phrase] : english.steps()) {
    CAPTURE(tag, key);
    CHECK(language->steps().contains(key));
  }
  for (const auto& [key, phrase] : language->steps()) {
    CAPTURE(tag, key);
    CHECK(placeholdersOf(phrase) ==
          placeholdersOf(english.steps().at(key.substr(0, key.find(':')))));
    filledIn(phrase, [&](std::string_view name, std::string_view form) {
      const std::string base = name == "cage" ? "constraint_cage:" : "house_row:";
      CHECK((form.empty() || form == "or" || form == "rule" ||
             language->steps().contains(base + std::string(form))));
      return "";
    });
  }
}

TEST_CASE("Each technique has a name, and a description of two sentences", "[words]") {
  for (const Technique technique : allTechniques()) {
    CHECK_FALSE(titleOf(technique, Phrasebook::english()).empty());
    CHECK(std::ranges::count(descriptionOf(technique, Phrasebook::english()), '.') == 2);
  }
}

TEST_CASE("A step gives just what its sentences name, and removes only what is there", "[words]") {
  const auto [layout, level] =
      GENERATE(table<std::string, std::string>({{"9x9", "evil"},
                                                {"9x9+killer", "expert"},
                                                {"9x9+jigsaw", "expert"},
                                                {"9x9+diagonal+disjoint", "hard"}}));
  for (const Made& made : madeOn(layout, 4, {.levels = {level}})) {
    PencilGrid grid(made.puzzle);
    for (const Step& step : pathOf(made.puzzle)) {
      CAPTURE(inEnglish(step, made.puzzle));
      for (const auto& [key, fillers] : step.reason) {
        std::set<std::string> names;
        for (const Filler& filler : fillers) names.emplace(filler.name());
        REQUIRE(names == placeholdersOf(Phrasebook::english().phrase(key)));
      }
      for (const auto [cell, digit] : step.eliminations)
        REQUIRE(grid.candidates(cell).contains(digit));
      grid.apply(step);
    }
  }
}

TEST_CASE("A cage step's cells hold whole each cage that it adds up", "[words]") {
  const Puzzle killer = madeOn("9x9+killer", 1, {.levels = {"hard"}}).front().puzzle;
  int cageSteps = 0;
  for (const Step& step : pathOf(killer)) {
    if (!needsSums(step.technique)) continue;
    CAPTURE(inEnglish(step, killer));
    const AnyCells cells(step.cells());
    const bool addsCages = std::ranges::any_of(
        killer.layout->constraints(),
        [&](const Constraint& cage) { return cells.containsAll(AnyCells(cage.cells)); });
    CHECK(addsCages);
    ++cageSteps;
  }
  CHECK(cageSteps > 10);
}

TEST_CASE_METHOD(Sandbox, "A language file borrows what it lacks, with one warning", "[words]") {
  const std::string hint = "ninefold hint 12.4..1.2..3.3.. --entries 1234..1.2..3.3.. --language ";
  const Ran own = run(hint + "fixtures/language-v2.json");
  CHECK_THAT(own.out,
             mentions("Have a look at block 2 (Full house).") && mentions(R"("name":"block 2")"));
  CHECK(
      own.err ==
      "ninefold: the language file for en-IE lacks some phrases, so they are taken from en.json\n");

  write("swiss.json", R"({"schema": 1, "tag": "de-CH", "words": {}})");
  CHECK(run(hint + "swiss.json").out == run(hint + "de").out);
  CHECK(run(hint + "de").out != run(hint + "en").out);
  CHECK(run("ninefold play samples/week.txt --language fixtures/language-v1.json 2>&1 >page.html | "
            "wc -l")
            .out == "1\n");

  write("slip.json", R"({"tag": "de", "words": {}, "steps": {"place": "Setze {digit}."}})");
  CHECK_THAT(run(hint + "slip.json").err,
             mentions("slip.json:1: steps.place") && mentions("{cell}"));
}

}  // namespace

}  // namespace ninefold::test
