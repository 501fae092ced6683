#include "publish/book/front_matter.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/ranges.h>

#include "publish/print/printable.hpp"

namespace ninefold {
namespace {

using print::Measure;
using print::Page;
using print::Points;
using print::Typesetter;

// Sets blocks one under another, and starts a new page when the next would not fit.
class Flow {
 public:
  Flow(const print::PageLayout& layout, const print::Look& look, const std::string& heading,
       int number)
      : layout_(layout), look_(look), number_(number - 1) {
    startPage();
    pages_.back().bookmark = heading;
    const Points size = 2 * layout.typeSize();
    type().caption({heading, "", Weight::kBold}, lineAt(take(2 * size), size));
  }

  Points bodySize() const {
    return look_.isLargePrint ? layout_.typeSize() : 1.15 * layout_.typeSize();
  }
  Points width() const { return layout_.areaOf(number_).size.width; }
  Typesetter type() { return {look_, pages_.back()}; }

  // Returns the top left corner of the room.
  Point take(Points height) {
    const auto [corner, area] = layout_.areaOf(number_);
    if (top_ > corner.y && top_ + height > corner.y + area.height - 2 * layout_.typeSize())
      startPage();
    return {layout_.areaOf(number_).corner.x, std::exchange(top_, top_ + height)};
  }

  Measure lineAt(Point corner, Points size) const {
    return {{corner.x, corner.y + size}, width(), size};
  }

  std::vector<std::string> linesOf(const std::string& words, Points room) const {
    return look_.press().wrap(words, Weight::kRegular, room / bodySize());
  }

  void addParagraph(const std::string& words) {
    for (const std::string& line : linesOf(words, width())) {
      const Point corner = take(Typesetter::kLeading * bodySize());
      type().caption({line}, lineAt(corner, bodySize()));
    }
    top_ += bodySize();
  }

  std::vector<Page> pages() && { return std::move(pages_); }

 private:
  void startPage() {
    pages_.push_back(layout_.blank());
    Typesetter setter = type();
    layout_.addPageNumber(setter, ++number_);
    top_ = layout_.areaOf(number_).corner.y;
  }

  const print::PageLayout& layout_;
  const print::Look& look_;
  int number_;
  Points top_ = 0;
  std::vector<Page> pages_;
};

// An empty grid of the layout, with its rule beside it.
void addRule(Flow& flow, const SharedLayout& layout, const std::string& rule) {
  // A cell's letters or sum must stay readable.
  const Points least =
      layout->has(HouseKind::kColour) || layout->hasSums() ? 22.0 * layout->size() : 0;
  const Points side = std::clamp(least, 0.36 * flow.width(), 0.65 * flow.width());
  const Points size = flow.bodySize();
  const Points room = flow.width() - side - size;
  const Points textHeight =
      static_cast<double>(flow.linesOf(rule, room).size()) * Typesetter::kLeading * size;
  const Point corner = flow.take(std::max(side, textHeight) + 1.4 * size);
  flow.type().grid({Grid(layout->cellCount()), {}, layout}, nullptr, corner, side);
  flow.type().paragraph(rule, Weight::kRegular,
                        {{corner.x + side + size, corner.y + size}, room, size});
}

}  // namespace

Page FrontMatter::titlePage(int number) const {
  Page page = layout_.blank();
  page.bookmark = plan_.style.title;
  Typesetter type(plan_.look, page);
  const auto [corner, area] = layout_.areaOf(number);
  const Points size = std::min(3.2 * layout_.typeSize(), area.width / 9);
  const auto setAt = [&, left = corner.x, width = area.width](
                         const std::string& words, Weight weight, Points baseline, Points own) {
    return type.paragraph(words, weight, {{left, baseline}, width, own}, true);
  };
  const Points ruled =
      setAt(plan_.style.title, Weight::kBold, corner.y + 0.28 * area.height, size) - 0.6 * size;
  type.rule({corner.x + 0.4 * area.width, ruled}, 0.2 * area.width);
  const Points small = std::max(size / 2, layout_.typeSize());
  const Points below = setAt(plan_.subtitle, Weight::kRegular, ruled + 2.2 * small, small);
  setAt(plan_.author, Weight::kRegular, std::max(below + small, corner.y + 0.8 * area.height),
        small);
  return page;
}

// The notices end at the foot of the page. The copyright may have several lines.
Page FrontMatter::copyrightPage(int number) const {
  const print::Language& language = plan_.look.language;
  std::vector<std::string> notices{print::onOneLine(plan_.style.title)};
  if (plan_.copyright.empty()) {
    notices.push_back(plan_.author.empty() ? "" : "© " + plan_.author);
    notices.push_back(language.say("rights"));
  }
  for (const std::string_view line : split(plan_.copyright, '\n'))
    notices.emplace_back(trimmed(line));
  if (!plan_.isbn.empty()) notices.push_back(language.say("isbn", {{"isbn", plan_.isbn}}));
  std::erase(notices, "");

  const auto [corner, area] = layout_.areaOf(number);
  const Points size = layout_.typeSize();
  Points height = 0;
  for (const std::string& notice : notices)
    height +=
        size *
        (0.5 +
         Typesetter::kLeading *
             static_cast<double>(
                 plan_.look.press().wrap(notice, Weight::kRegular, area.width / size).size()));
  if (height > area.height) throw Error("the copyright notice is too long for its page");
  Page page = layout_.blank();
  Measure measure{{corner.x, corner.y + area.height - height + size}, area.width, size};
  for (const std::string& notice : notices)
    measure.start.y =
        Typesetter(plan_.look, page).paragraph(notice, Weight::kRegular, measure) + size / 2;
  return page;
}

Page FrontMatter::opener(const ContentsLine& section) const {
  Page page = layout_.blank();
  page.bookmark = section.title;
  Typesetter type(plan_.look, page);
  const auto [corner, area] = layout_.areaOf(section.page);
  const Points size = std::min(2.6 * layout_.typeSize(), area.width / 10);
  const Points below =
      type.paragraph(section.title, Weight::kBold,
                     {{corner.x, corner.y + 0.36 * area.height}, area.width, size}, true);
  type.rule({corner.x + 0.4 * area.width, below - 0.6 * size}, 0.2 * area.width);
  type.centred(
      section.detail, Weight::kRegular,
      {{corner.x, below + 0.5 * size}, area.width, std::max(size / 2, layout_.typeSize())});
  return page;
}

std::vector<Page> FrontMatter::contents(std::span<const ContentsLine> lines, int number) const {
  Flow flow(layout_, plan_.look, plan_.look.language.say("contents"), number);
  const Points size = flow.bodySize();
  for (const auto& [title, detail, page] : lines) {
    const Point corner = flow.take(2.4 * size);
    Measure measure = flow.lineAt(corner, size);
    flow.type().caption({"", std::to_string(page)}, measure);
    flow.type().rule({corner.x, corner.y + 1.7 * size}, measure.width);
    measure.width -= 3.5 * size;
    flow.type().caption({title, detail, Weight::kBold}, measure);
  }
  return std::move(flow).pages();
}

std::vector<Page> FrontMatter::howToPlay(std::span<const print::Item> items, int number) const {
  const print::Language& language = plan_.look.language;
  Flow flow(layout_, plan_.look, language.say("how_to_play"), number);
  flow.addParagraph(language.say("introduction"));
  std::set<std::string> stated;
  for (const print::Item& item : items) {
    if (stated.insert(item.puzzle.layout->name()).second)
      addRule(flow, item.puzzle.layout,
              fmt::format("{}", fmt::join(plan_.look.rulesOf(*item.puzzle.layout), " ")));
  }
  // The advice starts from the clues, and a grid of sums has none.
  if (!std::ranges::all_of(items,
                           [](const print::Item& item) { return item.puzzle.layout->hasSums(); }))
    flow.addParagraph(language.say("advice"));
  return std::move(flow).pages();
}

}  // namespace ninefold
