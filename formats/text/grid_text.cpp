#include "formats/text/grid_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/drawing/cage_drawing.hpp"
#include "formats/drawing/grid_drawing.hpp"
#include "support/encoding.hpp"

namespace ninefold {
namespace {

// Room is left for a line only between those rows and columns that have one somewhere.
class TextFrame {
 public:
  using IsApart = bool (*)(const Layout&, int row, int column, int otherRow, int otherColumn);

  TextFrame(const Layout& layout, const std::vector<int>& widths, IsApart isApart)
      : layout_(layout), widths_(widths), isApart_(isApart) {}

  TextLines draw(const std::function<std::string(Cell)>& cellText) const {
    TextLines lines;
    for (int row = 0; row <= layout_.height(); ++row) {
      if (hasRuleAbove(row)) lines.push_back(ruleAbove(row));
      if (row < layout_.height()) lines.push_back(cellsOf(row, cellText));
    }
    return lines;
  }

 private:
  bool hasRuleAbove(int row) const {
    return anyLine([&](int column) { return isTop(row, column); });
  }

  std::string ruleAbove(int row) const {
    constexpr std::array<std::string_view, 16> kJoints{" ", "╵", "╷", "│", "╴", "┘", "┐", "┤",
                                                       "╶", "└", "┌", "├", "─", "┴", "┬", "┼"};
    std::string rule;
    for (int column = 0; column <= layout_.width(); ++column) {
      const bool goesRight = isTop(row, column);
      const bool hasJoint = hasBarLeftOf(column);
      if (hasJoint) {
        rule += kJoints.at((isLeft(row - 1, column) ? 1U : 0U) | (isLeft(row, column) ? 2U : 0U) |
                           (isTop(row, column - 1) ? 4U : 0U) | (goesRight ? 8U : 0U));
      }
      if (column == layout_.width()) break;
      const int length = widths_[static_cast<std::size_t>(column)] + (hasJoint ? 2 : 1);
      for (int dash = 0; dash < length; ++dash) rule += goesRight ? "─" : " ";
    }
    return rule;
  }

  std::string cellsOf(int row, const std::function<std::string(Cell)>& cellText) const {
    std::string line;
    for (int column = 0; column < layout_.width(); ++column) {
      if (hasBarLeftOf(column)) line += isLeft(row, column) ? "│ " : "  ";
      const std::optional<Cell> cell = layout_.footprint().cellAt({row, column});
      line += (cell ? cellText(*cell)
                    : fmt::format("{:{}}", "", widths_[static_cast<std::size_t>(column)])) +
              " ";
    }
    return line + (isLeft(row, layout_.width()) ? "│" : " ");
  }

  bool isTop(int row, int column) const { return isApart_(layout_, row - 1, column, row, column); }
  bool isLeft(int row, int column) const { return isApart_(layout_, row, column - 1, row, column); }
  bool hasBarLeftOf(int column) const {
    return anyLine([&](int row) { return isLeft(row, column); });
  }

  template <class Holds>
  bool anyLine(Holds holds) const {
    for (int line = 0; line < std::max(layout_.width(), layout_.height()); ++line) {
      if (holds(line)) return true;
    }
    return false;
  }

  const Layout& layout_;
  const std::vector<int>& widths_;
  IsApart isApart_;
};

TextLines drawCages(const Layout& layout) {
  const Constraints cages = layout.constraintsAt(Site::kCage);
  if (cages.empty()) return {};
  std::vector<std::string> texts(static_cast<std::size_t>(layout.cellCount()), " ·");
  for (const Constraint& cage : cages) {
    for (const Cell cell : cage.cells) texts[indexOf(cell)] = "  ";
    for (const auto& [cell, words] : labelsOf(cage, layout))
      texts[indexOf(cell)] = fmt::format("{:2}", words);
  }
  const std::vector<int> widths(static_cast<std::size_t>(layout.width()), 2);
  return TextFrame(layout, widths, isCagedApart).draw([&](Cell cell) {
    return texts[indexOf(cell)];
  });
}

TextLines drawShapes(const Layout& layout) {
  const Constraints shapes = layout.constraintsAt(Site::kCell);
  if (shapes.empty()) return {};
  std::vector<std::string> texts(static_cast<std::size_t>(layout.cellCount()), "·");
  for (const auto& [kind, cells, value] : shapes)
    texts[indexOf(cells.front())] = kind->glyph == Glyph::kGreyDisc ? "○" : "□";
  const std::vector<int> widths(static_cast<std::size_t>(layout.width()), 1);
  return drawFrame(layout, widths, [&](Cell cell) { return texts[indexOf(cell)]; });
}

std::string_view symbolOfEdge(const Constraint& mark, const Layout& layout) {
  using enum Glyph;
  const Glyph glyph = mark.kind->glyph;
  if (glyph != kSign)
    return glyph == kWhiteDot ? "○" : glyph == kBlackDot ? "●" : glyph == kLetterX ? "X" : "V";
  const bool goesOn = mark.cells.front() < mark.cells.back();
  if (layout.rowOf(mark.cells.front()) == layout.rowOf(mark.cells.back()))
    return goesOn ? ">" : "<";
  return goesOn ? "∨" : "∧";
}

// Cells and edges take turns, both across and down.
TextLines drawEdges(const Layout& layout) {
  const Constraints marks = layout.constraintsAt(Site::kEdge);
  if (marks.empty()) return {};
  std::map<std::pair<int, int>, std::string> symbols;
  for (const Cell cell : layout.cells())
    symbols[{2 * layout.rowOf(cell), 2 * layout.columnOf(cell)}] = "·";
  for (const Constraint& mark : marks) {
    const auto [one, other] = std::pair(mark.cells.front(), mark.cells.back());
    symbols[{layout.rowOf(one) + layout.rowOf(other),
             layout.columnOf(one) + layout.columnOf(other)}] += symbolOfEdge(mark, layout);
  }
  TextLines lines;
  for (int row = 0; row < 2 * layout.height() - 1; ++row) {
    std::string& line = lines.emplace_back();
    for (int column = 0; column < 2 * layout.width() - 1; ++column) {
      const std::string& there = symbols[{row, column}];
      line += there + std::string(2 - std::min<std::size_t>(charactersOf(there).size(), 2), ' ');
    }
  }
  return lines;
}

// What a terminal cannot draw is listed.
TextLines listTheRest(const Layout& layout) {
  TextLines lines;
  for (const Site site : {Site::kCorner, Site::kPath, Site::kOutside}) {
    for (const auto& [kind, cells, value] : layout.constraintsAt(site)) {
      std::string& line = lines.emplace_back(kind->noun);
      if (kind->shows(value)) line += fmt::format(" {}", value);
      for (std::size_t at = 0; at < cells.size(); ++at)
        line += (at == 0 ? " on " : " ") + layout.nameOf(cells[at]);
    }
  }
  return lines;
}

}  // namespace

TextLines drawFrame(const Layout& layout, const std::vector<int>& widths,
                    const std::function<std::string(Cell)>& cellText) {
  return TextFrame(layout, widths, isFramedApart).draw(cellText);
}

TextLines drawConstraints(const Layout& layout) {
  TextLines lines = drawCages(layout);
  std::ranges::move(drawShapes(layout), std::back_inserter(lines));
  std::ranges::move(drawEdges(layout), std::back_inserter(lines));
  std::ranges::move(listTheRest(layout), std::back_inserter(lines));
  for (std::string& line : lines) line.insert(0, "# ");
  return lines;
}

TextLines drawFittedFrame(const Layout& layout,
                          const std::function<std::string(Cell, Palette)>& cellText,
                          Palette palette) {
  const auto widthOf = [&](Cell cell) { return static_cast<int>(cellText(cell, {}).size()); };
  std::vector<int> widths(static_cast<std::size_t>(layout.width()));
  const auto columnWidth = [&](Cell cell) -> int& {
    return widths[static_cast<std::size_t>(layout.columnOf(cell))];
  };
  for (const Cell cell : layout.cells())
    columnWidth(cell) = std::max(columnWidth(cell), widthOf(cell));
  return drawFrame(layout, widths, [&](Cell cell) {
    return fmt::format("{}{:{}}", cellText(cell, palette), "", columnWidth(cell) - widthOf(cell));
  });
}

TextLines drawGrid(const Puzzle& puzzle, const Grid& grid, Palette palette) {
  const std::vector<int> widths(static_cast<std::size_t>(puzzle.layout->width()), 1);
  return drawFrame(*puzzle.layout, widths, [&](Cell cell) {
    const Ink ink = puzzle.clues[cell] != kBlank ? Ink::kBold
                    : grid[cell] != kBlank       ? Ink::kPlain
                                                 : Ink::kFaint;
    return palette.paint(ink, std::string(1, symbolOf(grid[cell])));
  });
}

TextLines beside(TextLines frame, const TextLines& right) {
  const auto frameWidth = charactersOf(frame.front()).size();
  frame.resize(std::max(frame.size(), right.size()), "#" + std::string(frameWidth - 1, ' '));
  for (std::size_t at = 0; at < right.size(); ++at) {
    if (!right[at].empty()) frame[at] += "   " + right[at];
  }
  return frame;
}

std::string joinLines(const TextLines& lines) {
  std::string text;
  for (const std::string& line : lines)
    text.append(line, 0, line.find_last_not_of(' ') + 1).push_back('\n');
  return text;
}

}  // namespace ninefold
