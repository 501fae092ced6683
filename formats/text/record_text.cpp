#include "formats/text/record_text.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/layout_text.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

std::string headingOf(const Record& record, Palette palette) {
  std::string heading = "#";
  if (record.provenance.source) heading += " " + withoutControls(record.provenance.source->text());
  if (record.provenance.origin) {
    heading += fmt::format(" seed {}, index {}", record.provenance.origin->seed,
                           record.provenance.origin->index);
  }
  if (record.puzzle) heading += ", " + counted(record.puzzle->clues.clueCount(), "clue");
  if (const std::string fault = record.fault(); !fault.empty()) {
    heading += ": " + palette.paint(Ink::kRed, withoutControls(fault));
  } else if (record.status == Status::kMultiple) {
    heading += ": a draft, with several solutions";
  } else if (record.analysis.repeats) {
    heading += ": not in the archive";
  }
  if (record.analysis.proofreading && record.fault().empty()) heading += ": one solution";
  const std::optional<SearchResult>& search = record.analysis.search;
  if (search && search->count > (record.analysis.proofreading ? 1 : 2))
    heading += fmt::format(" ({} found)", search->count);
  if (search && search->nodes)
    heading +=
        fmt::format("\n# {} searched", counted(static_cast<long long>(*search->nodes), "node"));
  for (const auto& [name, value] : record.provenance.metadata) {
    if (!value.empty()) heading += "\n# " + withoutControls(name + ": " + value);
  }
  if (record.puzzle && !record.puzzle->layout->isClassic())
    heading += "\n" + layoutComment(*record.puzzle->layout);
  return heading;
}

// Fills lines with items, after a label on the first.
void addWrapped(std::string_view label, const std::vector<std::string>& items, TextLines& lines) {
  constexpr std::size_t kWidth = 51;
  std::string line = fmt::format("{:9}", label);
  bool isFirst = true;
  for (const std::string& item : items) {
    if (!std::exchange(isFirst, false)) {
      line += ',';
      if (line.size() + item.size() >= kWidth) lines.push_back(std::exchange(line, "         "));
    }
    line += " " + item;
  }
  lines.push_back(line);
}

void addSets(const Unavoidable& found, const Layout& layout, TextLines& lines) {
  lines.push_back(
      fmt::format("# {}; the {} marked * share no cell, so a puzzle needs at least {} clues",
                  counted(std::ssize(found.sets), "unavoidable set"), found.disjoint.size(),
                  found.disjoint.size()));
  for (const AnyCells& set : found.sets) {
    std::string& line =
        lines.emplace_back(std::ranges::count(found.disjoint, set) > 0 ? "# *" : "#  ");
    for (const Cell cell : set) line += " " + layout.nameOf(cell);
  }
}

std::string hintText(const Record& record, Palette palette) {
  const Puzzle& puzzle = *record.puzzle;
  const Hint& hint = *record.analysis.hint;
  std::string text = joinLines(drawGrid(puzzle, hint.entries, palette));
  text += joinLines(drawConstraints(*puzzle.layout));
  if (!hint.mistakes.empty())
    return text +
           palette.paint(Ink::kRed,
                         record.wording().say({"mistakes", {{"cells", AnyCells(hint.mistakes)}}})) +
           "\n";
  text += palette.paint(Ink::kBold, record.wording().nudgeOf(hint)) + "\n";
  return hint.steps.empty() ? text
                            : text + stepsText({hint.entries, puzzle.pencilMarks, puzzle.layout},
                                               {hint.steps}, record.language(), palette);
}

TextLines panelOf(const Rating& rating, Palette palette) {
  TextLines lines{
      palette.paint(Ink::kBold,
                    fmt::format("{}, score {}", withoutControls(rating.level), rating.score)),
      ""};
  addWrapped("hardest", {std::string(rating.hardest ? nameOf(*rating.hardest) : "nothing")}, lines);
  const std::string takenBack =
      rating.backtracks > 0 ? fmt::format(", {} taken back", rating.backtracks) : "";
  addWrapped(
      "guesses",
      {fmt::format("{}{} (basic ladder: {})", rating.guesses, takenBack, rating.basicGuesses)},
      lines);

  std::vector<std::string> uses;
  for (const auto& [technique, count] : rating.techniques) {
    uses.push_back(fmt::format("{} {}", nameOf(technique), count));
  }
  addWrapped("uses", uses, lines);
  std::vector<std::string> terms;
  for (const auto& [name, points] : rating.breakdown)
    terms.push_back(fmt::format("{} {}", name, points));
  addWrapped("points", terms, lines);
  return lines;
}

}  // namespace

std::string textOf(const Record& record, bool showsSolution, Palette palette) {
  std::string text = headingOf(record, palette) + "\n";
  if (!record.puzzle) return text;
  const Puzzle& puzzle = *record.puzzle;
  if (record.analysis.hint) return text + hintText(record, palette);
  TextLines right;
  if (record.analysis.rating) right = panelOf(*record.analysis.rating, palette);
  if (const auto& other = record.analysis.compared) {
    right.insert(right.begin() + 1,
                 fmt::format("under {}: {}, score {}", withoutControls(other->config),
                             withoutControls(other->level), other->score));
  }
  const TextLines solution =
      showsSolution && record.solution ? drawGrid(puzzle, *record.solution, palette) : TextLines();
  // Two samurais are too wide for a terminal.
  if (!solution.empty() && !puzzle.layout->hasSeveralGrids()) right = solution;
  TextLines lines = record.analysis.proofreading
                        ? proofreadingText(puzzle, *record.analysis.proofreading, palette)
                        : beside(drawGrid(puzzle, puzzle.clues, palette), right);
  if (puzzle.layout->hasSeveralGrids()) lines.insert(lines.end(), solution.begin(), solution.end());
  if (!record.solution && record.analysis.search) {
    for (const Grid& grid : record.analysis.search->solutions) lines.push_back("# " + grid.text());
  }
  if (record.analysis.unavoidable) addSets(*record.analysis.unavoidable, *puzzle.layout, lines);
  if (const auto& list = record.analysis.puzzleList) {
    lines.push_back("# found " + counted(std::ssize(list->puzzles), "puzzle"));
    for (const Grid& grid : list->puzzles) lines.push_back("# " + grid.text());
  }
  text += joinLines(lines);
  text += joinLines(drawConstraints(*puzzle.layout));
  return record.analysis.explanation
             ? text + stepsText(puzzle, *record.analysis.explanation, record.language(), palette)
             : text;
}

}  // namespace ninefold
