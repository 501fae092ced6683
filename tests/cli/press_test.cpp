// These read finished files back with poppler and Ghostscript.
#include <algorithm>

#include "tests/helpers/catch.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

struct Bindery : Sandbox {
  std::string textOf(const std::string& file, int page = 1) const {
    const std::string number = std::to_string(page);
    return run("pdftotext -f " + number + " -l " + number + " " + file + " - | tr -s '\\n\\f ' ' '")
        .out;
  }

  // The shares of cyan, magenta, yellow and black on the first page.
  std::vector<double> inksOf(const std::string& file) const {
    std::vector<double> inks;
    for (const std::string& line :
         run("gs -q -o - -r200 -dEPSCrop -sDEVICE=inkcov " + file + " | xargs -n 1 | head -n 4")
             .lines())
      inks.push_back(std::stod(line));
    return inks;
  }
};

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

TEST_CASE_METHOD(Bindery, "A book has its front matter, and its contents and answers are right",
                 "[cli]") {
  const Ran ran =
      run("ninefold book --plan fixtures/book-v1.json --seed 1 --records a.csv -o a.pdf");
  REQUIRE(ran.status == 0);
  CHECK_THAT(run("pdfinfo a.pdf").out,
             mentions("Rätsel (1) \\ <b>\n") && mentions("Die Redaktion") && mentions(" 18\n"));
  CHECK_THAT(textOf("a.pdf", 2), mentions("ISBN 978-0-00-000000-2"));
  CHECK(run("pdftotext -layout -f 3 -l 3 a.pdf - | xargs")
            .out.starts_with("Inhalt So wird gespielt 14 Vorweg 5 Rätsel 15 Leicht 2 Rätsel 19 "
                             "Leserpost 3 Rätsel 23 Auflösungen 25 13"));
  CHECK_THAT(textOf("a.pdf", 4), mentions("1–6 einmal") && mentions("Diagonale"));
  CHECK(textOf("a.pdf", 13) == "Leserpost 3 Rätsel ");
  CHECK_THAT(textOf("a.pdf", 14),
             mentions("Nr. 10") && mentions("Eingesandt") && mentions("Lösung auf Seite 28"));
  CHECK_THAT(textOf("a.pdf", 18), mentions("Nr. 10") && mentions("Seite 24"));
  CHECK_THAT(read("a.pdf"), mentions("/Outlines") && mentions("/Title (Vorweg)"));
  CHECK(run("sed -n 2,6p a.csv | cut -d, -f9,10 | sort -c -t, -k1,1 -k2,2n").status == 0);
  CHECK(run("tail -n +2 a.csv | cut -d, -f7 | xargs").out == "1 2 3 4 5 6 7 8 9 10\n");
}

TEST_CASE_METHOD(Bindery, "A book repeats nothing, in itself or from the archive", "[cli]") {
  run("head -n 2 samples/week.txt | tail -n 1 | sed p > twice.txt");
  write("a.json",
        R"({"title": "A", "sections": [{"count": 4}, {"count": 4}, {"input": "twice.txt"}]})");
  const Ran first =
      run("ninefold book --plan a.json --seed 1 --archive a.db --records 1.jsonl -o 1.pdf");
  CHECK(first.status == 1);
  CHECK_THAT(first.err, mentions("twice.txt:2: left out: the book already has this puzzle"));
  const Ran again = run("ninefold book --plan a.json --seed 1 --archive a.db -o 2.pdf");
  CHECK_THAT(again.err,
             mentions("section 3 has only 0 puzzles") && mentions("no book was written"));
  CHECK(std::ranges::count(files(), "2.pdf") == 0);
  write("a.json", R"({"title": "A", "sections": [{"count": 4}]})");
  CHECK(run("ninefold book --plan a.json --seed 1 --archive a.db --records 2.jsonl -o 2.pdf -q; "
            "ninefold canon --unique ?.jsonl | wc -l; ninefold archive export a.db | wc -l")
            .out == "13\n13\n");
}

TEST_CASE_METHOD(Bindery, "A faulty book plan is refused with its file, line and key", "[cli]") {
  const auto [text, message] = GENERATE(table<std::string, std::string>(
      {{R"("sections": [])", "sections: a book has from 1 to 200 sections"},
       {R"("sections": [{"level": "easy"}])", "sections[0]: \"count\" is missing"},
       {R"("sections": [{"count": 20000}, {"count": 1}])", "at most 20000 puzzles"},
       {R"("sections": [{"input": "a.json", "level": "easy"}])", "level: a section with an input"},
       {R"("sections": [{"input": "none.txt"}])", "sections[0].input: "},
       {R"("sections": [{"count": 1}], "isbn": "978-0-00-000000-3")",
        "isbn: the ISBN has a wrong digit"},
       {R"("sections": [{"count": 1}], "first_page": 2)", "must be odd"},
       {R"("sections": [{"count": 1}], "font": "No Such Face")", "font: the font"}}));
  write("a.json", R"({"title": "A", )" + text + "}");
  const Ran ran = run("ninefold book --plan a.json -o a.pdf");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, mentions("a.json:1: ") && mentions(message));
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
