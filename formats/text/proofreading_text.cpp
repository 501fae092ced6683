#include <algorithm>

#include <fmt/format.h>

#include "formats/text/record_text.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kMostListed = 6;

std::string shortList(std::vector<std::string> items) {
  if (items.size() <= kMostListed) return listed(items);
  const std::size_t more = items.size() - (kMostListed - 1);
  items.resize(kMostListed - 1);
  items.push_back(fmt::format("{} more", more));
  return listed(items);
}

std::string cellList(const Layout& layout, const std::vector<Cell>& cells) {
  std::vector<std::string> names;
  for (const Cell cell : cells) names.push_back(layout.nameOf(cell));
  return shortList(names);
}

std::string repairText(const Layout& layout, const Repair& repair) {
  const auto [cell, digit] = repair.clue;
  if (repair.action == Repair::Action::kChange)
    return fmt::format("change {} to {}", layout.nameOf(cell), symbolOf(digit));
  return fmt::format("{} {} at {}", repair.actionName(), symbolOf(digit), layout.nameOf(cell));
}

// The marks are characters that a reader of puzzles passes over, so the grid still reads back.
std::string proofMark(const Puzzle& puzzle, const Proofreading& proof, Cell cell, Palette palette) {
  const auto isIn = [&](const std::vector<Cell>& cells) {
    return std::ranges::count(cells, cell) > 0;
  };
  const std::string symbol(1, symbolOf(puzzle.clues[cell]));
  if (!proof.repairs.empty() && proof.repairs.front().clue.cell == cell)
    return palette.paint(Ink::kGreen, symbol + "+");
  if (std::ranges::any_of(proof.clashes, isIn)) return palette.paint(Ink::kRed, symbol + "!");
  if (proof.symmetryBreak && isIn(proof.symmetryBreak->cells))
    return palette.paint(Ink::kBlue, symbol + ";");
  if (isIn(proof.ambiguousCells)) return palette.paint(Ink::kYellow, symbol + ":");
  return symbol + (isIn(proof.spareClues) ? "'" : " ");
}

// As comments, so that the text still reads back as one puzzle.
TextLines candidatesText(const Puzzle& puzzle, const TrueCandidates& candidates, Palette palette) {
  const auto digitsOf = [&](Cell cell, Palette inks) {
    std::string symbols;
    for (const Digit digit : candidates.digits[indexOf(cell)]) symbols += symbolOf(digit);
    if (std::ranges::count(candidates.unsure, cell) > 0) symbols += '?';
    return inks.paint(puzzle.clues[cell] != kBlank ? Ink::kBold
                      : symbols.size() > 1         ? Ink::kYellow
                                                   : Ink::kPlain,
                      symbols);
  };
  TextLines lines{"the digits that some solution puts in each cell"};
  if (!candidates.unsure.empty())
    lines.front() += "; at a ? the search was cut short, and there may be more";
  for (const std::string& line : drawFittedFrame(*puzzle.layout, digitsOf, palette))
    lines.push_back(line);
  for (std::string& line : lines) line.insert(0, "# ");
  return lines;
}

}  // namespace

std::string changesText(const Layout& layout, const std::vector<Repair>& changes) {
  std::vector<std::string> words;
  for (const Repair& change : changes) words.push_back(repairText(layout, change));
  return changes.empty()
             ? "the puzzle already meets the conditions, so no cell changed"
             : fmt::format("changed {}: {}", counted(std::ssize(changes), "cell"), listed(words));
}

TextLines proofreadingText(const Puzzle& puzzle, const Proofreading& proof, Palette palette) {
  const Layout& layout = *puzzle.layout;
  TextLines notes;
  const auto note = [&](Ink ink, std::string_view mark, const std::string& words) {
    notes.push_back(palette.paint(ink, mark) + " " + words);
  };
  for (const std::vector<Cell>& clash :
       std::span(proof.clashes).first(std::min(proof.clashes.size(), kMostListed))) {
    note(Ink::kRed, "!", cellList(layout, clash) + " clash");
  }
  for (const std::string& fault : proof.faultsOfClues) note(Ink::kRed, "!", fault);
  for (const std::string& fault : proof.faultsOfSums) note(Ink::kRed, "!", fault);
  for (const auto& [constraint, sum] : proof.sumRepairs)
    note(Ink::kGreen, "+",
         fmt::format("to mend it, change {} to {}", layout.nameOf(constraint), sum));
  if (!proof.ambiguousCells.empty())
    note(Ink::kYellow, ":",
         "solutions differ in " + counted(std::ssize(proof.ambiguousCells), "cell"));
  if (const auto& broken = proof.symmetryBreak) {
    note(Ink::kBlue, ";",
         fmt::format("{} breaks at {}", nameOf(broken->symmetry), cellList(layout, broken->cells)));
  }
  if (!proof.spareClues.empty())
    note(Ink::kPlain, "'",
         counted(std::ssize(proof.spareClues), "spare clue") + "; any one can go");
  if (proof.solutionIsRight)
    note(Ink::kPlain, " ",
         *proof.solutionIsRight ? "its own solution is right" : "its own solution is wrong");
  for (std::size_t at = 0; at < std::min(proof.repairs.size(), kMostListed); ++at) {
    note(Ink::kGreen, at == 0 ? "+" : " ",
         (at == 0 ? "to mend it, " : "or ") + repairText(layout, proof.repairs[at]));
  }
  if (proof.repairs.size() > kMostListed)
    note(Ink::kPlain, " ", fmt::format("or {} more", proof.repairs.size() - kMostListed));
  if (proof.isIncomplete) note(Ink::kPlain, " ", "there may be more: some searches took too long");

  const std::vector<int> widths(static_cast<std::size_t>(layout.width()), 2);
  TextLines lines = beside(
      drawFrame(layout, widths, [&](Cell cell) { return proofMark(puzzle, proof, cell, palette); }),
      notes);
  if (!proof.ambiguousCells.empty() || !proof.candidates.unsure.empty())
    std::ranges::move(candidatesText(puzzle, proof.candidates, palette), std::back_inserter(lines));
  if (!proof.spareConstraints.empty())
    lines.emplace_back("# any one of these is spare, and can go:");
  for (const Constraint& spare : proof.spareConstraints)
    lines.push_back("#   " + layout.nameOf(spare));
  return lines;
}

}  // namespace ninefold
