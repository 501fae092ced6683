#include "publish/print/language.hpp"

#include "tests/helpers/catch.hpp"

namespace ninefold::test {
namespace {

using print::Language;

Language withWords(const std::string& words) {
  Language language("de");
  language.replaceWords(JsonNode::read(Input::ofText("plan.json", words)),
                        std::array{std::string("super_tough")});
  return language;
}

TEST_CASE("Each language has its own words and dates", "[publish]") {
  const auto [tag, date, puzzles] = GENERATE(table<std::string, std::string, std::string>(
      {{"en", "Tuesday 2 March 2027", "22 puzzles"},
       {"en-US", "Tuesday, March 2, 2027", "22 puzzles"},
       {"de", "Dienstag, 2. März 2027", "22 Rätsel"},
       {"fr", "mardi 2 mars 2027", "22 grilles"},
       {"es", "martes, 2 de marzo de 2027", "22 sudokus"},
       {"it", "martedì 2 marzo 2027", "22 schemi"},
       {"pt_BR", "terça-feira, 2 de março de 2027", "22 jogos"},
       {"nl", "dinsdag 2 maart 2027", "22 puzzels"},
       {"pl", "wtorek, 2 marca 2027", "22 łamigłówki"},
       {"ja", "2027年3月2日火曜日", "全22問"},
       {"ar", "الثلاثاء، 2 مارس 2027", "22 لغزًا"}}));
  const Language language(tag);
  CHECK(language.date(parseDate("2027-03-02")) == date);
  CHECK(language.say("puzzles", {{"count", std::int64_t{22}}}) == puzzles);
  CHECK(language.isRightToLeft() == (tag == "ar"));
}

TEST_CASE("A version 1 language file gives a language of the user's own", "[publish]") {
  const Language welsh(NINEFOLD_SOURCE_DIR "/tests/fixtures/language-v1.json");
  CHECK(welsh.say("number", {{"number", "1"}}) == "Rhif 1");
  CHECK(welsh.date(parseDate("2027-03-02"), "%A") == "Dydd Mawrth");
}

TEST_CASE("A date format is kept, with the language's names", "[publish]") {
  const Date date = parseDate("2027-03-02");
  CHECK(Language("de").date(date, "%^A, %-d. %B %y (100%%)") == "DIENSTAG, 2. März 27 (100%)");
  CHECK(Language().date(date, "%a %e %b, %d/%m/%Y") == "Tue  2 Mar, 02/03/2027");
  CHECK_THROWS_WITH(Language().date(date, "DD/MM/YYYY"), mentions("has no date in it"));
  for (const char* format : {"%d %Q", "%d %", "%-"})
    CHECK_THROWS_WITH(Language("fr").date(date, format),
                      mentions("is not one of strftime's codes"));
}

TEST_CASE("Any phrase can be replaced, and a slip in one is named", "[publish]") {
  const Language language =
      withWords(R"({"number": "Rätsel {number}", "easy": "Locker", "super_tough": "Knifflig"})");
  CHECK(language.say("number", {{"number", "1001"}}) == "Rätsel 1001");
  CHECK(language.level("Easy") == "Locker");
  CHECK(language.level("super_tough") == "Knifflig");
  CHECK(Language().level("super_tough") == "Super tough");
  CHECK(Language().level("number") == "Number");
  CHECK_THROWS_WITH(withWords(R"({"number": "Nr."})"),
                    mentions("plan.json:1: number") && mentions("must contain {number}"));
  CHECK_THROWS_WITH(withWords(R"({"solution": "{level}"})"), mentions("there is no {level}"));
  CHECK_THROWS_WITH(withWords(R"({"solution": "a {"})"), mentions("has a brace"));
  CHECK_THROWS_WITH(withWords(R"({"solutoin": ""})"), mentions("did you mean \"solution\"?"));
  CHECK_THROWS_WITH(Language("klingon"), mentions("klingon"));
}

}  // namespace
}  // namespace ninefold::test
