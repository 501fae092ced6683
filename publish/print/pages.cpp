#include "publish/print/book.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold::print {
namespace {

using Items = std::span<const Item>;

constexpr Points kSmallestGrid = 20 * kMillimetre;
constexpr Points kLargePrintType = 16;

std::vector<Items> pagesOf(Items items, std::size_t perPage) {
  std::vector<Items> pages;
  for (std::size_t first = 0; first < items.size(); first += perPage) {
    pages.push_back(items.subspan(first, std::min(perPage, items.size() - first)));
  }
  return pages;
}

std::vector<Items> sectionedPagesOf(Items items, std::size_t perPage) {
  std::map<std::string, int> runs;
  std::vector<Items> pages;
  for (auto first = items.begin(); first != items.end();) {
    const auto end = std::find_if(first, items.end(),
                                  [&](const Item& item) { return item.level != first->level; });
    const Items section(first, end);
    if (++runs[first->level] > 1 || section.size() < perPage) return pagesOf(items, perPage);
    for (const Items page : pagesOf(section, perPage)) pages.push_back(page);
    first = end;
  }
  return pages;
}

// Where grids go inside a page's margins: in whichever number of columns makes them largest.
struct Frames {
  int columns = 1;
  Size cell;
  Points side = 0;
};

Frames framesFor(Size area, int count, Points typeSize) {
  const Points gap = 1.6 * typeSize;
  const Points forCaptions = 3.6 * typeSize;
  Frames best;
  for (int columns = 1; columns <= count; ++columns) {
    if (count % columns != 0) continue;
    const int rows = count / columns;
    const Size cell{(area.width + gap) / columns, area.height / rows};
    const Points side = std::min(cell.width - gap, cell.height - forCaptions);
    if (side > best.side) best = {columns, cell, side};
  }
  if (best.side < kSmallestGrid)
    throw Error(fmt::format("the page is too small for {}", counted(count, "grid")));
  return best;
}

class Book {
 public:
  Book(Items items, const BookStyle& style, const Look& look)
      : style_(style),
        look_(look),
        margin_(std::max(0.075 * std::min(style.page.width, style.page.height), 7 * kMillimetre)),
        gutter_(0.55 * margin_),
        typeSize_(look.isLargePrint ? kLargePrintType
                                    : std::clamp(style.page.width / 50, 7.0, 24.0)),
        area_{style.page.width - 2 * margin_ - gutter_,
              style.page.height - 2 * margin_ - 4 * typeSize_},
        puzzlePages_(sectionedPagesOf(items, static_cast<std::size_t>(style.perPage))) {
    if (style.hasAnswers) answerPages_ = pagesOf(items, static_cast<std::size_t>(answersPerPage()));
  }

  std::vector<Page> pages() && {
    for (const Items items : puzzlePages_) addPage(items, false);
    for (const Items items : answerPages_) addPage(items, true);
    return std::move(pages_);
  }

 private:
  int answersPerPage() const {
    if (look_.isLargePrint) return area_.width > 150 * kMillimetre ? 4 : 2;
    return area_.width > 150 * kMillimetre ? 12 : area_.width > 80 * kMillimetre ? 6 : 2;
  }

  void addPage(Items items, bool areAnswers) {
    Typesetter type(look_, pages_.emplace_back(Page{{}, style_.page}));
    const bool isRightHand = pages_.size() % 2 == 1;
    const Points left = margin_ + (isRightHand ? gutter_ : 0);
    const bool isOneLevel =
        std::ranges::count(items, items.front().level, &Item::level) == std::ssize(items);
    const std::string heading = areAnswers   ? "Solutions"
                                : isOneLevel ? items.front().level
                                             : "Mixed levels";
    type.caption({heading, style_.title, Weight::kBold}, {left, margin_ + typeSize_}, area_.width,
                 1.3 * typeSize_);
    const Points ruled = margin_ + 1.6 * typeSize_;
    pages_.back().rules.push_back({{left, ruled}, {left + area_.width, ruled}, kThinnestLine});
    const std::string folio = std::to_string(pages_.size());
    type.caption(isRightHand ? Caption{"", folio} : Caption{folio},
                 {left, style_.page.height - margin_}, area_.width, typeSize_);

    const Frames frames =
        framesFor(area_, areAnswers ? answersPerPage() : style_.perPage, typeSize_);
    const Points side = areAnswers ? frames.side : style_.gridWidth.value_or(frames.side);
    if (side > frames.side)
      throw Error(fmt::format("grids wider than {:.0f} mm do not fit this page",
                              frames.side / kMillimetre - 0.5));
    const Points indent = (area_.width - (frames.columns - 1) * frames.cell.width - side) / 2;
    int place = 0;
    for (const Item& item : items) {
      const int row = place / frames.columns;
      const Point corner{
          left + indent + place % frames.columns * frames.cell.width,
          ruled + 0.7 * typeSize_ + row * frames.cell.height + (frames.cell.height - side) / 2};
      addItem(type, item, areAnswers, corner, side);
      ++place;
    }
  }

  void addItem(Typesetter& type, const Item& item, bool isAnswer, Point corner, Points side) const {
    const Point above{corner.x, corner.y - 0.45 * typeSize_};
    const Point below{corner.x, corner.y + side + typeSize_};
    if (isAnswer) {
      const std::string back = fmt::format("page {}", pageOf(item, puzzlePages_));
      type.caption({item.numberText(), back, Weight::kBold}, above, side, typeSize_);
    } else {
      const std::string name = item.numberText() + (item.title.empty() ? "" : "  " + item.title);
      type.caption({name, item.level, Weight::kBold}, above, side, typeSize_);
    }
    type.grid(item.puzzle, isAnswer ? &item.solution : nullptr, corner, side);
    if (isAnswer) return;
    const std::string onward =
        style_.hasAnswers ? fmt::format("Solution on page {}",
                                        std::ssize(puzzlePages_) + pageOf(item, answerPages_))
                          : "";
    type.caption({item.date, onward}, below, side, (look_.isLargePrint ? 1 : 0.75) * typeSize_);
  }

  static std::ptrdiff_t pageOf(const Item& item, const std::vector<Items>& pages) {
    return std::ranges::upper_bound(pages, &item, {}, &Items::data) - pages.begin();
  }

  const BookStyle& style_;
  const Look& look_;
  Points margin_;
  Points gutter_;  // added on the side of the binding
  Points typeSize_;
  Size area_;
  std::vector<Items> puzzlePages_;
  std::vector<Items> answerPages_;
  std::vector<Page> pages_;
};

}  // namespace

std::vector<Page> layOutBook(std::span<const Item> items, const BookStyle& style,
                             const Look& look) {
  return Book(items, style, look).pages();
}

}  // namespace ninefold::print
