#include "publish/print/grid_page.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>

#include "support/text.hpp"

namespace ninefold::print {
namespace {

constexpr Points kSmallestGrid = 20 * kMillimetre;
constexpr double kHeadAndFoot = 4;  // the room that they take, in multiples of the type size

// Where grids go on a page.
struct Frames {
  int columns = 1;
  Size cell;
  Points side = 0;
  int captionLines = 0;
  Points heightOfWords = 0;  // the room for an unchecked rule
  Points sizeOfWords = 0;
};

constexpr double kGap = 1.6;  // between columns, in multiples of the type size

// In whichever number of columns makes the grids largest. `aspect` is the height of the tallest for
// its width. `heightOfWords` is what an unchecked rule adds under each, given the width of a
// column.
Frames framesFor(Size area, double aspect, int count, int captionLines, Points typeSize,
                 const std::function<Points(Points)>& heightOfWords = {}) {
  const Points gap = kGap * typeSize;
  Frames best;
  for (int columns = 1; columns <= count; ++columns) {
    const int rows = (count + columns - 1) / columns;
    const Size cell{(area.width + gap) / columns, (area.height - kHeadAndFoot * typeSize) / rows};
    if (cell.width - gap <= best.side) break;
    const Points words = heightOfWords ? heightOfWords(cell.width - gap) : 0;
    const Points side = std::min(
        cell.width - gap, (cell.height - (0.6 + 1.9 * captionLines) * typeSize - words) / aspect);
    if (side > best.side) best = {columns, cell, side, captionLines, words};
  }
  return best;
}

// Zero if it has none.
int otherPageOf(const Item& item, const GridPage& own, std::span<const GridPage> all) {
  const auto other = std::ranges::find_if(all, [&](const GridPage& page) {
    return page.showsAnswers != own.showsAnswers && &item >= page.items.data() &&
           &item <= &page.items.back();
  });
  return other == all.end() ? 0 : other->number;
}

// The rules of a page's variants, each stated once.
struct RuleBlock {
  std::vector<std::string> lines{};
  Points size = 0;
};

constexpr double kLeadingOfRules = 1.3;

Points heightOf(const RuleBlock& rules) {
  return rules.lines.empty()
             ? 0
             : (kLeadingOfRules * static_cast<double>(rules.lines.size()) + 0.3) * rules.size;
}

bool hasMixedSizes(std::span<const Item> items) {
  const auto need = [](const Item& item) { return leastWidthOf(*item.puzzle.layout); };
  const auto [least, most] = std::ranges::minmax_element(items, {}, need);
  return need(*most) > need(*least);
}

// Many small puzzles take smaller captions.
Points typeSizeFor(const GridPage& grids, const PageLayout& layout) {
  const int mostAtFullSize =
      hasMixedSizes(grids.items) && !grids.gridWidth && !layout.style().gridWidth ? 2 : 6;
  const bool isCrowded =
      grids.perPage > mostAtFullSize && !grids.showsAnswers && !layout.look().isLargePrint;
  return isCrowded ? std::max(8.0, 0.7 * layout.typeSize()) : layout.typeSize();
}

// The head and the foot keep their room even then.
Box areaFor(const GridPage& grids, const PageLayout& layout) {
  const auto [corner, size] = layout.areaOf(grids.number);
  const Points more = kHeadAndFoot * (layout.typeSize() - typeSizeFor(grids, layout));
  return {{corner.x, corner.y + more / 2}, {size.width, size.height - more}};
}

double aspectOf(const GridPage& grids) {
  double tallest = 0;
  for (const Item& item : grids.items) tallest = std::max(tallest, item.puzzle.layout->aspect());
  return tallest;
}

// The room for puzzles that lie on their sides. The head and the foot stay upright, and take their
// room from its width and not from its height.
Size sidewaysArea(const GridPage& grids, const PageLayout& layout) {
  const auto [width, height] = areaFor(grids, layout).size;
  const Points headAndFoot = kHeadAndFoot * layout.typeSize();
  return {height - 1.4 * headAndFoot, width + headAndFoot};
}

// Oblong puzzles lie on their sides if they would be tight upright, and that gives them clearly
// more room.
bool liesSideways(const GridPage& grids, const PageLayout& layout) {
  constexpr Points kRoomyCell = 8 * kMillimetre;
  constexpr double kClearGain = 1.15;
  const Layout& shape = *grids.items.front().puzzle.layout;
  if (grids.showsAnswers || shape.width() == shape.height()) return false;
  const auto widthIn = [&](Size area) {
    return framesFor(area, aspectOf(grids), grids.perPage, 3, layout.typeSize()).side;
  };
  const Points upright = widthIn(areaFor(grids, layout).size);
  const Points wanted =
      grids.gridWidth.value_or(layout.style().gridWidth.value_or(kRoomyCell * shape.width()));
  return upright < wanted && widthIn(sidewaysArea(grids, layout)) > kClearGain * upright;
}

class GridSetter {
 public:
  GridSetter(const GridPage& grids, const PageLayout& layout, Page page, Box area)
      : grids_(grids), layout_(layout), area_(area), page_(std::move(page)) {
    // A width that the user chose matters more than the size of the rules.
    for (Points size = noteSize_;; size -= 1) {
      rules_ = rulesAt(size);
      frames_ = framesFor({area_.size.width, area_.size.height - heightOf(rules_)}, aspect_,
                          grids.perPage,
                          grids.showsAnswers ? 1 : 2 + (look_.credit.empty() ? 0 : 1), typeSize_);
      if (frames_.side >= chosenWidth().value_or(kSmallestGrid) ||
          size < UncheckedRule::kSmallestType)
        break;
    }
    if (frames_.side < kSmallestGrid)
      throw Error(fmt::format("the page is too small for {} inside its margins",
                              counted(grids.perPage, "grid")));
    if (grids.showsAnswers) return;
    if (chosenWidth() > frames_.side)
      throw Error(fmt::format("grids wider than {:.0f} mm do not fit this page",
                              frames_.side / kMillimetre - 0.5));
    frames_.side = chosenWidth().value_or(frames_.side);
    frames_ = withUncheckedRules(frames_);
  }

  Page draw(std::span<const GridPage> all) && {
    const auto [start, area] = area_;
    Points foot = 0;
    const std::vector<Box> squares = mixesSizes() ? squaresOfEachSize() : squaresInRows();
    for (std::size_t at = 0; at < squares.size(); ++at) {
      const Item& item = grids_.items[at];
      foot = std::max(foot, addItem(item, otherPageOf(item, grids_, all), squares[at].corner,
                                    squares[at].size.width));
    }
    for (const std::string& line : rules_.lines) {
      foot += kLeadingOfRules * rules_.size;
      type_.centred(line, Weight::kRegular,
                    {{start.x, foot + 0.5 * rules_.size}, area.width, rules_.size});
    }
    if (look_.logo) {
      const Size size{area.width / 3, 1.6 * typeSize_};
      type_.picture(look_.logo,
                    {{start.x + size.width, start.y + area.height - size.height}, size});
    }
    return std::move(page_);
  }

 private:
  std::optional<Points> chosenWidth() const {
    if (grids_.showsAnswers) return std::nullopt;
    return grids_.gridWidth ? grids_.gridWidth : layout_.style().gridWidth;
  }

  // Words under a grid, like a chosen width, need the room that rows keep for them.
  bool mixesSizes() const {
    return !grids_.showsAnswers && !chosenWidth() && frames_.heightOfWords == 0 &&
           hasMixedSizes(grids_.items);
  }

  std::vector<Box> squaresInRows() const {
    const auto [start, area] = area_;
    const Point first{
        start.x + (area.width - (frames_.columns - 1) * frames_.cell.width - frames_.side) / 2,
        start.y + (2.9 - 0.65 * (frames_.captionLines - 1)) * typeSize_ +
            (frames_.cell.height - aspect_ * frames_.side - frames_.heightOfWords) / 2};
    std::vector<Box> squares;
    for (int place = 0; place < std::ssize(grids_.items); ++place) {
      const auto [row, column] = std::div(place, frames_.columns);
      squares.push_back(
          {{first.x + column * frames_.cell.width, first.y + row * frames_.cell.height},
           {frames_.side, frames_.side}});
    }
    return squares;
  }

  std::vector<Box> squaresOfEachSize() const {
    std::vector<Block> blocks;
    for (const Item& item : grids_.items)
      blocks.push_back({leastWidthOf(*item.puzzle.layout), [&](Points width) {
                          return item.puzzle.layout->aspect() * width +
                                 1.4 * frames_.captionLines * typeSize_;
                        }});
    const auto [start, area] = area_;
    const Box room{{start.x, start.y + 2.6 * typeSize_},
                   {area.width, area.height - (0.6 + kHeadAndFoot) * typeSize_ - heightOf(rules_)}};
    std::vector<Box> squares = arrange(blocks, room, kGap * typeSize_).boxes;
    for (Box& square : squares) square.corner.y += 1.4 * typeSize_;
    return squares;
  }

  RuleBlock rulesAt(Points size) const {
    RuleBlock rules{{}, size};
    std::set<std::string> stated;
    for (const Item& item : grids_.items) {
      const Layout& shape = *item.puzzle.layout;
      if (grids_.showsAnswers || shape.isClassic()) continue;
      if (!stated.insert(shape.name() + look_.ruleOf(shape)).second) continue;
      const auto linesOf = [&](std::string_view between) {
        return look_.press().wrap(
            look_.language.say("kind_rule", {{"kind", look_.nameOf(shape.kind())},
                                             {"rule", look_.ruleOf(shape, between)}}),
            Weight::kRegular, area_.size.width / size);
      };
      // Each sentence has a line of its own, if that takes no more of them.
      std::ranges::move(linesOf(linesOf("\n").size() > linesOf(" ").size() ? " " : "\n"),
                        std::back_inserter(rules.lines));
    }
    return rules;
  }

  // The grids give up a fifth of their width before the words shrink, and then as much as leaves
  // room to write. A width that the user chose is kept.
  Frames withUncheckedRules(const Frames& plain) const {
    const Item& wordiest = *std::ranges::max_element(
        grids_.items, {}, [](const Item& item) { return item.uncheckedRule.words.size(); });
    if (wordiest.uncheckedRule.words.empty()) return plain;
    Points least = kSmallestGrid;
    for (const Item& item : grids_.items)
      least = std::max(least, kSmallestCellToFill * item.puzzle.layout->width());
    least =
        grids_.gridWidth || layout_.style().gridWidth ? plain.side : std::min(least, plain.side);

    for (Points size = noteSize_;; size = std::max(size - 0.5, UncheckedRule::kSmallestType)) {
      const auto heightOfWords = [&](Points width) {
        std::size_t lines = 0;
        for (const Item& item : grids_.items)
          lines = std::max(lines, item.uncheckedRule.lines(look_.press(), width / size).size());
        return static_cast<double>(lines) * UncheckedRule::kLeading * size;
      };
      Frames frames = framesFor({area_.size.width, area_.size.height - heightOf(rules_)}, aspect_,
                                grids_.perPage, plain.captionLines, typeSize_, heightOfWords);
      frames.side = std::min(frames.side, plain.side);
      frames.sizeOfWords = size;
      const bool isLastTry = size <= UncheckedRule::kSmallestType;
      if (frames.side >= std::max(least, isLastTry ? 0 : 0.8 * plain.side)) return frames;
      if (isLastTry)
        wordiest.uncheckedRule.refuse(
            "it does not fit under the grid; try a larger page, fewer puzzles on it, or a smaller "
            "width");
    }
  }

  // Returns the baseline of its last line.
  Points addItem(const Item& item, int otherPage, Point corner, Points side) {
    const Language& language = look_.language;
    const std::string reference =
        otherPage == 0 ? ""
                       : language.say(grids_.showsAnswers ? "page" : "solution_on_page",
                                      {{"page", std::to_string(otherPage)}});
    const Measure above{{corner.x, corner.y - 0.5 * typeSize_}, side, typeSize_};
    if (grids_.showsAnswers) {
      type_.caption({item.numberIn(language), reference, Weight::kBold}, above);
      return corner.y + type_.grid(item.puzzle, &item.solution, corner, side);
    }
    addHeading(item, above);
    const Points height = type_.grid(item.puzzle, nullptr, corner, side);
    Measure below{{corner.x, corner.y + height + 1.2 * typeSize_}, side, noteSize_};
    below.start.y = addUncheckedRule(item.uncheckedRule, below.start);
    Caption notes{dotted(item.date, look_.hasTimeLine ? language.say("time_line") : ""), reference};
    if (look_.hasTimeLine && otherPage != 0 && !type_.fits(notes, below))
      notes.last = language.say("page", {{"page", std::to_string(otherPage)}});
    type_.caption(notes, below);
    if (look_.credit.empty()) return below.start.y;
    if (!notes.first.empty() || !notes.last.empty()) below.start.y += 1.3 * typeSize_;
    type_.caption({look_.credit}, below);
    return below.start.y;
  }

  // Where the line is too short for the kind, the page's rule names it.
  void addHeading(const Item& item, Measure measure) {
    const bool hasStars = look_.showsStars && item.stars.count > 0;
    if (hasStars) measure.width -= type_.stars(item.stars, measure) + typeSize_ / 2;
    const std::string level = hasStars ? "" : item.level;
    Caption caption{item.numberIn(look_.language) + (item.title.empty() ? "" : "  " + item.title),
                    dotted(item.kind, level), Weight::kBold};
    if (!type_.fits(caption, {{}, measure.width, std::max(look_.leastType(), 0.8 * typeSize_)}))
      caption.last = level;
    type_.caption(caption, measure);
  }

  // It may be as wide as its column, and is then centred on the grid. Returns the next baseline.
  Points addUncheckedRule(const UncheckedRule& rule, Point start) {
    if (rule.words.empty()) return start.y;
    const Points size = frames_.sizeOfWords;
    const std::vector<std::string> lines =
        rule.lines(look_.press(), (frames_.cell.width - kGap * typeSize_) / size);
    Points width = frames_.side;
    for (const std::string& line : lines)
      width = std::max(width, size * look_.press().measure(line, Weight::kRegular).advance);
    const Points step = UncheckedRule::kLeading * size;
    // Smaller type starts higher, which leaves the line after it its usual room.
    const Points rise = noteSize_ - size;
    return rise + type_.lines(lines,
                              {{start.x - (width - frames_.side) / 2, start.y - rise}, width, size},
                              step);
  }

  const GridPage& grids_;
  const PageLayout& layout_;
  const Look& look_ = layout_.look();
  Points typeSize_ = typeSizeFor(grids_, layout_);
  Points noteSize_ = look_.isLargePrint ? typeSize_ : std::max(0.9 * typeSize_, 8.0);
  double aspect_ = aspectOf(grids_);
  Box area_;
  RuleBlock rules_;
  Frames frames_;
  Page page_;
  Typesetter type_{look_, page_};
};

}  // namespace

Page drawGrids(const GridPage& grids, std::span<const GridPage> all, const PageLayout& layout) {
  Page page = layout.blank();
  Typesetter type(layout.look(), page);
  layout.addRunningHead(type, grids.heading, grids.number);
  layout.addPageNumber(type, grids.number);
  const auto [corner, area] = areaFor(grids, layout);
  if (!liesSideways(grids, layout))
    return GridSetter(grids, layout, std::move(page), {corner, area}).draw(all);

  const Size turned = sidewaysArea(grids, layout);
  type.inset(
      GridSetter(grids, layout, {{}, turned}, {{}, turned}).draw(all),
      {corner.x + (area.width - turned.width) / 2, corner.y + (area.height - turned.height) / 2},
      -90);
  return page;
}

Points sideOfAnswers(int perPage, const PageLayout& layout) {
  return framesFor(layout.areaOf(1).size, 1, perPage, 1, layout.typeSize()).side;
}

}  // namespace ninefold::print
