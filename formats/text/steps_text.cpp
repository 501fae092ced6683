#include <algorithm>

#include <fmt/format.h>

#include "formats/text/grid_text.hpp"
#include "formats/text/record_text.hpp"
#include "grader/explain/pencil_grid.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

bool lists(const std::vector<Candidate>& candidates, Candidate candidate) {
  return std::ranges::binary_search(candidates, candidate);
}

// The marks are characters as well as colours, so that they survive a pipe or NO_COLOR.
std::string markedCell(const PencilGrid& grid, Cell cell, const Step& step, Palette palette) {
  if (grid.digitAt(cell) != kBlank) {
    return palette.paint(Ink::kFaint, fmt::format("({})", symbolOf(grid.digitAt(cell))));
  }
  bool inPattern = false;
  std::string kept;
  std::string placed;
  std::string removed;
  for (const Digit digit : grid.candidates(cell)) {
    const std::string symbol(1, symbolOf(digit));
    const Ink ink = lists(step.accents, {cell, digit})   ? Ink::kBlue
                    : lists(step.pattern, {cell, digit}) ? Ink::kGreen
                                                         : Ink::kPlain;
    inPattern = inPattern || ink != Ink::kPlain;
    if (lists(step.placements, {cell, digit})) {
      placed += symbol;
    } else if (lists(step.eliminations, {cell, digit})) {
      removed += symbol;
    } else {
      kept += palette.paint(ink, symbol);
    }
  }
  return (inPattern ? "*" : "") + kept +
         (placed.empty() ? "" : palette.paint(Ink::kYellow, "+" + placed)) +
         (removed.empty() ? "" : palette.paint(Ink::kRed, "-" + removed));
}

std::string markedGrid(const Layout& layout, const PencilGrid& grid, const Step& step,
                       Palette palette) {
  return joinLines(drawFittedFrame(
      layout, [&](Cell cell, Palette inks) { return markedCell(grid, cell, step, inks); },
      palette));
}

}  // namespace

std::string stepsText(const Puzzle& puzzle, const Explanation& explanation,
                      const Phrasebook& language, Palette palette) {
  if (explanation.steps.empty() && !explanation.stall) {
    return language.phrase(explanation.isPath ? "already_full" : "no_instance") + "\n";
  }
  PencilGrid grid(puzzle);
  const Wording wording(language, *puzzle.layout);
  std::string text = palette.paint(Ink::kFaint, language.phrase("cell_legend")) + "\n";
  bool drewGrid = false;
  int number = 0;
  for (const Step& step : explanation.steps) {
    const bool drawsGrid = !kSingles.contains(step.technique) || explanation.steps.size() == 1;
    if (drawsGrid && !text.ends_with("\n\n")) text += '\n';
    text += wrapped(fmt::format("{:3}.", ++number), wording.textOf(step), 5);
    if (drawsGrid) text += markedGrid(*puzzle.layout, grid, step, palette);
    if (drawsGrid && !std::exchange(drewGrid, true)) {
      text += palette.paint(Ink::kFaint, language.phrase("text_key")) + "\n";
    }
    if (drawsGrid) text += '\n';
    if (explanation.isPath) grid.apply(step);
  }
  if (text.ends_with("\n\n")) text.pop_back();
  if (explanation.stall)
    text += "\n" + language.phrase("stalls") + "\n" + markedGrid(*puzzle.layout, grid, {}, palette);
  return text;
}

}  // namespace ninefold
