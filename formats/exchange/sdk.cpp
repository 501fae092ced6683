#include "formats/exchange/sdk.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "formats/exchange/exchange.hpp"
#include "formats/notation.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kCellsInRow = 9;

constexpr std::array<std::pair<char, std::string_view>, 7> kSdkHeaders{{{'A', "author"},
                                                                        {'D', "title"},
                                                                        {'C', "comment"},
                                                                        {'B', "date"},
                                                                        {'S', "source"},
                                                                        {'L', "level"},
                                                                        {'U', "url"}}};

}  // namespace

std::optional<Field> readSdkHeader(std::string_view comment) {
  if (comment.size() < 3 || comment.front() != '#') return std::nullopt;
  // "#Downloaded" is a comment, and no title. A source, level or address may start in lower case.
  const bool continuesWord = comment[2] >= 'a' && comment[2] <= 'z';
  for (const auto& [letter, name] : kSdkHeaders) {
    if (lowercase(comment.substr(1, 1)) != lowercase({&letter, 1})) continue;
    if (continuesWord && std::string_view("SLU").find(comment[1]) == std::string_view::npos)
      return Field{"comment", std::string(comment.substr(1))};
    return Field{std::string(name), std::string(trimmed(comment.substr(2)))};
  }
  return std::nullopt;
}

bool SdkSections::opens(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('[') || !line.ends_with(']')) return false;
  const std::string name = lowercase(line.substr(1, line.size() - 2));
  const bool isKnown =
      name == "puzzle" || name == "state" || name == "pencilmarks" || name == "colours";
  if (!isKnown && (!hasSections_ || std::ranges::count_if(name, isDigitOrBlank) > 2)) return false;
  hasSections_ = true;
  isOutside_ = name != "puzzle";
  return true;
}

std::string sdkText(const Puzzle& puzzle, const Metadata& metadata) {
  std::string text;
  for (const auto& [letter, name] : kSdkHeaders) {
    if (const std::string value = valueOf(metadata, name); !value.empty())
      text += fmt::format("#{}{}{}\n", letter, capitalised(value) == value ? "" : " ",
                          withoutControls(value));
  }
  const std::string cells = puzzle.clues.text();
  for (std::size_t start = 0; start < cells.size(); start += kCellsInRow)
    text += cells.substr(start, kCellsInRow) + "\n";
  return text;
}

std::string sdmText(const Puzzle& puzzle, const Metadata& /*metadata*/) {
  return withZeros(puzzle.clues) + "\n";
}

std::string simpleSudokuText(const Puzzle& puzzle, const Metadata& /*metadata*/) {
  const std::string cells = puzzle.clues.text();
  std::string text;
  for (std::size_t start = 0; start < cells.size(); start += 3) {
    if (start > 0 && start % (3 * kCellsInRow) == 0) text += "-----------\n";
    text += cells.substr(start, 3) + (start % kCellsInRow == 6 ? "\n" : "|");
  }
  return text;
}

}  // namespace ninefold
