#include "formats/text/one_line.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "formats/format.hpp"
#include "formats/other_rules.hpp"
#include "formats/pairing.hpp"
#include "formats/text/block.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

void addText(std::string_view name, std::string_view text, Entry& entry) {
  const std::size_t start = text.find_first_not_of(" \t,;:|#\"'");
  if (start != std::string_view::npos)
    entry.addField(name, text.substr(start, text.find_last_not_of(" \t,;:|\"'") + 1 - start));
}

// What stands before the first puzzle is its id, and the rest of the line is a comment.
Entries puzzlesAmongWords(const TextLine& line, const Notation& notation) {
  std::vector<NamedGrid> grids;
  std::string rest = line.text;
  std::size_t idLength = 0;
  for (const std::string& word : line.words) {
    if (!notation.isMeantAsPuzzle(word)) continue;
    const std::size_t at = rest.find(word);
    rest.erase(at, word.size());
    if (grids.empty()) idLength = at;
    grids.push_back({std::to_string(grids.size()), notation.parseGrid(word, line.number)});
  }
  Entries entries;
  for (NamedGrid& grid : withSolutionsAttached(std::move(grids))) {
    Entry& entry = entries.emplace_back(std::move(grid.entry));
    // An address may say that its puzzle has other rules.
    if (rest.find("://") < idLength) refuseRulesIn("link", rest, entry);
    addText("id", std::string_view(rest).substr(0, idLength), entry);
    addText("comment", std::string_view(rest).substr(idLength), entry);
  }
  return entries;
}

// Cells with spaces or commas between them.
Entries spacedPuzzle(const TextLine& line, const Notation& notation) {
  const std::string_view cells = line.cells;
  // A shorter line may be rows that stand side by side.
  if (cells.size() + notation.size() <= notation.cellCount() || !notation.isCellLike(cells) ||
      line.isRule() || isRowOfMarks(line, notation.size()))
    return {};
  if (cells.size() != 2 * notation.cellCount()) return {notation.parseGrid(cells, line.number)};
  Entries entries;
  for (NamedGrid& grid : withSolutionsAttached(
           {{"first", notation.parseGrid(cells.substr(0, cells.size() / 2), line.number)},
            {"second", notation.parseGrid(cells.substr(cells.size() / 2), line.number)}}))
    entries.push_back(std::move(grid.entry));
  return entries;
}

}  // namespace

Entries puzzlesOn(const TextLine& line, const Notation& notation) {
  for (const Format& format : allFormats()) {
    if (format.readLine == nullptr) continue;
    if (auto entry = format.readLine({line.text, line.number})) return {std::move(*entry)};
  }
  Entries entries = line.isRule() ? Entries() : puzzlesAmongWords(line, notation);
  if (entries.empty()) entries = spacedPuzzle(line, notation);
  // Other sites' links carry a puzzle in a long code of their own.
  const bool hasCode = std::ranges::any_of(line.words, [&](const std::string& word) {
    return word.size() > 24 && line.text.find('=' + word) != std::string::npos;
  });
  if (entries.empty() && line.text.starts_with("http") && hasCode)
    entries.push_back(Entry::invalid(
        line.number, "the link does not hold its puzzle in a form that ninefold reads"));
  return entries;
}

}  // namespace ninefold
