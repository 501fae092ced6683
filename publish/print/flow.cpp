#include "publish/print/flow.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

namespace ninefold::print {
namespace {

constexpr double kLeadingOfText = 1.36;
constexpr double kGapInList = 0.06;
constexpr Points kGapBetweenFigures = 14;

}  // namespace

Flow::Flow(const PageLayout& layout, const std::string& heading, int number)
    : layout_(layout), number_(number - 1) {
  startPage();
  pages_.back().bookmark = heading;
  if (heading.empty()) return;
  const Points size = (layout.look().isLargePrint ? 1.6 : 2) * layout.typeSize();
  addColumns(std::array{columnOf(heading, 0, width(), size, Weight::kBold)}, size);
  used_ += 0.4 * size;
}

Points Flow::bodySize() const {
  return layout_.look().isLargePrint
             ? layout_.typeSize()
             : std::min(1.15 * layout_.typeSize(), std::max(12.0, 0.85 * layout_.typeSize()));
}

Points Flow::noteSize() const {
  return layout_.look().isLargePrint ? bodySize() : 0.84 * bodySize();
}

// The page number has the rest.
Points Flow::height() const { return layout_.areaOf(number_).size.height - 2 * layout_.typeSize(); }

void Flow::startPage() {
  if (!pages_.empty() && used_ == 0) return;
  pages_.push_back(layout_.blank());
  Typesetter setter = type();
  layout_.addPageNumber(setter, ++number_);
  used_ = 0;
}

void Flow::keepTogether(Points wanted) {
  if (used_ + wanted > height()) startPage();
}

Point Flow::take(Points height) {
  keepTogether(height);
  const Point corner = layout_.areaOf(number_).corner;
  return {corner.x, corner.y + std::exchange(used_, used_ + height)};
}

Flow::Column Flow::columnOf(const std::string& words, Points left, Points room, Points size,
                            Weight weight) const {
  return {left, room,
          layout_.look().press().wrap(words, weight, room / size, Press::LongWords::kBroken),
          weight};
}

// A few lines stay together, and more run on to the next page.
void Flow::addColumns(std::span<const Column> columns, Points size) {
  std::size_t count = 0;
  for (const Column& column : columns) count = std::max(count, column.lines.size());
  keepTogether(static_cast<double>(count > 3 ? 2 : count) * kLeadingOfText * size);
  for (std::size_t line = 0; line < count; ++line) {
    const Point corner = take(kLeadingOfText * size);
    for (const auto& [left, room, lines, weight] : columns) {
      if (line < lines.size())
        type().caption({lines[line], "", weight}, {{corner.x + left, corner.y + size}, room, size});
    }
  }
}

void Flow::addSubheading(const std::string& words, Points following) {
  const Points size = 1.15 * bodySize();
  if (used_ > 0) used_ += 0.4 * size;
  keepTogether(std::min(4 * size + following, 0.8 * height()));
  addColumns(std::array{columnOf(words, 0, width(), size, Weight::kBold)}, size);
  used_ += 0.15 * size;
}

void Flow::addParagraph(const std::string& words) {
  addColumns(std::array{columnOf(words, 0, width(), bodySize())}, bodySize());
  used_ += 0.6 * bodySize();
}

void Flow::addList(std::span<const ListEntry> entries, const std::string& title) {
  const Points size = noteSize();
  const Press& press = layout_.look().press();
  Points indent = 0;
  Points longest = 0;
  for (const auto& [label, words] : entries) {
    indent = std::max(indent, size * (press.measure(label, Weight::kBold).advance + 0.8));
    longest = std::max(longest, size * (press.measure(words, Weight::kRegular).advance + 1.2));
  }
  const auto across =
      std::max<std::size_t>(1, static_cast<std::size_t>(width() / (indent + longest)));
  const std::size_t down = (entries.size() + across - 1) / across;
  const Points pitch = width() / static_cast<double>(across);
  keepTogether(static_cast<double>(across > 1 ? down + 1 : 3) * (kLeadingOfText + kGapInList) *
               size);
  if (!title.empty()) {
    addColumns(std::array{columnOf(title, 0, width(), size, Weight::kBold)}, size);
    const Point corner = take(0.3 * size);
    type().rule(corner, width());
  }
  for (std::size_t row = 0; row < down; ++row) {
    std::vector<Column> columns;
    Points left = 0;
    for (std::size_t at = row; at < entries.size(); at += down, left += pitch) {
      columns.push_back({left, indent, {entries[at].label}, Weight::kBold});
      columns.push_back(columnOf(entries[at].words, left + indent, pitch - indent, size));
    }
    addColumns(columns, size);
    used_ += kGapInList * size;
  }
  used_ += 0.6 * size;
}

void Flow::addPicture(const SharedImage& image, double share) {
  const Points tall = std::min(share * (height() - used_), width() * image->height / image->width);
  const Point corner = take(tall);
  type().picture(image, {corner, {width(), tall}});
  used_ += bodySize();
}

Points Flow::sideOfFigures(const Layout& layout, Points leastPitch) const {
  const Points least = leastPitch * (layout.width() + 2 * marginOf(layout) + 0.6);
  const Points half = (width() - kGapBetweenFigures) / 2;
  return std::min(
      {half >= least ? half : width(), 1.25 * least, widthInSquare(layout, 0.85 * height())});
}

void Flow::addFigures(std::span<const Figure> figures, Points leastPitch) {
  if (figures.empty()) return;
  const Points side = sideOfFigures(*figures.front().scene.puzzle.layout, leastPitch);
  const Points leastSide = layout_.look().leastType() > 0
                               ? leastPitch * (figures.front().scene.puzzle.layout->width() + 0.6)
                               : 0.8 * side;
  const int across = side <= (width() - kGapBetweenFigures) / 2 ? 2 : 1;
  const Points pitch = (width() + kGapBetweenFigures) / across;
  const Points size = noteSize();
  while (!figures.empty()) {
    const auto row = figures.first(std::min(figures.size(), static_cast<std::size_t>(across)));
    figures = figures.subspan(row.size());
    std::vector<Column> columns;
    Points tallest = 0;
    for (const Figure& figure : row) {
      Column& column = columns.emplace_back(
          Column{pitch * static_cast<double>(columns.size()), pitch - kGapBetweenFigures});
      for (const std::string& paragraph : figure.paragraphs)
        std::ranges::move(columnOf(paragraph, 0, column.width, size).lines,
                          std::back_inserter(column.lines));
      tallest = std::max(tallest, kLeadingOfText * size * static_cast<double>(column.lines.size()));
    }
    // A figure that is a little too tall shrinks, rather than leave most of a page empty.
    const Layout& shape = *row.front().scene.puzzle.layout;
    const double aspect = (shape.height() + 0.6) / (shape.width() + 0.6);
    const Points left = (height() - used_ - 0.6 * size - tallest) / aspect;
    const Points own = left < side && left >= leastSide ? left : side;
    keepTogether(aspect * own + 0.5 * size + tallest);
    const Point corner = take(aspect * own + 0.5 * size);
    for (std::size_t at = 0; at < row.size(); ++at)
      type().scene(row[at].scene, {corner.x + columns[at].left, corner.y}, own);
    addColumns(columns, size);
    used_ += size;
  }
}

}  // namespace ninefold::print
