#include "formats/text/typed_killer.hpp"

#include <algorithm>
#include <map>
#include <regex>
#include <utility>

#include <fmt/format.h>

#include "common/layouts/shapes.hpp"
#include "common/solver/solver.hpp"
#include "rules/constraints.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kMostHeldLines = 100;
constexpr std::size_t kLongestLineOfSums = 1000;

bool isMapLetter(char symbol) { return upperCase(symbol) >= 'A' && upperCase(symbol) <= 'Z'; }

struct MapRow {
  std::string letters;  // "." for a cell with no cage
  std::string clues{};
};

std::optional<MapRow> mapRowOf(const TextLine& line) {
  std::string text = line.text.substr(0, kLongestLineOfSums);
  std::erase_if(text, [](char symbol) {
    return std::string_view(" \t|,").find(symbol) != std::string_view::npos;
  });
  const auto isMap = [](const std::string& part) {
    return part.size() <= kLargestRuleSize && boxSizeOf(static_cast<int>(part.size())) &&
           std::ranges::any_of(part, isMapLetter) && std::ranges::all_of(part, [](char symbol) {
             return isMapLetter(symbol) || symbol == '.';
           });
  };
  const std::string left = text.substr(0, text.size() / 2);
  const std::string right = text.substr(text.size() / 2);
  for (const auto& [letters, clues] : {std::pair(right, left), std::pair(left, right)}) {
    if (isMap(letters) && clues.size() == letters.size() &&
        std::ranges::all_of(clues, isDigitOrBlank) && std::ranges::none_of(clues, isMapLetter))
      return MapRow{letters, clues};
  }
  return isMap(text) ? std::optional(MapRow{text}) : std::nullopt;
}

using LetterSums = std::vector<std::pair<char, int>>;

// Empty unless the line has only sums, perhaps after a heading such as "Sums:".
LetterSums sumsOn(const TextLine& line) {
  if (line.text.size() > kLongestLineOfSums || line.text.find_first_of("=:") == std::string::npos)
    return {};
  static const std::regex kHeading(R"(^[A-Za-z ]{3,20}:)");
  static const std::regex kSum(R"([\s,;]*([A-Za-z]) *[=:] *(\d{1,3})[\s,;]*)");
  LetterSums sums;
  std::string rest = std::regex_replace(line.text, kHeading, "");
  for (std::smatch match;
       std::regex_search(rest, match, kSum, std::regex_constants::match_continuous);
       rest = match.suffix())
    sums.emplace_back(match.str(1).front(), std::stoi(match[2]));
  return rest.empty() ? sums : LetterSums();
}

Constraints cagesOfMap(const std::string& letters, std::span<const TextLine> lines) {
  std::map<char, std::vector<Cell>> cellsOf;
  for (const Cell cell : KeyRange<Cell>(0, letters.size()))
    cellsOf[letters[indexOf(cell)]].push_back(cell);
  cellsOf.erase('.');
  Constraints cages;
  for (const TextLine& line : lines) {
    for (const auto& [letter, sum] : sumsOn(line)) {
      const auto cage = cellsOf.extract(letter);
      if (!cage)
        throw Error(fmt::format("{}={} is a second sum, or for no cage of the map", letter, sum));
      cages.push_back(cageOf(sum, cage.mapped()));
    }
  }
  if (!cellsOf.empty()) throw Error(fmt::format("the cage {} has no sum", cellsOf.begin()->first));
  return cages;
}

// Takes the map off the end of `lines`.
Entry readMap(std::vector<TextLine>& lines, std::span<const TextLine> sums,
              const ReadOptions& options, bool& hasClues) {
  MapRow whole;
  std::size_t size = 0;
  std::int64_t number = sums.front().number;
  for (; !lines.empty() && (size == 0 || whole.letters.size() < size * size); lines.pop_back()) {
    const std::optional<MapRow> row = mapRowOf(lines.back());
    if (!row) continue;
    if (size != 0 && row->letters.size() != size) break;
    size = row->letters.size();
    whole = {row->letters + whole.letters, row->clues + whole.clues};
    number = lines.back().number;
  }
  if (size == 0 || whole.letters.size() != size * size)
    return Entry::invalid(number,
                          "the sums of a killer need a whole map of letters just above them");
  hasClues = !whole.clues.empty();
  try {
    const bool isAsked = options.layout && !options.layout->drawsJigsaws &&
                         std::cmp_equal(options.layout->base->size(), size);
    const SharedLayout houses =
        isAsked ? options.layout->base : layoutNamed(LayoutKind{static_cast<int>(size)});
    return Notation(withConstraints(houses, cagesOfMap(whole.letters, sums)))
        .parse(hasClues ? whole.clues : std::string(size * size, '.'), number);
  } catch (const Error& error) {
    return Entry::invalid(number, error.what());
  }
}

}  // namespace

bool TypedKiller::takes(const TextLine& line) {
  if (lines_.size() + sums_.size() >= kMostHeldLines) return false;
  // With no map above it, one pair such as "n=9" is only a remark.
  if (sumsOn(line).size() > (lines_.size() >= kSmallestSize || !sums_.empty() ? 0 : 2)) {
    sums_.push_back(line);
    return true;
  }
  const bool isGap = !lines_.empty() && (line.isRule() || line.text.ends_with(':'));
  if (!sums_.empty() || !(isGap || mapRowOf(line))) return false;
  lines_.push_back(line);
  return true;
}

TypedKiller::Ending TypedKiller::end(const ReadOptions& options) {
  Ending ending{std::exchange(lines_, {})};
  if (const std::vector<TextLine> sums = std::exchange(sums_, {}); !sums.empty())
    ending.killer = readMap(ending.others, sums, options, ending.hasClues);
  return ending;
}

// A killer with no clues may also follow a puzzle of its own, which then breaks its sums.
bool areCluesOf(const Entry& grid, const Entry& killer) {
  if (!grid.puzzle || grid.puzzle->layout->isConstrained()) return false;
  if (!killer.puzzle) return solve(*grid.puzzle).count != 1;
  return grid.puzzle->layout->size() == killer.puzzle->layout->size() &&
         (solve({grid.puzzle->clues, {}, killer.puzzle->layout}, 1).count > 0 ||
          solve(*grid.puzzle).count != 1);
}

}  // namespace ninefold
