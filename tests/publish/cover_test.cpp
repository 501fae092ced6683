#include "publish/book/cover.hpp"

#include "tests/helpers/bindery.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/layouts.hpp"

namespace ninefold::test {
namespace {

using print::kInch;
using print::Page;

// Each text of a cover as its box on the sheet. Only the spine is turned far enough to matter.
std::vector<print::Box> textBoxesOf(const Page& page, const print::Press& press) {
  std::vector<print::Box> boxes;
  for (const Text& text : page.texts) {
    const print::Extent ink = press.measure(text.words, text.weight);
    boxes.push_back({{text.at.x + text.size * ink.inkLeft, text.at.y - text.size * ink.inkAscent},
                     {text.size * ink.inkWidth, text.size * (ink.inkAscent + ink.inkDescent)}});
  }
  for (const Page& inset : page.insets) {
    const auto [width, height] = inset.size;
    for (auto [corner, size] : textBoxesOf(inset, press)) {
      if (std::abs(inset.turn) == 90) {
        const double along = corner.x + size.width / 2 - width / 2;
        const double across = corner.y + size.height / 2 - height / 2;
        std::swap(size.width, size.height);
        corner = {width / 2 - across * inset.turn / 90 - size.width / 2,
                  height / 2 + along * inset.turn / 90 - size.height / 2};
      }
      boxes.push_back({{corner.x + inset.corner.x, corner.y + inset.corner.y}, size});
    }
  }
  return boxes;
}

TEST_CASE_METHOD(Sandbox, "A cover's words keep clear of the trim, the folds and the barcode",
                 "[publish]") {
  const auto [language, title] = GENERATE(
      table<std::string, std::string>({{"en", "Sudoku"},
                                       {"ar", "كتاب السودوكو الكبير لليالي الشتاء"},
                                       {"ja", "冬の夜のナンプレ大全集"},
                                       {"de",
                                        "Das große Rätselbuch für lange Winterabende und noch viel "
                                        "längere Donaudampfschifffahrtsgesellschaftsreisen"}}));
  const std::string design = GENERATE("card", "mosaic", "fan");
  const std::string size = GENERATE("pocket", "letter");
  write("a.json", R"({"title": ")" + title +
                      R"(", "subtitle": "A subtitle", "author": "The Puzzle Desk", "language": ")" +
                      language + R"(", "page": ")" + size +
                      R"(", "cover": {"blurb": "A blurb.", "design": ")" + design +
                      R"("}, "sections": [{"count": 1}]})");
  const BookPlan plan = loadBookPlan(path("a.json"));
  // A sohei has no cells at its top left.
  const Made made = madeOn(size == "pocket" ? "9x9" : "sohei", 1).front();
  const std::array items{
      print::Item{.puzzle = made.puzzle, .solution = made.solution, .level = "Easy"}};
  const Page sheet = layOutCover(plan, items, 200).pages.at(0);

  const double spine = 200 * 0.002252 * kInch;
  const auto [width, height] = plan.style.page;
  CHECK(std::abs(sheet.size.width - (2 * width + spine + kInch / 4)) < 1e-6);
  int onSpine = 0;
  for (auto [corner, box] : textBoxesOf(sheet, plan.look.press())) {
    // From here on, places are on the trimmed sheet, with the back at the left.
    const double left =
        (language == "ar" ? sheet.size.width - corner.x - box.width : corner.x) - kInch / 8;
    const double right = left + box.width;
    const double bottom = corner.y + box.height - kInch / 8;
    CAPTURE(language, design, size, left, bottom);
    REQUIRE(std::min({left, bottom - box.height, 2 * width + spine - right, height - bottom}) >=
            kInch / 8);
    for (const double fold : {width, width + spine})
      REQUIRE(std::max(left - fold, fold - right) >= kInch / 16 - 1e-6);
    REQUIRE_FALSE((right > width - 2.25 * kInch && left < width && bottom > height - 1.45 * kInch));
    onSpine += left > width && right < width + spine ? 1 : 0;
  }
  CHECK(onSpine > 0);
}

TEST_CASE_METHOD(Bindery, "A cover is in colour, says what is inside, and refuses too long a blurb",
                 "[publish]") {
  REQUIRE(makeBook(R"("cover": {"colour": "#f00", "blurb": "Long evenings.", "spine": "1in"})",
                   R"({"count": 3, "level": "easy"})")
              .status == 0);
  CHECK_THAT(textOf("cover.pdf"), mentions("Long evenings.") && mentions("Easy · 3 puzzles"));
  CHECK_THAT(run("pdfinfo cover.pdf").out, mentions("954 x 666 pts"));
  CHECK(inksOf("cover.pdf").at(1) > 0.5);

  std::string blurb;
  for (int paragraph = 0; paragraph < 60; ++paragraph) blurb += "More words.\\n\\n";
  const std::string before = read("book.pdf");
  CHECK_THAT(makeBook(R"("cover": {"blurb": ")" + blurb + "\"}").err,
             mentions("too long for the cover; shorten them by"));
  CHECK((read("book.pdf") == before));
}

}  // namespace
}  // namespace ninefold::test
