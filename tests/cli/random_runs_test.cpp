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
    if (random_.below(4) == 0) changePlan(patchOfOutlets());
    if (random_.below(6) == 0) cutShort();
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
    checkExtras(true);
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

  std::string patchOfOutlets() {
    return R"({"page": )" + pick({"null", R"({"size": "a4"})"}) + R"(, "outlets": )" +
           pick({"[]", R"([{"name": "a"}])",
                 R"([{"name": "a", "files": "{number}_{date}"}, {"name": "b"}])"}) +
           "}";
  }

  // It is killed at one of the renames that bring its files in, or the disk fills at one of its
  // writes.
  void cutShort() {
    const Manifest before = manifest();
    if (before.empty()) return;
    const std::string mishap = pick({"/^rename:signal=KILL", "write:error=ENOSPC"});
    run("strace -f -o /dev/null -e trace=/^rename,write -e inject=" + mishap +
        ":when=" + std::to_string(1 + random_.below(30)) +
        " ninefold edition --threads 1 --plan plan.json --out out --replace 2027-" +
        before.begin()->first);
    checkExtras(false);
  }

  // Whatever a page or an outlet's file shows under a number must be the manifest's puzzle of that
  // number.
  void checkExtras(bool areWhole) {
    const Manifest records = manifest();
    const std::vector<std::string> paths = run("ls out/*-page.pdf out/?/*.pdf").lines();
    for (const std::string& file : paths) {
      const std::string pdf = read(file);
      if (!words_.contains(pdf)) words_[pdf] = wordsIn(file);
      auto numbers = std::ranges::count(words_[pdf], '.');
      for (const auto& [name, record] : records) {
        std::string clues = record["puzzle"];
        std::erase(clues, '.');
        const bool isShown =
            words_[pdf].find(clues) != std::string::npos ||
            words_[pdf].find(record["solution"].get<std::string>()) != std::string::npos;
        if (isShown) REQUIRE_THAT(words_[pdf], mentions("No." + record["number"].dump()));
        numbers -= isShown ? 1 : 0;
      }
      CAPTURE(file, words_[pdf]);
      REQUIRE(numbers == 0);
    }
    for (const json& outlet : areWhole
                                  ? json::parse(read("plan.json")).value("outlets", json::array())
                                  : json::array()) {
      const std::string folder = "out/" + outlet["name"].get<std::string>() + "/";
      REQUIRE(std::ranges::count_if(paths, [&](const std::string& file) {
                return file.starts_with(folder) && file.ends_with("-solution.pdf");
              }) == std::ssize(records));
    }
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
    std::erase_if(unexplained, [](const std::string& name) {
      return name.size() == 1 || name.ends_with("-page.pdf");
    });
    REQUIRE(unexplained == std::set<std::string>{".edition", ".plan", "manifest.csv",
                                                 "manifest.json", "proof.html"});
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
