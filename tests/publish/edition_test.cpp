#include "publish/edition/edition.hpp"

#include <set>

#include "tests/helpers/catch.hpp"
#include "tests/helpers/oracle.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

struct Desk : Sandbox {
  Archive archive{"", Archive::Access::kWrite};

  // The days asked for, of the edition after a run on them.
  struct Run {
    std::vector<Issued> issues;
    std::size_t changed;
    std::string cautions;
  };

  Run edit(const Plan& plan, const std::string& from, int days, std::uint64_t seed = 1,
           bool replans = false) {
    const EditionRequest request{
        .from = parseDate(from), .days = days, .replans = replans, .seed = seed, .threads = 2};
    const Edition edition = makeEdition(plan, request, {}, archive);
    Run made{{}, edition.changed.size(), ""};
    for (const auto& [date, day] : edition.issues) {
      if (request.covers(date)) made.issues.insert(made.issues.end(), day.begin(), day.end());
    }
    for (const std::string& line : edition.report.cautions.lines()) made.cautions += line + "\n";
    return made;
  }

  static std::string listing(const Run& edition) {
    std::string text;
    for (const Issued& one : edition.issues)
      text += one.issue.date.substr(5) + "/" + one.issue.slot + "=" +
              std::to_string(one.issue.number) + " ";
    return text;
  }
};

TEST_CASE_METHOD(Desk, "The daily plan climbs from Monday to Saturday", "[publish]") {
  const std::vector<Issued> issues = edit(loadPlan("daily"), "2027-01-04", 21).issues;
  REQUIRE(issues.size() == 21);
  for (std::size_t day = 0; day < issues.size(); ++day) {
    CHECK(oracle::solutions(issues[day].puzzle.clues.text()) ==
          std::vector{issues[day].solution.text()});
    CHECK_THAT(issues[day].json, mentions("\"guesses\":0,") && mentions("rotate180"));
    if (day % 7 < 5) CHECK(issues[day].score < issues[day + 1].score);
  }
}

TEST_CASE_METHOD(Desk, "An issued date keeps its puzzle and number, and numbers carry on",
                 "[publish]") {
  const Plan plan = loadPlan("daily");
  const Run first = edit(plan, "2027-01-04", 3);
  const Run second = edit(plan, "2027-01-06", 2, 2);
  CHECK(second.changed == 1);
  CHECK(second.issues.front().json == first.issues.back().json);
  CHECK(listing(second) == "01-06/1=3 01-07/1=4 ");
  CHECK(listing(edit(plan, "2027-01-20", 1)) == "01-20/1=17 ");
  const Run earlier = edit(plan, "2027-01-01", 2);
  CHECK(listing(earlier) == "01-01/1=18 01-02/1=19 ");
  CHECK_THAT(earlier.cautions, mentions("2027-01-02/1 (no. 19): numbered out of order"));
}

TEST_CASE_METHOD(Desk, "A changed plan loses no issue and gives no number twice", "[publish]") {
  Plan plan = loadPlan("daily");
  const Slots tuesday = std::exchange(plan.weekdays[1], {});
  edit(plan, "2027-01-04", 3);
  plan.weekdays[1] = tuesday;
  plan.weekdays[2].front().name = "prize";
  const Run edition = edit(plan, "2027-01-04", 3);
  CHECK(listing(edition) == "01-04/1=1 01-05/1=3 01-06/1=2 01-06/prize=4 ");
  CHECK_THAT(edition.cautions,
             mentions("2027-01-06/1: kept as issued, although the plan has no such slot"));
}

TEST_CASE_METHOD(Desk, "A replan opens no gap for a new weekday, and keeps a skipped week's",
                 "[publish]") {
  Plan plan = loadPlan("daily");
  const Slots sunday = std::exchange(plan.weekdays[6], {});
  edit(plan, "2027-01-09", 3);
  edit(plan, "2027-01-16", 3);
  plan.weekdays[6] = sunday;
  plan.weekdays[0].push_back({.name = "extra"});
  CHECK(listing(edit(plan, "2027-01-11", 1, 1, true)) == "01-11/1=2 01-11/extra=3 ");
  CHECK(listing(edit(plan, "2027-01-16", 1)) == "01-16/1=8 ");
}

TEST_CASE_METHOD(Desk, "Two publications with one seed share no solution", "[publish]") {
  Plan plan = loadPlan("daily");
  std::set<std::string> solutions;
  for (const char* name : {"morning", "evening"}) {
    plan.publication = name;
    for (const Issued& issued : edit(plan, "2027-01-04", 5).issues)
      solutions.insert(issued.solution.text());
  }
  CHECK(solutions.size() == 10);
}

TEST_CASE_METHOD(Desk, "The score windows of release 1.0.0's daily plan can still be met",
                 "[publish]") {
  CHECK(edit(loadPlan(path("fixtures/plan-v1-daily.json")), "2027-01-04", 7).issues.size() == 7);
}

TEST_CASE_METHOD(Desk, "A version 2 plan opens whole", "[publish]") {
  const Plan plan = loadPlan(path("fixtures/plan-v2.json"));
  CHECK(plan.weekdays[0].at(0).recipe.part == LevelPart::kUpper);
}

TEST_CASE_METHOD(Desk, "A version 1 plan opens whole", "[publish]") {
  const Plan plan = loadPlan(path("fixtures/plan-v1.json"));
  CHECK(plan.publication == "coffee");
  CHECK(plan.config.name == "basic");
  CHECK(plan.print.width == 306);
  CHECK(plan.print.formats == std::set<std::string>{"pdf", "svg"});
  CHECK(plan.print.look.symbols.back() == "I");
  CHECK(plan.print.look.language.date(parseDate("2027-12-24"), plan.print.dateFormat) ==
        "24.12.2027");
  const Run edition = edit(plan, "2027-12-18", 15);
  CHECK(listing(edition) ==
        "12-18/quick=101 12-18/prize=102 12-20/1=103 12-24/1=104 12-27/1=105 01-01/quick=106 "
        "01-01/prize=107 ");
  CHECK_THAT(edition.issues[1].json, mentions(R"("hardest":"naked_pair")"));
  CHECK_THAT(edition.issues[3].json, mentions("dihedral"));
  CHECK(edition.issues[3].caption() == "Christmas");
}

TEST_CASE_METHOD(Desk, "A faulty plan is refused with its file, line and key", "[publish]") {
  const auto [rest, message] = GENERATE(table<std::string, std::string>({
      {R"("weekdays": {"mondy": {}})",
       "plan.json:2: weekdays.mondy: unknown weekday \"mondy\"; did you mean \"monday\"?"},
      {R"("weekdays": {"monday": {"level": "eazy"}})", "weekdays.monday: unknown level \"eazy\""},
      {R"("weekdays": {"monday": {"clues": 12}})", "fewer than 17"},
      {R"("weekdays": {"monday": [{"name": "../x"}]})",
       "weekdays.monday[0].name: a slot's name takes"},
      {R"("weekdays": {"monday": [{"name": "a"}, {"name": "A"}]})", "two slots of one day"},
      {R"("weekdays": {}, "dates": {"2027-02-30": []})", "dates.2027-02-30: not a date"},
      {R"("weekdays": {}, "print": {"width": "80"})", "print.width: \"80\" is not a width"},
      {R"("weekdays": {"monday": {}, "Monday": {}})", "weekdays.Monday: monday is given twice"},
      {R"("weekdays": {}, "print": {"date_format": "DD/MM/YYYY"})",
       "print.date_format: \"DD/MM/YYYY\" has no date"},
      {R"("schema": 4)", "reads up to version 3"},
      {R"("weekdays": {"monday": {"part": "upper"}})", "needs one level and no score"},
  }));
  write("plan.json", "{\"title\": \"T\",\n" + rest + "}");
  CHECK_THROWS_WITH(loadPlan(path("plan.json")), mentions(message));
}

TEST_CASE_METHOD(Desk, "A record whose solution is wrong is never issued", "[publish]") {
  const Issued issued = edit(loadPlan("daily"), "2027-01-04", 1).issues.front();
  std::string text = issued.json;
  text.replace(text.find(issued.puzzle.clues.text()), 40, std::string(40, '.'));
  CHECK_THROWS_WITH(verifiedIssue(text), mentions("does not have the one solution"));
}

}  // namespace
}  // namespace ninefold::test
