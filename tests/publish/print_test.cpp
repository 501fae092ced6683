#include <cmath>
#include <utility>

#include "formats/puzzle_reader.hpp"
#include "grader/config/config_file.hpp"
#include "grader/explain/explanation.hpp"
#include "publish/print/artwork.hpp"
#include "publish/print/explanation_pages.hpp"
#include "publish/print/puzzle_pages.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/puzzles.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

using namespace ninefold::print;

struct Printer {
  Look look;

  static std::vector<Item> itemsAt(const std::vector<std::string>& levels) {
    std::vector<Item> items;
    for (const Solved& made : seededPuzzles(static_cast<int>(levels.size()), 80)) {
      items.push_back({made.puzzle, made.solution, "Title", std::to_string(items.size() + 1),
                       "Monday", levels[items.size()]});
    }
    return items;
  }

  static std::string wordsOn(const Page& page) {
    std::string words;
    for (const Text& text : page.texts) words += text.words + "|";
    return words;
  }

  void checkFits(const Page& page, Points margin = 0) const {
    const auto isInside = [&](Point point, Points reach) {
      return std::min({point.x, point.y, page.size.width - point.x, page.size.height - point.y}) >=
             margin + reach - 1e-6;
    };
    for (const auto& [from, to, width, gaps] : page.segments) {
      REQUIRE((width >= 0.5 && isInside(from, width / 2) && isInside(to, width / 2)));
    }
    for (const auto& [start, size, weight, words, anchor] : page.texts) {
      const Extent extent = look.press().measure(words, weight);
      REQUIRE((isInside(start, 0) &&
               isInside({start.x + size * extent.advance, start.y - size * extent.inkAscent}, 0)));
    }
  }
};

TEST_CASE_METHOD(Printer, "Each kind of house shows in print", "[publish]") {
  const auto pageOf = [&](const std::string& name) {
    const Made made = madeOn(name, 1).front();
    Page page = solutionArtwork({made.puzzle, made.solution}, {}, look);
    checkFits(page);
    return page;
  };
  const auto heavyRulesOn = [](const Page& page) {
    return std::ranges::count_if(page.segments,
                                 [](const Segment& segment) { return segment.width > 1; });
  };
  CHECK(heavyRulesOn(pageOf("5x5+latin")) == 4);
  CHECK(heavyRulesOn(pageOf("6x6")) == 7);
  CHECK(heavyRulesOn(pageOf("25x25")) == 12);
  CHECK(heavyRulesOn(pageOf("9x9+jigsaw")) > 20);
  CHECK(pageOf("9x9+diagonal").tints.size() == 17);
  CHECK(pageOf("9x9+diagonal+windoku").tints.size() == 36);
  CHECK(pageOf("9x9+diagonal+windoku").segments.size() ==
        pageOf("9x9+windoku").segments.size() + 20);
  const Page coloured = pageOf("samples/three-orthogonal.json");
  CHECK(coloured.tints.size() == 12);
  CHECK(std::ranges::count(coloured.texts, "d", &Text::words) == 8);
}

TEST_CASE("Lengths are read in any unit", "[publish]") {
  for (const char* text : {"3in", "76.2mm", "7.62 cm", "216pt", "18pc", "18p", "17p12"})
    CHECK(std::abs(parseWidth(text) - 216) < 1e-9);
  for (const char* text : {"80", "mm", "-80mm", "3 furlongs"})
    CHECK_THROWS_WITH(parseWidth(text), mentions("is not a width"));
  for (const char* text : {"1mm", "9000mm"})
    CHECK_THROWS_WITH(parseWidth(text), mentions("outside what can be printed"));
  for (const char* text : {"Letter", "8.5x11in", "612pt x 11in"})
    CHECK(parsePageSize(text).width + parsePageSize(text).height == 612 + 792);
  for (const char* text : {"6x9", "6in", "b17"})
    CHECK_THROWS_WITH(parsePageSize(text), mentions("is not a page size"));
  CHECK_THROWS_WITH(parsePageSize("1x9in"), mentions("outside what can be printed"));
}

TEST_CASE_METHOD(Printer, "Artwork fits its width, with each clue centred in its cell",
                 "[publish]") {
  const Points width = GENERATE(60.0, 227.0, 700.0);
  const Item item = itemsAt({"Easy"}).front();
  for (const Page& page :
       {puzzleArtwork(item, nullptr, {width}, look), solutionArtwork(item, {width}, look)})
    checkFits(page);

  const Page page = puzzleArtwork({item.puzzle, item.solution}, nullptr, {width}, look);
  const Points edge = page.segments.front().from.x;
  std::string shown(81, '.');
  for (const auto& [start, size, weight, words, anchor] : page.texts) {
    const Extent ink = look.press().measure(words, weight);
    const double column =
        (start.x + size * (ink.inkLeft + ink.inkWidth / 2) - edge) / (width - 2 * edge) * 9;
    const double row = (start.y - size * ink.inkAscent / 2 - edge) / (width - 2 * edge) * 9;
    CHECK(std::hypot(std::fmod(column, 1) - 0.5, std::fmod(row, 1) - 0.5) < 0.01);
    shown.at(static_cast<std::size_t>(row) * 9 + static_cast<std::size_t>(column)) = words.front();
  }
  CHECK(shown == item.puzzle.clues.text());
}

TEST_CASE_METHOD(Printer, "Every arrangement of grids stays inside its margins", "[publish]") {
  look.isLargePrint = GENERATE(false, true);
  look.language = Language(GENERATE("en", "ar"));
  const PageStyle style{parsePageSize(GENERATE("a4", "6x9in", "297x210mm")), "A title",
                        parseMargins("10mm")};
  const std::vector<Item> items = itemsAt(std::vector<std::string>(9, "Easy"));
  for (int perPage = 1; perPage <= (look.isLargePrint ? 6 : 9); ++perPage) {
    for (const Page& page : layOutPuzzles(items, perPage, true, style, look).pages)
      checkFits(page, 9.8 * kMillimetre);
  }
}

TEST_CASE_METHOD(Printer, "The inside margin grows with the count of pages", "[publish]") {
  const PageStyle style{parsePageSize(GENERATE("pocket", "6x9in"))};
  Points narrower = 0;
  for (const auto& [pages, inches] :
       {std::pair(150, 0.375), {151, 0.5}, {301, 0.625}, {501, 0.75}, {701, 0.875}}) {
    const Points inside = PageLayout(style, look, pages).areaOf(1).corner.x;
    CHECK(inside >= 72 * inches);
    CHECK(inside > std::exchange(narrower, inside));
  }
  CHECK_THAT(PageLayout({style.page, "", parseMargins("1cm,1cm,1cm,1cm")}, look, 200)
                 .marginWarnings()
                 .at(0),
             mentions("0.5 in"));
}

TEST_CASE_METHOD(Printer, "Artwork is the same size whatever parts the day has", "[publish]") {
  const Item item = itemsAt({"Easy"}).front();
  const Made variant = madeOn("9x9+diagonal", 1).front();
  const Column column{.linesForRule = 1, .hasRoomForPrevious = true};
  const Page full = puzzleArtwork({variant.puzzle, variant.solution, "ẤỄ", "2", "Tuesday", "Hard"},
                                  &item, column, look);
  checkFits(full);
  CHECK(full.size.height == puzzleArtwork(item, nullptr, column, look).size.height);
  CHECK_THAT(wordsOn(full), mentions("Use 1–9 once in each row, column, box and marked diagonal."));
  CHECK(smallTypeWarning({&full, 1}).empty());
  const Page narrow = puzzleArtwork(item, &item, {50 * kMillimetre}, look);
  CHECK_THAT(smallTypeWarning({&narrow, 1}), mentions("under 5 pt"));
  const Page bare = puzzleArtwork(item, &item, {.isBare = true}, look);
  CHECK(bare.size.height == kColumnWidth);
  CHECK(std::ssize(bare.texts) == item.puzzle.clues.clueCount());
}

TEST_CASE_METHOD(Printer, "Pages have sections, mirrored margins, and answers that refer back",
                 "[publish]") {
  const auto pages = layOutPuzzles(itemsAt({"Easy", "Easy", "Easy", "Hard", "Hard"}), 2, true,
                                   {parsePageSize("6x9in")}, look)
                         .pages;
  REQUIRE(pages.size() == 4);
  CHECK(wordsOn(pages[2]).starts_with("Hard|3|No. 4"));
  CHECK_THAT(wordsOn(pages[0]), mentions("Solution on page 4|"));
  CHECK_THAT(wordsOn(pages[3]),
             mentions("Solutions|") && mentions("No. 3|page 2|") && mentions("No. 5|page 3|"));
  const Segment right = pages[0].segments.front();
  const Segment left = pages[1].segments.front();
  CHECK(right.from.x > left.from.x);
  CHECK(std::abs(right.from.x - (432 - left.to.x)) < 1e-6);
}

TEST_CASE_METHOD(Printer, "The same page gives the same bytes", "[publish]") {
  const auto [format, start] =
      GENERATE(table<ArtFormat, std::string>({{ArtFormat::kPdf, "%PDF"},
                                              {ArtFormat::kSvg, "<?xml"},
                                              {ArtFormat::kEps, "%!PS"},
                                              {ArtFormat::kPng, "\x89PNG"}}));
  const Page page =
      puzzleArtwork(itemsAt({"(<b> & \\ Żółć 数独 سودوكو"}).front(), nullptr, {}, look);
  const std::string file = look.press().fileOf({&page, 1}, format, {"<b>"});
  CHECK(file.starts_with(start));
  CHECK(file.find("CreationDate") == std::string::npos);
  CHECK((look.press().fileOf({&page, 1}, format, {"<b>"}) == file));
}

TEST_CASE_METHOD(Printer, "A missing glyph, font or symbol is named", "[publish]") {
  CHECK_THROWS_WITH(puzzleArtwork(itemsAt({"A \U000F0000"}).front(), nullptr, {}, look),
                    mentions("(U+F0000)"));
  CHECK_THROWS_WITH(look.press().measure("one\ttwo", Weight::kBold),
                    mentions("control character U+0009"));
  CHECK_THROWS_WITH(Press::open("No Such Face", "en"),
                    mentions("\"No Such Face\" is neither installed"));
  CHECK_THROWS_WITH(parseSymbols("AABCDEFGH", 9), mentions("9 different characters"));
  look.symbols = parseSymbols("αβγδεζηθι", 9);
  CHECK_THAT(wordsOn(solutionArtwork(itemsAt({""}).front(), {}, look)),
             mentions("|θ|") && !mentions("|8|"));
}

TEST_CASE_METHOD(Printer, "A step's picture and words show its own digit, in the page's symbols",
                 "[publish]") {
  look.symbols = parseSymbols("letters", 9);
  const Puzzle puzzle = itemsAt({""}).front().puzzle;
  const Explanation path{explain(puzzle, Rater(loadConfig("default")).ladder())};
  const Figure figure = figuresOf(puzzle, path, 1, look).front();
  const auto [cell, digit] = path.steps.front().placements.at(0);
  const std::string letter = look.symbols.at(indexOf(digit) - 1);
  CHECK_THAT(figure.paragraphs.at(0), mentions("Place " + letter + " in"));

  const Drawing drawing =
      drawingOf(figure.scene, {.pitch = 10, .heavy = 1, .thin = 0.5, .symbols = look.symbols}, 5);
  const auto cellAt = [](Point point) {
    return static_cast<Cell>(9 * std::floor(point.y / 10) + std::floor(point.x / 10));
  };
  CHECK(drawing.texts.back().words == letter);
  CHECK(cellAt(drawing.texts.back().at) == cell);
  CHECK((drawing.tints.back().isRound && cellAt(drawing.tints.back().corner) == cell));
}

TEST_CASE_METHOD(Printer, "Neighbouring jigsaw regions are shaded apart, and lightly",
                 "[publish]") {
  for (const Made& made : madeOn("9x9+jigsaw", 5)) {
    std::array<double, 81> tints{};
    for (const Tint& tint :
         drawingOf(made.puzzle, nullptr, {.pitch = 1, .heavy = 1, .thin = 1, .shadesRegions = true})
             .tints)
      tints.at(static_cast<std::size_t>(9 * tint.corner.y + tint.corner.x)) = tint.share;
    CHECK(std::ranges::max(tints) < 0.3);
    for (std::size_t cell = 0; cell < 72; ++cell) {
      const auto [row, column] = std::div(static_cast<int>(cell), 9);
      CHECK((tints.at(cell) != tints.at(cell + 9)) ==
            isFramedApart(*made.puzzle.layout, row, column, row + 1, column));
    }
  }
}

TEST_CASE("The lines of one caption shrink alike", "[publish]") {
  const Look look{Language("de")};
  const Puzzle killer = readAllEntries(Input::ofText("a", readSourceFile("samples/killer.jsonl")))
                            .at(0)
                            .puzzle.value();
  const Item item{killer, killer.clues, "", "1"};
  Item previous = item;
  previous.number = "123456789012345678901234";
  const Page page = puzzleArtwork(item, &previous, {.width = 60 * kMillimetre}, look);
  const auto sizeOf = [&](const std::string& words) {
    const auto text = std::ranges::find(page.texts, words, &Text::words);
    REQUIRE(text != page.texts.end());
    return text->size;
  };
  const std::vector<std::string> rules = look.rulesOf(*killer.layout);
  CHECK(sizeOf(rules.at(0)) == sizeOf(rules.at(1)));
  CHECK(sizeOf(look.language.say("solution_to")) == sizeOf(previous.numberIn(look.language)));
}

}  // namespace
}  // namespace ninefold::test
