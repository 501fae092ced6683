#include <cmath>

#include "publish/print/book.hpp"
#include "publish/print/press.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"
#include "tests/helpers/puzzles.hpp"

namespace ninefold::test {
namespace {

using namespace ninefold::print;

struct Printer {
  Look look{Press::open(std::string(kDefaultFont))};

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

  void checkFits(const Page& page) const {
    const auto isInside = [&](Point point, Points reach) {
      return std::min({point.x, point.y, page.size.width - point.x, page.size.height - point.y}) >=
             reach - 1e-6;
    };
    for (const auto& [from, to, width] : page.rules) {
      REQUIRE((width >= 0.5 && isInside(from, width / 2) && isInside(to, width / 2)));
    }
    for (const auto& [start, size, weight, words, anchor] : page.texts) {
      const Extent extent = look.press->measure(words, weight);
      REQUIRE((isInside(start, 0) &&
               isInside({start.x + size * extent.advance, start.y - size * extent.inkAscent}, 0)));
    }
  }
};

TEST_CASE_METHOD(Printer, "Each kind of house shows in print", "[publish]") {
  const auto pageOf = [&](const std::string& name) {
    const Made made = madeOn(name, 1).front();
    Page page = solutionArtwork({made.puzzle, made.solution}, kColumnWidth, look);
    checkFits(page);
    return page;
  };
  const auto heavyRulesOn = [](const Page& page) {
    return std::ranges::count_if(page.rules, [](const Rule& rule) { return rule.width > 1; });
  };
  CHECK(heavyRulesOn(pageOf("5x5+latin")) == 4);
  CHECK(heavyRulesOn(pageOf("6x6")) == 7);
  CHECK(heavyRulesOn(pageOf("25x25")) == 12);
  CHECK(heavyRulesOn(pageOf("9x9+jigsaw")) > 20);
  CHECK(pageOf("9x9+diagonal").tints.size() == 17);
  CHECK(pageOf("9x9+diagonal+windoku").tints.size() == 36);
  CHECK(pageOf("9x9+diagonal+windoku").rules.size() == pageOf("9x9+windoku").rules.size() + 20);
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
       {puzzleArtwork(item, nullptr, width, look), solutionArtwork(item, width, look)})
    checkFits(page);

  const Page page = puzzleArtwork({item.puzzle, item.solution}, nullptr, width, look);
  const Points edge = page.rules.front().from.x;
  std::string shown(81, '.');
  for (const auto& [start, size, weight, words, anchor] : page.texts) {
    const Extent ink = look.press->measure(words, weight);
    const double column =
        (start.x + size * (ink.inkLeft + ink.inkWidth / 2) - edge) / (width - 2 * edge) * 9;
    const double row = (start.y - size * ink.inkAscent / 2 - edge) / (width - 2 * edge) * 9;
    CHECK(std::hypot(std::fmod(column, 1) - 0.5, std::fmod(row, 1) - 0.5) < 0.01);
    shown.at(static_cast<std::size_t>(row) * 9 + static_cast<std::size_t>(column)) = words.front();
  }
  CHECK(shown == item.puzzle.clues.text());
}

TEST_CASE_METHOD(Printer, "Every arrangement of a book stays on its pages", "[publish]") {
  look.isLargePrint = GENERATE(false, true);
  const BookStyle style{parsePageSize(GENERATE("a4", "6x9in", "297x210mm")),
                        GENERATE(1, 2, 4, 6),
                        {},
                        "A title",
                        true};
  for (const Page& page : layOutBook(itemsAt(std::vector<std::string>(6, "Easy")), style, look))
    checkFits(page);
}

TEST_CASE_METHOD(Printer, "A book has sections, mirrored margins, and answers that refer back",
                 "[publish]") {
  const auto pages = layOutBook(itemsAt({"Easy", "Easy", "Easy", "Hard", "Hard"}),
                                {parsePageSize("6x9in"), 2, {}, "", true}, look);
  REQUIRE(pages.size() == 4);
  CHECK(wordsOn(pages[2]).starts_with("Hard|3|No. 4"));
  CHECK_THAT(wordsOn(pages[0]), mentions("Solution on page 4|"));
  CHECK_THAT(wordsOn(pages[3]),
             mentions("Solutions|") && mentions("No. 3|page 2|") && mentions("No. 5|page 3|"));
  const Rule right = pages[0].rules.front();
  const Rule left = pages[1].rules.front();
  CHECK(right.from.x > left.from.x);
  CHECK(std::abs(right.from.x - (432 - left.to.x)) < 1e-6);
}

TEST_CASE_METHOD(Printer, "The same page gives the same bytes", "[publish]") {
  const auto [format, start] =
      GENERATE(table<ArtFormat, std::string>({{ArtFormat::kPdf, "%PDF"},
                                              {ArtFormat::kSvg, "<?xml"},
                                              {ArtFormat::kEps, "%!PS"},
                                              {ArtFormat::kPng, "\x89PNG"}}));
  const Page page = puzzleArtwork(itemsAt({"(<b> & \\ Żółć"}).front(), nullptr, kColumnWidth, look);
  const std::string file = look.press->fileOf({&page, 1}, format);
  CHECK(file.starts_with(start));
  CHECK(file.find("CreationDate") == std::string::npos);
  CHECK((look.press->fileOf({&page, 1}, format) == file));
}

TEST_CASE_METHOD(Printer, "A missing glyph, font or symbol is named", "[publish]") {
  CHECK_THROWS_WITH(puzzleArtwork(itemsAt({"数独"}).front(), nullptr, kColumnWidth, look),
                    mentions("\"数\" (U+6570)"));
  CHECK_THROWS_WITH(Press::open("No Such Face"), mentions("\"No Such Face\" is neither installed"));
  CHECK_THROWS_WITH(parseSymbols("AABCDEFGH", 9), mentions("9 different characters"));
  look.symbols = parseSymbols("αβγδεζηθι", 9);
  CHECK_THAT(wordsOn(solutionArtwork(itemsAt({""}).front(), kColumnWidth, look)),
             mentions("|θ|") && !mentions("|8|"));
}

}  // namespace
}  // namespace ninefold::test
