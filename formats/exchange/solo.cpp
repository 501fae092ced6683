// A game ID of Solo, from Simon Tatham's puzzles: parameters, a colon, clues and runs of blanks,
// and for a jigsaw a comma and its borders. A killer adds its cages' borders, and their sums.
#include <numeric>

#include <fmt/format.h>

#include "common/layouts/regions.hpp"
#include "common/layouts/shapes.hpp"
#include "formats/exchange/exchange.hpp"
#include "formats/notation.hpp"
#include "rules/constraints.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

struct SoloParameters {
  BoxSize box;  // one row high for a jigsaw
  bool hasDiagonals;
  bool hasCages;

  int size() const { return box.height * box.width; }
};

// Zero if there is none, or it is far too large.
int takeNumber(std::string_view& text) {
  const std::string_view digits = text.substr(0, text.find_first_not_of("0123456789"));
  text.remove_prefix(digits.size());
  return digits.size() > 3 ? 0 : parseNumber<int>(digits).value_or(0);
}

// After the size come letters for the rules, then a symmetry and a difficulty, which do not matter.
SoloParameters readParameters(std::string_view text) {
  BoxSize box{takeNumber(text), 0};
  const bool hasWidth = text.size() > 1 && text[0] == 'x' && isDigit(text[1]);
  if (hasWidth) text.remove_prefix(1);
  box.width = hasWidth ? takeNumber(text) : box.height;

  const std::string_view rules = text.substr(0, text.find_first_of("rmad"));
  const auto has = [&](char rule) { return rules.find(rule) != std::string_view::npos; };
  if (has('j') || box.width == 1) box = {1, hasWidth ? box.height * box.width : box.height};
  const SoloParameters parameters{box, has('x'), has('k')};
  if (parameters.size() < kSmallestSize || parameters.size() > kLargestSize)
    throw Error(LayoutKind{parameters.size()}.fault());
  return parameters;
}

// A number for each cell, with 0 for a blank.
std::vector<int> readSoloNumbers(std::string_view text, int largest) {
  std::vector<int> numbers;
  while (!text.empty()) {
    const char symbol = text.front();
    if (isDigit(symbol)) {
      const int number = numbers.emplace_back(takeNumber(text));
      if (number < 1 || number > largest)
        throw Error(fmt::format("cell {} is not from 1 to {}", numbers.size(), largest));
      continue;
    }
    if (symbol != '_' && (symbol < 'a' || symbol > 'z'))
      throw Error(fmt::format("{} cannot follow cell {}", inQuotes({&symbol, 1}), numbers.size()));
    if (symbol != '_') numbers.resize(numbers.size() + static_cast<std::size_t>(symbol - 'a') + 1);
    text.remove_prefix(1);
  }
  return numbers;
}

// The sides between cells come row by row, then column by column, then one more that is always a
// border. Each symbol counts open sides before a border: "_" none, "a" one. "z" is 25 and no
// border.
Regions readSoloBorders(std::string_view text, int size) {
  std::string sides;
  for (const char symbol : text) {
    if (symbol != '_' && (symbol < 'a' || symbol > 'z'))
      throw Error(inQuotes({&symbol, 1}) + " is not a border");
    sides.append(symbol == '_' ? 0 : static_cast<std::size_t>(std::min(symbol - 'a' + 1, 25)), ' ');
    if (symbol != 'z') sides += '|';
  }
  const int sidesEachWay = size * (size - 1);
  if (std::ssize(sides) != 2 * sidesEachWay + 1) throw Error("the borders do not fit the grid");

  std::vector<int> labels(static_cast<std::size_t>(size * size));
  std::iota(labels.begin(), labels.end(), 0);
  for (int side = 0; side < 2 * sidesEachWay; ++side) {
    if (sides[static_cast<std::size_t>(side)] == '|') continue;
    const int line = side % sidesEachWay / (size - 1);
    const int along = side % (size - 1);
    const auto labelAt = [&](int place) {
      return labels[static_cast<std::size_t>(side < sidesEachWay ? line * size + place
                                                                 : place * size + line)];
    };
    std::ranges::replace(labels, labelAt(along + 1), labelAt(along));
  }
  return regionsByLabel(labels);
}

Entry readSoloGame(std::string_view parameters, std::string_view description, std::int64_t line) {
  const SoloParameters game = readParameters(parameters);
  const int size = game.size();
  std::vector<std::string_view> parts = split(description, ',');
  Constraints cages;
  if (game.hasCages) {
    if (parts.size() < 3) throw Error("a killer has clues, borders and sums, with commas between");
    constexpr int kLargestSoloSum = 999;
    const std::vector<int> sums = readSoloNumbers(parts.back(), kLargestSoloSum);
    if (std::ssize(sums) != std::ptrdiff_t{size} * size)
      throw Error("the sums do not fit the grid");
    cages = cagesWithSums(readSoloBorders(parts[parts.size() - 2], size), sums);
    parts.resize(parts.size() - 2);
  }
  const bool isJigsaw = game.box.height == 1;
  if (parts.size() != (isJigsaw ? 2 : 1))
    throw Error(isJigsaw ? "a jigsaw has clues, a comma and its borders"
                         : "there is more than clues");

  Regions regions = isJigsaw ? readSoloBorders(parts.back(), size) : regionsOf(boxesOf(game.box));
  if (game.hasDiagonals) append(regions, regionsOf(housesOfKind(HouseKind::kDiagonal, size)));
  const Notation notation(withConstraints(layoutWithRegions(size, regions), cages));
  std::string cells;
  for (const int clue : readSoloNumbers(parts.front(), size))
    cells += symbolOf(static_cast<Digit>(clue));
  if (const std::string fault = notation.faultOf(cells, notation.cellCount()); !fault.empty())
    throw Error(fault);
  return notation.parse(cells, line);
}

}  // namespace

std::optional<Entry> readSoloId(Line line) {
  const std::size_t colon = line.text.find_first_of(":#");
  const std::size_t letter = line.text.find_first_not_of("0123456789");
  if (colon > 12 || letter == 0 || letter >= colon || line.text.find_first_of("xj") != letter)
    return std::nullopt;
  if (line.text.substr(0, colon + 2).find(' ') != std::string_view::npos) return std::nullopt;
  try {
    if (line.text[colon] == '#')
      throw Error("this is a random seed, which only Solo can turn into a puzzle");
    const std::string_view rest = line.text.substr(colon + 1);
    return readSoloGame(line.text.substr(0, colon), rest.substr(0, rest.find_first_of(" \t")),
                        line.number);
  } catch (const Error& error) {
    return Entry::invalid(line.number, std::string("Solo game ID: ") + error.what());
  }
}

}  // namespace ninefold
