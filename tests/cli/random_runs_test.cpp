// Plays random runs of `edition` on one folder. After each, every file must show the manifest's
// puzzle, and no issued puzzle or number may have changed unless that was asked for.
#include <algorithm>
#include <filesystem>
#include <set>

#include "support/random.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/newspaper.hpp"

namespace ninefold::test {
namespace {

using nlohmann::json;

class Quarter : public Newspaper {
 public:
  explicit Quarter(std::uint64_t seed) : random_(seed) {
    edition("--from 2027-01-06 --days 2 --archive a.db --seed 0");
  }

  void play() {
    if (random_.below(2) == 0) changePlan(patch());
    const Manifest before = manifest();
    const std::string files = snapshot();
    const std::string from = "01-0" + std::to_string(4 + random_.below(5));
    const std::string replaced =
        before.empty() ? "" : std::next(before.begin(), random_.below(std::ssize(before)))->first;
    const std::string days =
        "--from 2027-" + from + " --days " + std::to_string(1 + random_.below(2));
    const std::string action = pick({days, days, days + " --replan", days + " --replan --dry-run",
                                     "--replace 2027-" + replaced});
    const std::string options =
        action + pick({"", " --archive a.db", " --archive a.db", " --archive typo.db"}) +
        pick({"", "", " --format svg"}) + " --seed " + pick({"1", "2"});
    const Ran ran = edition(options);
    CAPTURE(read("plan.json"), options, ran.err);
    const bool replaces = action.starts_with("--replace");
    REQUIRE((ran.status == 0 || (replaces && ran.status == 2)));
    if (ran.status != 0 || action.ends_with("--dry-run")) {
      REQUIRE(snapshot() == files);
      return;
    }
    checkRecords(before, replaces ? replaced : "", action.ends_with("--replan") ? from : "99");
    checkFiles();
  }

 private:
  std::string pick(const std::vector<std::string>& choices) {
    return choices[random_.below(choices.size())];
  }

  std::string patch() {
    return R"({"weekdays": {")" + pick({"monday", "tuesday", "wednesday", "thursday", "friday"}) +
           "\": " +
           pick({"[]", "[{}]", R"([{"level": "easy"}])", R"([{"label": "Prize"}])",
                 R"([{"name": "a"}, {"name": "1"}])"}) +
           "}}";
  }

  void checkRecords(const Manifest& before, const std::string& replaced,
                    const std::string& replannedFrom) {
    const Manifest after = manifest();
    std::set<json> numbers;
    std::set<std::string> puzzles;
    for (const auto& [name, record] : after) {
      REQUIRE(numbers.insert(record.at("number")).second);
      REQUIRE(puzzles.insert(record.at("puzzle")).second);
      REQUIRE_FALSE(withdrawn_.contains(record["puzzle"]));
    }
    std::map<json, std::string> replanned;
    for (const auto& [name, record] : after) {
      if (name >= replannedFrom) replanned[record["number"]] = record["date"].get<std::string>();
    }
    REQUIRE(std::ranges::is_sorted(replanned, {}, [](const auto& one) { return one.second; }));
    for (const auto& [name, record] : before) {
      if (!puzzles.contains(record["puzzle"]))
        withdrawn_.insert(record["puzzle"].get<std::string>());
      if (name == replaced) {
        REQUIRE(after.at(name)["number"] == record["number"]);
        REQUIRE(after.at(name)["puzzle"] != record["puzzle"]);
      } else if (name < replannedFrom) {
        REQUIRE(after.at(name) == record);
      }
    }
  }

  void checkFiles() {
    std::set<std::string> unexplained;
    for (const auto& file : std::filesystem::directory_iterator(path("out")))
      unexplained.insert(file.path().filename());
    std::set<std::string> solutions;  // that are yet to run
    const Manifest records = manifest();
    for (const auto& [name, record] : records) {
      const std::string date = record["date"];
      const std::string stem = unexplained.contains(date + ".pdf")
                                   ? date
                                   : date + "-" + record["slot"].get<std::string>();
      std::string clues = record["puzzle"];
      std::erase(clues, '.');
      const std::string heading = "TrialNo." + record["number"].dump();
      const std::string words = wordsOf(stem, unexplained);
      REQUIRE_THAT(words, mentions(heading) && mentions(clues));
      REQUIRE_THAT(wordsOf(stem + "-solution", unexplained),
                   mentions(heading) && mentions(record["solution"].get<std::string>()));
      if (const std::size_t small = words.find("Solutionto"); small != std::string::npos)
        REQUIRE(solutions.erase(words.substr(small)) == 1);
      solutions.emplace("SolutiontoNo." + record["number"].dump() +
                        record["solution"].get<std::string>());
    }
    REQUIRE(unexplained ==
            std::set<std::string>{".edition", "manifest.csv", "manifest.json", "proof.html"});
  }

  // An SVG has no words to read, but it must never be seen beside two different PDFs.
  std::string wordsOf(const std::string& stem, std::set<std::string>& unexplained) {
    const std::string pdf = read("out/" + stem + ".pdf");
    unexplained.erase(stem + ".pdf");
    if (!words_.contains(pdf)) words_[pdf] = wordsIn("out/" + stem + ".pdf");
    if (unexplained.erase(stem + ".svg") > 0)
      REQUIRE(wordsBesideSvg_.emplace(read("out/" + stem + ".svg"), words_[pdf]).first->second ==
              words_[pdf]);
    return words_[pdf];
  }

  Random random_;
  std::set<std::string> withdrawn_;
  std::map<std::string, std::string> words_;
  std::map<std::string, std::string> wordsBesideSvg_;
};

TEST_CASE("Random runs keep a folder true to its manifest, and to what was issued", "[cli]") {
  const int seed = GENERATE(range(0, 3));
  CAPTURE(seed);
  Quarter quarter(static_cast<std::uint64_t>(seed));
  for (int turn = 0; turn < 20; ++turn) quarter.play();
}

}  // namespace
}  // namespace ninefold::test
