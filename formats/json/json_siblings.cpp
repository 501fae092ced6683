#include "formats/json/json_siblings.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kMostViews = 40;

bool isBareCages(const NamedGrid& grid) {
  const std::optional<Puzzle>& puzzle = grid.entry.puzzle;
  return puzzle && puzzle->layout->hasSums() && puzzle->clues.clueCount() == 0 &&
         !grid.entry.stored;
}

bool holdsNumber(const Json& value) {
  return value.is_number() ||
         (value.is_structured() && std::any_of(value.begin(), value.end(), holdsNumber));
}

// A long code, or a list of numbers, where the rest of a record is short values and prose.
bool mayBePuzzle(const std::string& name, const Json& value) {
  constexpr std::size_t kShortestCode = 40;
  if (value.is_array()) return holdsNumber(value);
  if (value.is_object()) return name != "metadata" && value.size() >= kShortestCode / 4;
  const std::string text = value.is_string() ? value.get<std::string>() : "";
  return text.size() > kShortestCode && !text.starts_with("http") &&
         (text.find(' ') == std::string::npos ||
          4 * std::ranges::count_if(text, isDigit) > std::ssize(text));
}

}  // namespace

void joinCagesToClues(std::vector<NamedGrid>& grids) {
  if (grids.size() > kMostViews) return;
  const auto faulty = std::ranges::find_if(
      grids, [](const NamedGrid& grid) { return grid.isCages && !grid.entry.puzzle; });
  if (faulty != grids.end()) grids = {NamedGrid(*faulty)};
  if (std::ranges::count_if(grids, isBareCages) != 1) return;
  const auto cages = std::ranges::find_if(grids, isBareCages);
  const SharedLayout layout = cages->entry.puzzle->layout;
  const std::string solution = cages->entry.claimedSolution;
  const auto isClues = [&](const NamedGrid& grid) {
    return &grid != &*cages && !isFull(grid.entry);
  };
  if (std::ranges::none_of(grids, isClues)) return;
  grids.erase(cages);
  for (NamedGrid& grid : grids) {
    Entry& entry = grid.entry;
    if (!entry.puzzle || isFull(entry)) continue;
    if (entry.claimedSolution.empty()) entry.claimedSolution = solution;
    if (entry.puzzle->layout->size() == layout->size()) {
      entry.puzzle->layout = layout;
    } else {
      entry = Entry::invalid(entry.source.line,
                             "the cages are not for a grid of this size; give its --layout");
    }
  }
}

void dropOtherViews(std::vector<NamedGrid>& grids) {
  if (grids.size() > kMostViews) return;
  const auto isMask = [](const Entry& entry) {
    return entry.puzzle && entry.puzzle->clues.text().find_first_not_of(".1") == std::string::npos;
  };
  for (std::size_t at = grids.size(); at-- > 0;) {
    const Entry& entry = grids[at].entry;
    const auto isOriginal = [&](const NamedGrid& other) {
      if (other.name == grids[at].name || !other.entry.puzzle || !entry.puzzle ||
          isMask(other.entry) || isFull(other.entry))
        return false;
      return isMask(entry) ||
             (!isFull(entry) && entry.fields.empty() && continues(entry, other.entry));
    };
    if (std::ranges::any_of(grids, isOriginal))
      grids.erase(grids.begin() + static_cast<std::ptrdiff_t>(at));
  }
}

void requirePuzzleOfSolution(const Json& unread, std::vector<NamedGrid>& grids) {
  const auto lacksClues = [](const NamedGrid& grid) {
    return isFull(grid.entry) || (grid.isCages && isBareCages(grid));
  };
  if (grids.empty() || !std::ranges::all_of(grids, lacksClues)) return;
  for (const auto& [name, value] : unread.items()) {
    if (!mayBePuzzle(name, value)) continue;
    grids = {{name, Entry::invalid(grids.front().entry.source.line,
                                   "the puzzle under " + inQuotes(name) +
                                       " is not in a form that ninefold reads")}};
    return;
  }
  for (NamedGrid& grid : grids)
    grid.entry.isSolution =
        grid.entry.isSolution || (namesSolution(grid.name) && isFull(grid.entry));
}

void refuseLoneSolution(Entry& entry) {
  if (entry.isSolution)
    entry = Entry::invalid(entry.source.line,
                           "there is a solution, but no puzzle that ninefold can read");
}

}  // namespace ninefold
