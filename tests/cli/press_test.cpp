#include <algorithm>

#include "tests/helpers/bindery.hpp"
#include "tests/helpers/catch.hpp"

namespace ninefold::test {
namespace {

TEST_CASE_METHOD(Bindery, "PDF and EPS use the black plate alone, and give the same bytes each run",
                 "[cli]") {
  const std::string file = GENERATE("a.pdf", "a.eps");
  const std::string command =
      "ninefold generate --layout 9x9+windoku --seed 1 | ninefold print --width 8cm --title "
      "'Sudoku 数独 سودوكو' -o " +
      file;
  run(command);
  const std::string first = read(file);
  const std::vector<double> inks = inksOf(file);
  REQUIRE(inks.size() == 4);
  CHECK(inks[0] + inks[1] + inks[2] == 0);
  CHECK(inks[3] > 0.1);
  run(command);
  CHECK((read(file) == first));
}

TEST_CASE_METHOD(Bindery, "Text is whole in any font", "[cli]") {
  const auto print = [&](const std::string& font, const std::string& title) {
    CHECK(run("ninefold print fixtures/forms/puzzle.txt --width 12cm -o a.pdf --font \"" + font +
              "\" --title '" + title + "'")
              .status == 0);
  };
  for (const char* font : {"Nimbus Sans", "$(fc-match -f '%{file}' 'URW Bookman')"}) {
    print(font, "Süddeutsches Sonntagsrätsel, official");
    CHECK_THAT(textOf("a.pdf"), mentions("Süddeutsches Sonntagsrätsel, official"));
    CHECK_THAT(run("pdffonts a.pdf").out,
               mentions(font[0] == 'N' ? "+NimbusSans" : "+URWBookman") && !mentions(" no "));
  }
  const auto inkOf = [&](const std::string& title) {
    print("DejaVu Sans", title + title + title + title);
    return inksOf("a.pdf").at(3);
  };
  CHECK(inkOf("số mỗi") > inkOf("sô môi"));
  CHECK(inkOf("so\u0302\u0301") == inkOf("số"));
}

TEST_CASE_METHOD(Bindery, "Each format says its size", "[cli]") {
  run("for format in pdf svg eps png; do ninefold print fixtures/forms/puzzle.txt --bare --width "
      "216pt --title '<b>' -o a.$format; done");
  CHECK_THAT(read("a.pdf"), mentions("/TrimBox [ 0 0 216 216 ]"));
  CHECK_THAT(read("a.svg"), mentions("width=\"216pt\"") && mentions("<title>&#60;b&#62;</title>"));
  CHECK_THAT(read("a.eps"), mentions("%%BoundingBox: 0 0 216 216\n"));
  // 11,811 pixels to the metre, and the chunk's checksum.
  CHECK(read("a.png").substr(37, 17) ==
        std::string("pHYs\0\0\x2e\x23\0\0\x2e\x23\1\x78\xa5\x3f\x76", 17));
}

TEST_CASE_METHOD(Bindery, "Sorted pages go level by level, and a repeat is pointed out", "[cli]") {
  const Ran ran = run(R"(ninefold generate -n 6 --level hard --part lower --seed 1 > a.jsonl
                         ninefold generate -n 6 --level medium --part upper --seed 1 >> a.jsonl
                         head -n 1 a.jsonl | sed 's/"level":"hard"/"level":"medium"/' >> a.jsonl
                         ninefold print a.jsonl --sort --per-page 3 -o a.pdf
                         pdftotext a.pdf - | grep -x 'Medium\|Hard' | uniq)");
  CHECK(ran.out == "Medium\nHard\n");
  CHECK_THAT(ran.err, mentions("a.jsonl:13: the puzzle repeats one at a.jsonl:1"));
}

TEST_CASE_METHOD(Bindery, "A slot may have its own title, print settings and numbers", "[cli]") {
  REQUIRE(run(R"(set -e; for from in 01-04 01-11; do
                   ninefold edition --plan fixtures/plan-v2.json --from 2027-$from --out a --archive a.db; done)")
              .status == 0);
  CHECK(run("tail -n +2 a/manifest.csv | cut -d, -f8,9 | xargs").out ==
        "1,1 daily,2 prize,501 1,3 daily,4 prize,502\n");
  CHECK_THAT(textOf("a/2027-01-16-prize.pdf"),
             mentions("Grand prix") && mentions("N° 502") && mentions("Solution du N° 501"));
  CHECK_THAT(textOf("a/2027-01-16-daily.pdf"),
             mentions("Rätsel 4") && mentions("Samstag") && !mentions("Lösung"));
  CHECK(run("ls a/*.svg | wc -l").out == "4\n");
}

TEST_CASE_METHOD(Bindery, "A wrong language lists the known ones, and a wrong tag names its file",
                 "[cli]") {
  CHECK_THAT(run("ninefold print samples/week.txt --language sv -o a.pdf").err,
             mentions("choose from ar, de, en, es, fr, it, ja, nl, pl or pt"));
  write("mine.json", R"({"tag": "not a tag", "words": {}})");
  CHECK_THAT(run("ninefold print samples/week.txt --language mine.json -o a.pdf").err,
             mentions("mine.json:1: tag: \"not a tag\" is not a language tag"));
}

TEST_CASE_METHOD(Bindery, "A title may have a line break, and no other control character",
                 "[cli]") {
  write("a.json", R"({"title": "Big\nBook", "sections": [{"title": "Part\nOne", "count": 1}]})");
  REQUIRE(run("ninefold book --plan a.json -o a.pdf").status == 0);
  CHECK_THAT(run("pdftotext -l 1 a.pdf -").out, mentions("Big\nBook"));
  CHECK_THAT(textOf("a.pdf", 3), mentions("Part One"));
  CHECK_THAT(run("pdfinfo a.pdf; pdftotext -f 6 -l 6 a.pdf -").out,
             mentions(" Big Book\n") && mentions("\nBig Book\n"));

  write("b.json", R"({"title": "A", "sections": [{"label": "a\tb", "count": 1}]})");
  CHECK_THAT(run("ninefold book --plan b.json -o b.pdf").err,
             mentions("b.json:1: sections[0].label: ") && mentions("control character U+0009"));
  write("c.json", R"({"title": "A\u0007", "weekdays": {"monday": {}}})");
  CHECK_THAT(run("ninefold edition --plan c.json --out c").err,
             mentions("c.json:1: title: ") && !mentions("font"));
}

}  // namespace
}  // namespace ninefold::test
