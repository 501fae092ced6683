// HoDoKu's library has :technique:digits:grid:deleted:eliminations:placements:extra. It also copies
// a game as grid:deleted. In the grid, "+5" is a digit that the player placed.
#include "formats/exchange/exchange.hpp"
#include "formats/notation.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// The placed cells filled in, and the deleted candidates gone. Each is digit, row, column.
std::optional<Puzzle> positionOf(std::string filled, std::string_view deleted) {
  std::erase(filled, '+');
  Puzzle position{Grid::fromText(filled),
                  std::vector(filled.size(), Layout::classic()->allDigits())};
  for (const Cell cell : position.layout->cells()) {
    if (position.clues[cell] != kBlank)
      position.pencilMarks[indexOf(cell)] = {position.clues[cell]};
  }
  for (const std::string_view mark : split(deleted, ' ')) {
    if (mark.empty()) continue;
    if (mark.size() != 3 || mark.find_first_not_of("123456789") != std::string_view::npos)
      return std::nullopt;
    const Cell cell = position.layout->cellAt(mark[1] - '1', mark[2] - '1');
    position.pencilMarks[indexOf(cell)].erase(static_cast<Digit>(mark[0] - '0'));
  }
  return position;
}

}  // namespace

std::optional<Entry> readHodokuCase(Line line) {
  if (!line.text.starts_with(':') && line.text.find('+') == std::string_view::npos)
    return std::nullopt;
  std::vector<std::string_view> parts = split(line.text, ':');
  const bool isCase =
      parts.size() >= 5 && parts[0].empty() && !parts[1].empty() && isDigit(parts[1].front());
  if (!isCase) {
    const std::string_view grid = parts[0].substr(0, parts[0].find_first_of(" \t"));
    const bool isGame = grid.size() > Notation().cellCount() &&
                        grid.find_first_not_of("0123456789.+") == std::string_view::npos;
    if (!isGame || grid.find("+.") != std::string_view::npos) return std::nullopt;
    parts = {"", "", "", grid, parts.size() > 1 && grid == parts[0] ? parts[1] : ""};
  }

  std::string givens;
  for (std::size_t at = 0; at < parts[3].size(); ++at) {
    const bool isPlaced =
        parts[3][at] == '+' && at + 1 < parts[3].size() && isDigit(parts[3][at + 1]);
    givens += isPlaced ? '.' : parts[3][at];
    at += isPlaced ? 1 : 0;
  }
  const Notation classic;
  if (const std::string fault = classic.faultOf(givens, classic.cellCount()); !fault.empty())
    return Entry::invalid(line.number, fault);
  Entry entry = classic.parse(givens, line.number);
  entry.position = positionOf(std::string(parts[3]), parts[4]);
  if (!entry.position)
    return Entry::invalid(line.number, inQuotes(parts[4]) + " is not a list of candidates");
  if (isCase) entry.addField("technique", parts[1]);
  return entry;
}

}  // namespace ninefold
