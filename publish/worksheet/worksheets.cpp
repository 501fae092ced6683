#include "publish/worksheet/worksheets.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/ranges.h>

#include "publish/print/artwork.hpp"
#include "publish/print/explanation_pages.hpp"
#include "publish/print/puzzle_pages.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

using print::Item;
using print::Look;
using print::Page;
using print::Points;
using print::Typesetter;

std::string childsRule(const Layout& layout, const Look& look) {
  std::vector<std::string> rules = look.rulesOf(layout);
  rules.erase(rules.begin());
  const std::string houses = look.housesOf(layout);
  rules.insert(
      look.icons.empty() ? rules.begin() : rules.end(),
      look.icons.empty()
          ? look.language.say("child_rule", {{"digits", look.digitsOf(layout)}, {"houses", houses}})
          : look.language.say("child_rule_pictures", {{"houses", houses}}));
  return fmt::format("{}", fmt::join(rules, " "));
}

// They are the size of the cells, and in order, so that they give nothing away. Returns their
// height.
Points setTiles(Typesetter& type, const Item& item, Points top, Points width) {
  const Layout& layout = *item.puzzle.layout;
  std::vector<Digit> missing;
  for (const Cell cell : layout.cells()) {
    if (item.puzzle.clues[cell] == kBlank) missing.push_back(item.solution[cell]);
  }
  std::ranges::sort(missing);
  const Points pitch = (width - 1) / layout.width();
  const auto count = static_cast<int>(missing.size());
  const auto cornerOf = [&](int row, int column) {
    return Point{0.5 + column * pitch, top + row * pitch};
  };
  for (int tile = 0; tile < count; ++tile) {
    const auto [row, column] = std::div(tile, layout.width());
    const Point corner = cornerOf(row, column);
    type.symbol(missing[static_cast<std::size_t>(tile)], layout,
                {corner.x + pitch / 2, corner.y + pitch / 2}, pitch);
    if (row == 0) type.dashes(corner, cornerOf(row, column + 1));
    if (column == 0) type.dashes(corner, cornerOf(row + 1, column));
    type.dashes(cornerOf(row, column + 1), cornerOf(row + 1, column + 1));
    type.dashes(cornerOf(row + 1, column), cornerOf(row + 1, column + 1));
  }
  return pitch * std::ceil(1.0 * count / layout.width()) + 1;
}

// Its rule, then its grid, then any tiles.
Page exercise(const Item& item, Points width, Points size, bool hasTiles, const Look& look) {
  const Layout& layout = *item.puzzle.layout;
  Page page{{}, {width}};
  Typesetter type(look, page);
  const std::vector<std::string> lines =
      look.press().wrap(childsRule(layout, look), Weight::kRegular, width / size);
  Points& foot = page.size.height =
      type.lines(lines, {{0, size}, width, size}, 1.3 * size) - 0.6 * size;
  if (!look.icons.empty()) {
    const Points pitch = std::min(2.2 * size, width / layout.size());
    for (const Digit digit : layout.digits())
      type.symbol(digit, layout, {(valueOf(digit) - 0.5) * pitch, foot + 0.35 * pitch}, pitch);
    foot += pitch;
  }
  foot += type.grid(item.puzzle, nullptr, {0, foot}, width);
  if (hasTiles) foot += size + setTiles(type, item, foot + size, width);
  return page;
}

Page sheetOf(std::span<const Item> items, std::size_t number, bool hasTiles,
             const print::PageLayout& layout) {
  const Look& look = layout.look();
  const print::Language& language = look.language;
  const auto [corner, area] = layout.areaOf(1);
  const Points size = layout.typeSize();
  Page page = layout.blank();
  Typesetter type(look, page);
  type.caption({layout.style().title, language.say("number", {{"number", std::to_string(number)}}),
                Weight::kBold},
               {{corner.x, corner.y + 1.7 * size}, area.width, 1.8 * size});
  for (const auto& [phrase, from, to] :
       {std::tuple("pupil_name", 0.0, 0.62), {"pupil_date", 0.66, 1.0}}) {
    const std::string words = language.say(phrase);
    const Point start{corner.x + from * area.width, corner.y + 4.4 * size};
    const Points taken = size * (look.press().measure(words, Weight::kRegular).advance + 0.5);
    type.caption({words}, {start, (to - from) * area.width, size});
    type.rule({start.x + taken, start.y + 0.15 * size},
              std::max(0.0, (to - from) * area.width - taken));
  }
  Page foot{{}, {area.width, 0}};
  print::addCredit(foot, std::max(0.7 * size, look.leastType()), look);

  std::vector<print::Block> blocks;
  for (const Item& item : items)
    blocks.push_back({print::leastWidthOf(*item.puzzle.layout), [&](Points width) {
                        return exercise(item, width, size, hasTiles, look).size.height;
                      }});
  const Points top = 6 * size;
  const auto [boxes, scale] = print::arrange(
      blocks, {{corner.x, corner.y + top}, {area.width, area.height - top - foot.size.height}},
      1.6 * size);
  if (scale < 1)
    throw Error(fmt::format(
        "the page is too small for {}{}; choose a larger one, or fewer or smaller layouts",
        counted(std::ssize(items), "such puzzle"), hasTiles ? " with tiles" : ""));
  for (std::size_t at = 0; at < items.size(); ++at)
    type.inset(exercise(items[at], boxes[at].size.width, size, hasTiles, look), boxes[at].corner);
  const Point last{corner.x, corner.y + area.height - foot.size.height};
  type.inset(std::move(foot), last);
  return page;
}

std::vector<Page> lessonPages(const WorkedExample& example, const print::PageLayout& layout) {
  const Look& look = layout.look();
  const Phrasebook& phrases = look.language.phrasebook();
  const Step& step = example.path.steps.at(example.step);
  print::Figure figure = print::figuresOf(example.puzzle, example.path, 1, look).at(example.step);
  figure.paragraphs.clear();
  print::Flow flow(layout, titleOf(step.technique, phrases), 1);
  flow.addParagraph(print::descriptionFor(step.technique, *example.puzzle.layout, look));
  flow.addParagraph(Wording(phrases, *example.puzzle.layout, look.symbols).textOf(step));
  flow.addFigures({&figure, 1}, 0.64 * flow.width() / (example.puzzle.layout->width() + 0.6));
  flow.addParagraph(print::keyToFigures(look, figure.scene.showsMarks, !step.links.empty()));
  flow.addParagraph(look.language.say("your_turn"));
  return std::move(flow).pages();
}

// As many to a page as leave the largest grid legible.
std::vector<print::GridPage> keyPages(std::span<const Item> items,
                                      const print::PageLayout& layout) {
  Points least = 0;
  for (const Item& item : items)
    least = std::max({least, print::leastWidthOfSolution(*item.puzzle.layout),
                      1.3 * layout.look().leastType() * item.puzzle.layout->width()});
  print::PageStyle style = layout.style();
  for (style.answersPerPage = print::kMostAnswersPerPage;
       style.answersPerPage > 1 && print::sideOfAnswers(*style.answersPerPage, layout) < least;)
    --*style.answersPerPage;
  return print::answerPagesOf(items, style, layout.look());
}

}  // namespace

print::Volume layOutWorksheets(const ClassSet& set, bool hasTiles, const print::PageStyle& style,
                               const Look& look) {
  const print::PageLayout layout(style, look, 1);
  print::Volume volume{set.example ? lessonPages(*set.example, layout) : std::vector<Page>()};
  std::vector<Item> items;
  for (std::size_t sheet = 1; sheet <= set.sheets.size(); ++sheet) {
    const std::vector<Record>& records = set.sheets[sheet - 1];
    for (const Record& record : records)
      items.push_back({.puzzle = *record.puzzle,
                       .solution = *record.solution,
                       .number = std::to_string(sheet)});
    volume.pages.push_back(sheetOf(std::span(items).last(records.size()), sheet, hasTiles, layout));
  }
  std::vector<print::GridPage> key = keyPages(items, layout);
  for (print::GridPage& grids : key) {
    grids.number = static_cast<int>(volume.pages.size()) + 1;
    volume.pages.push_back(print::drawGrids(grids, {}, layout));
  }
  volume.warnings = print::legibilityWarnings(volume.pages, key, layout);
  return volume;
}

}  // namespace ninefold
