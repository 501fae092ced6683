// The one-line killers of the sudocue.net forum and of SudokuWiki.
#include <map>

#include <fmt/format.h>

#include "common/layouts/shapes.hpp"
#include "formats/exchange/exchange.hpp"
#include "rules/constraints.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kKillerCells = 81;

template <class Read>
Entry killerEntry(std::string_view source, std::int64_t line, Read readLayout) {
  try {
    const SharedLayout layout = readLayout();
    if (!layout->isConstrained()) throw Error("it has no cages");
    return {.puzzle = Puzzle{Grid(layout->cellCount()), {}, layout}, .source = {.line = line}};
  } catch (const Error& error) {
    return Entry::invalid(line, fmt::format("{}: {}", source, error.what()));
  }
}

// Each field is its cage's sum times 256, plus a number that tells cages apart.
Constraints forumCages(std::string_view text) {
  if (text.ends_with(':')) text.remove_suffix(1);
  const std::vector<std::string_view> fields = split(text, ':');
  if (fields.size() != kKillerCells)
    throw Error(
        fmt::format("it has {}, expected {}", counted(std::ssize(fields), "cell"), kKillerCells));
  constexpr int kCageNumbers = 256;
  std::map<int, Region> byField;
  for (const Cell cell : KeyRange<Cell>(0, kKillerCells)) {
    const std::optional<std::uint16_t> field = parseNumber<std::uint16_t>(fields[indexOf(cell)]);
    if (!field) throw Error(faultOfCell(indexOf(cell) + 1, fields[indexOf(cell)]));
    if (*field < kCageNumbers) continue;
    byField[*field].push_back(cell);
  }
  Constraints cages;
  for (const auto& [field, cells] : byField) cages.push_back(cageOf(field / kCageNumbers, cells));
  return cages;
}

Constraints wikiCages(std::string_view colours, std::string_view digits) {
  std::vector<int> sums;
  for (std::size_t at = 0; at < digits.size(); at += 2)
    sums.push_back(parseNumber<int>(digits.substr(at, 2)).value_or(0));
  if (digits.size() != 2 * kKillerCells)
    throw Error(
        fmt::format("its sums have {} digits, expected {}", digits.size(), 2 * kKillerCells));
  std::map<char, std::vector<Cell>> byColour;
  for (const Cell cell : KeyRange<Cell>(0, kKillerCells))
    byColour[colours[indexOf(cell)]].push_back(cell);
  Regions patches;
  for (const auto& [colour, cells] : byColour)
    append(patches, connectedPartsOf(cells, Layout::classic()->footprint()));
  return cagesWithSums(patches, sums);
}

}  // namespace

Constraints cagesWithSums(const Regions& shapes, const std::vector<int>& sumsByCell) {
  Constraints cages;
  for (const Region& cells : shapes) {
    std::vector<int> sums;
    for (const Cell cell : cells) sums.push_back(sumsByCell.at(indexOf(cell)));
    std::erase(sums, 0);
    if (sums.size() != 1)
      throw Error(fmt::format("the cage at cell {} has {}", indexOf(cells.front()) + 1,
                              counted(std::ssize(sums), "sum")));
    cages.push_back(cageOf(sums.front(), cells));
  }
  return cages;
}

std::optional<Entry> readForumKiller(Line line) {
  if (!line.text.starts_with("3x3:")) return std::nullopt;
  const bool hasDiagonals = line.text.starts_with("3x3:d:k:");
  if (!hasDiagonals && !line.text.starts_with("3x3::k:")) return std::nullopt;
  const std::string_view fields = line.text.substr(line.text.find('k') + 2);
  return killerEntry("killer string", line.number, [&] {
    return withConstraints(layoutNamed(hasDiagonals ? "9x9+diagonal" : "9x9"),
                           forumCages(fields.substr(0, fields.find_first_of(" \t"))));
  });
}

std::optional<Entry> readWikiKiller(Line line) {
  const std::size_t marker = line.text.find("bd=");
  if (marker == std::string_view::npos) return std::nullopt;
  const std::string_view board = line.text.substr(marker + 3);
  const std::size_t comma = board.find_first_not_of("0123456789");
  const bool isEscaped = comma == kKillerCells && lowercase(board.substr(comma, 3)) == "%2c";
  const bool hasSums = isEscaped || (comma == kKillerCells && board[comma] == ',');
  if (!hasSums && lowercase(line.text.substr(0, marker)).find("killer") == std::string::npos)
    return std::nullopt;
  return killerEntry("killer link", line.number, [&] {
    if (!hasSums) throw Error("expected 81 colours, a comma and the sums");
    if (lowercase(line.text.substr(0, marker)).find("ken") != std::string::npos)
      throw Error("it is a KenKen");
    const std::string_view sums = board.substr(comma + (isEscaped ? 3 : 1));
    return withConstraints(
        Layout::classic(),
        wikiCages(board.substr(0, comma), sums.substr(0, sums.find_first_not_of("0123456789"))));
  });
}

}  // namespace ninefold
