#include <algorithm>

#include "tests/helpers/bindery.hpp"
#include "tests/helpers/catch.hpp"

namespace ninefold::test {
namespace {

TEST_CASE_METHOD(Bindery, "A book has its front matter, and its contents and answers are right",
                 "[cli]") {
  const Ran ran =
      run("ninefold book --plan fixtures/book-v1.json --seed 1 --records a.csv -o a.pdf");
  REQUIRE(ran.status == 0);
  CHECK_THAT(run("pdfinfo a.pdf").out,
             mentions("Rätsel (1) \\ <b>\n") && mentions("Die Redaktion") && mentions(" 20\n"));
  CHECK_THAT(textOf("a.pdf", 2), mentions("ISBN 978-0-00-000000-2"));
  CHECK(run("pdftotext -layout -f 3 -l 3 a.pdf - | xargs")
            .out.starts_with(
                "Inhalt So wird gespielt 14 Vorweg Klassisch · 5 Rätsel 17 6×6 Diagonal · Leicht 2 "
                "Rätsel 21 Leserpost Klassisch · 3 Rätsel 25 Auflösungen 27 13"));
  CHECK_THAT(textOf("a.pdf", 5), mentions("1–6 einmal") && mentions("Diagonale"));
  CHECK(textOf("a.pdf", 15) == "Leserpost Klassisch · 3 Rätsel ");
  CHECK_THAT(textOf("a.pdf", 16),
             mentions("Nr. 10") && mentions("Eingesandt") && mentions("Lösung auf Seite 30"));
  CHECK_THAT(textOf("a.pdf", 20), mentions("Nr. 10") && mentions("Seite 26"));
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
       {R"("sections": [{"count": 1}], "printer": "kpd")", "printer: unknown printer"},
       {R"("sections": [{"count": 1}], "cover": {"colour": "#12"})",
        "cover.colour: \"#12\" is not"},
       {R"("sections": [{"count": 1}], "back": [{"text": "a\u0007"}])", "back[0].text: "},
       {R"("sections": [{"count": 1}], "first_page": 2)", "must be odd"},
       {R"("sections": [{"count": 1}], "font": "No Such Face")", "font: the font"}}));
  write("a.json", R"({"title": "A", )" + text + "}");
  const Ran ran = run("ninefold book --plan a.json -o a.pdf");
  CHECK(ran.status == 2);
  CHECK_THAT(ran.err, mentions("a.json:1: ") && mentions(message));
}

TEST_CASE_METHOD(Bindery, "A version 2 plan names and teaches each kind, and wastes no page",
                 "[cli]") {
  REQUIRE(run("ninefold book --plan fixtures/book-v2.json --seed 1 --records a.jsonl -o a.pdf "
              "--cover b.pdf")
              .status == 0);
  CHECK_THAT(textOf("a.pdf", 3), mentions("Dear reader") && mentions("Second <b> one."));
  CHECK(run("pdftotext -layout -f 4 -l 4 a.pdf - | xargs")
            .out.starts_with(
                "Contents How to play 5 Classic · Easy 2 puzzles 9 Sums Killer · 2 puzzles 10 6×6 "
                "Jigsaw · Easy 1 puzzle 11 Hints 12 Solutions 13 The end 14"));
  CHECK_THAT(textOf("a.pdf", 6), mentions("Last cell of a cage"));
  CHECK_THAT(textOf("a.pdf", 7), mentions("Rule of 45") && mentions("18 27 36 45"));
  CHECK(run("pdftotext -f 10 -l 10 a.pdf - | grep -o 'Each cage\\|Time\\|By the desk' | sort | "
            "uniq -c | xargs")
            .out == "2 By the desk 1 Each cage 2 Time\n");
  CHECK(pageCountOf("a.pdf") == 14);
  CHECK(isOnlyBlack("a.pdf"));

  // A hint starts where the hint command does.
  const std::string start =
      run(R"(head -n 1 a.jsonl | ninefold hint | sed -E 's/.*placements[^r]*r(.)c(.).*/row \1, column \2/' | tr -d '\n')")
          .out;
  CHECK_THAT(textOf("a.pdf", 12), mentions("Start at " + start) && mentions("Hardest step: "));
}

TEST_CASE_METHOD(Bindery, "A book keeps to its printer's limits, or says what to change", "[cli]") {
  const std::string killers = R"({"count": 2, "layout": "9x9+killer", "per_page": )";
  CHECK_THAT(makeBook(R"("printer": "kdp")", killers + "2}").err,
             mentions("KDP binds 24 to 828") && !mentions(" pt"));
  CHECK(smallestTypeIn("book.pdf") > 6.95);
  CHECK_THAT(read("book.pdf"), !mentions("/Outlines") && !mentions("/Info"));
  CHECK(run(R"(qpdf --qdf book.pdf - | grep -aoE '^[0-9.]+ w$' | sort -n | sed -n 1p)").out ==
        "0.75 w\n");

  CHECK_THAT(makeBook(R"("printer": "kdp")", killers + "6}").err,
             mentions("the printer needs 7 pt; only 4 puzzles will fit"));
  CHECK_THAT(
      makeBook(
          R"("printer": "kdp", "page": "legal", "paper": "cream", "margins": "15mm,2mm,15mm,20mm")")
          .err,
      mentions("the outside margin is 2.0 mm") && mentions("24 to 550") &&
          mentions("change \"page\""));

  CHECK_THAT(makeBook(R"("large_print": true, "page": "letter")", killers + "2}").err,
             mentions("only 1 puzzle will fit"));
  CHECK_THAT(
      makeBook(R"("large_print": true, "page": "letter", "hints": true)", killers + "1}").err,
      !mentions(" pt"));
  CHECK(smallestTypeIn("book.pdf") > 13.95);
}

TEST_CASE_METHOD(Bindery, "Files for IngramSpark have what PDF/X-1a asks for", "[cli]") {
  run("gs -q -o red.png -sDEVICE=png16m -g40x40 -c '0 0 .2 setrgbcolor clippath fill showpage'");
  CHECK_THAT(
      makeBook(R"("printer": "ingram", "logo": "red.png", "cover": {"image": "red.png"})").err,
      mentions("cover template"));
  for (const std::string file : {"book.pdf", "cover.pdf"}) {
    CHECK_THAT(read(file), mentions("%PDF-1.3") && mentions("(PDF/X-1a:2001)") &&
                               mentions("/OutputIntents") && mentions("/Trapped") &&
                               mentions("/ModDate") && mentions("/TrimBox"));
    CHECK(run("qpdf --qdf " + file + " - | grep -acE 'RGB|/SMask|/Group|[0-9] (rg|RG)$'").out ==
          "0\n");
  }
  CHECK(textOf("book.pdf", pageCountOf("book.pdf")) == " ");
}

TEST_CASE_METHOD(Bindery,
                 "An author's PDF and images go on the black plate, or are refused by name",
                 "[cli]") {
  run(R"(draw() { gs -q -o "$1" "$2" -g$3 -c "$4 1 0 0 setrgbcolor 9 9 200 200 rectfill showpage"; }
         draw red.png -sDEVICE=png16m 300x300; draw red.jpg -sDEVICE=jpeg 300x300
         draw red.pdf -sDEVICE=pdfwrite 4320x6480 'gsave 300 300 translate 99 99 scale 2 1 8 [2 0 0 1 0 0] <00ff000000ff> false 3 colorimage grestore'
         draw wide.pdf -sDEVICE=pdfwrite 6480x4320
         draw font.pdf -sDEVICE=pdfwrite 4320x6480 '<</NeverEmbed [/Courier]>> setdistillerparams /Courier 9 selectfont 9 9 moveto (A) show'
         for kind in png jpg pdf; do head -c $(($(wc -c < red.$kind) * 2 / 3)) red.$kind > cut.$kind; done
         truncate -s 65M huge.png)");
  const Ran ran = makeBook(
      R"("front": [{"pdf": "red.pdf"}, {"image": "red.png"}], "back": [{"image": "red.jpg"}])");
  CHECK_THAT(ran.err,
             mentions("red.png prints at 62 pixels to the inch") && mentions("red.jpg prints at"));
  CHECK(isOnlyBlack("book.pdf"));
  CHECK(run("pdfimages -list book.pdf | awk 'NR > 2 {print $1}' | xargs").out ==
        "3 4 " + std::to_string(pageCountOf("book.pdf") - 1) + "\n");

  for (const auto& [entry, message] :
       {std::pair(R"("pdf": "wide.pdf")", "wide.pdf: its page 1 is 9x6in"),
        {R"("pdf": "cut.pdf")", "cut.pdf: it is damaged"},
        {R"("pdf": "font.pdf")", "Courier is not embedded"},
        {R"("image": "cut.png")", "cut.png: the image is damaged"},
        {R"("image": "cut.jpg")", "cut.jpg: the image is damaged"},
        {R"("image": "red.pdf")", "not a PNG or a JPEG"},
        {R"("image": "none.png")", "cannot read none.png"},
        {R"("image": "huge.png")", "huge.png: larger than the limit of 64 MiB"}}) {
    const Ran refused = makeBook(std::string(R"("back": [{)") + entry + "}]");
    CHECK(refused.status == 2);
    CHECK_THAT(refused.err, mentions("plan.json:1: back[0].") && mentions(message));
  }
  makeBook(R"("back": [{"pdf": "red.pdf"}])");
  CHECK_THAT(run("ninefold book --plan plan.json -o red.pdf").err, mentions("would replace"));
}

TEST_CASE_METHOD(Bindery, "An explanation is printed with every step", "[cli]") {
  REQUIRE(run("ninefold generate --level expert --seed 1 > a.jsonl; ninefold explain a.jsonl "
              "--language de -o a.pdf")
              .status == 0);
  CHECK(isOnlyBlack("a.pdf"));
  CHECK(run("pdftotext a.pdf - | grep -oE '^[0-9]+\\. ' | sort -nu | wc -l").out ==
        run("ninefold explain a.jsonl | grep -o '\"technique\"' | wc -l").out);
  CHECK_THAT(textOf("a.pdf"), mentions("Z1S2 heißt Zeile 1, Spalte 2."));
}

}  // namespace
}  // namespace ninefold::test
