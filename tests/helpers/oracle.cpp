#include "tests/helpers/oracle.hpp"

#include <algorithm>
#include <array>
#include <bit>
#include <cmath>
#include <map>
#include <numeric>
#include <stdexcept>

namespace ninefold::oracle {
namespace {

constexpr std::string_view kSymbols = "123456789ABCDEFGHIJKLMNOP";

using Marks = std::vector<unsigned>;  // for each cell, bit d for digit d + 1
using House = Houses::value_type;

Marks marksOf(const std::string& puzzle, std::size_t size) {
  Marks marks;
  for (const char symbol : puzzle)
    marks.push_back(symbol == '.' ? (1U << size) - 1 : 1U << kSymbols.find(symbol));
  return marks;
}

// Naked and hidden singles in one house. False if it cannot be completed.
bool applySingles(Marks& marks, const House& house) {
  for (unsigned bit = 1; bit < 1U << house.size(); bit *= 2) {
    const auto holder =
        std::ranges::find(house, bit, [&](std::size_t cell) { return marks[cell]; });
    std::size_t places = 0;
    std::size_t lastPlace = 0;
    for (const std::size_t cell : house) {
      if (holder != house.end() && cell != *holder) marks[cell] &= ~bit;
      if (marks[cell] == 0) return false;
      if ((marks[cell] & bit) == 0) continue;
      ++places;
      lastPlace = cell;
    }
    if (places == 0) return false;
    if (places == 1) marks[lastPlace] = bit;
  }
  return true;
}

void search(Marks marks, const Houses& houses, std::size_t limit, std::vector<std::string>& found) {
  for (Marks before; marks != before;) {
    before = marks;
    for (const House& house : houses) {
      if (!applySingles(marks, house)) return;
    }
  }
  const auto open = std::ranges::min_element(marks, {}, [](unsigned digits) {
    return std::has_single_bit(digits) ? 99 : std::popcount(digits);
  });
  if (std::has_single_bit(*open)) {
    std::string& grid = found.emplace_back();
    for (const unsigned digit : marks)
      grid += kSymbols[static_cast<std::size_t>(std::countr_zero(digit))];
    return;
  }
  for (unsigned rest = *open; rest != 0 && found.size() < limit; rest &= rest - 1) {
    *open = rest & -rest;
    search(marks, houses, limit, found);
  }
}

void applyNakedSubsets(Marks& marks, const House& house) {
  for (unsigned digits = 1; digits < 512; ++digits) {
    if (std::popcount(digits) > 3) continue;
    const auto isInside = [&](std::size_t cell) { return (marks[cell] & ~digits) == 0; };
    if (std::ranges::count_if(house, isInside) != std::popcount(digits)) continue;
    for (const std::size_t cell : house) {
      if (!isInside(cell)) marks[cell] &= ~digits;
    }
  }
}

void applyPointing(Marks& marks, const House& box, const House& line) {
  unsigned offTheLine = 0;
  for (const std::size_t cell : box)
    offTheLine |= std::ranges::count(line, cell) == 0 ? marks[cell] : 0;
  for (const std::size_t cell : line)
    marks[cell] &= std::ranges::count(box, cell) == 0 ? offTheLine : ~0U;
}

// For two cells, the first in reading order, and their digits.
bool breaksRuleOfPairs(const std::string& kind, const std::vector<Constraint>& all,
                       const std::string& grid, std::size_t one, std::size_t other) {
  const auto size = static_cast<int>(std::lround(std::sqrt(grid.size())));
  const int down = static_cast<int>(other) / size - static_cast<int>(one) / size;
  const int across = std::abs(static_cast<int>(other) % size - static_cast<int>(one) % size);
  const auto [low, high] = std::minmax({grid[one] - '0', grid[other] - '0'});
  const auto lacks = [&](const std::string& marks) {
    return down + across == 1 && std::ranges::none_of(all, [&](const Constraint& mark) {
             return marks.find(' ' + mark.kind + ' ') != std::string::npos &&
                    mark.cells == std::vector{one, other};
           });
  };
  if (kind == "anti_knight") return low == high && down * across == 2;
  if (kind == "anti_king") return low == high && std::max(down, across) == 1;
  if (kind == "non_consecutive") return high == low + 1 && lacks(" white_dot black_dot ");
  if (kind == "non_double") return high == 2 * low && lacks(" white_dot black_dot ");
  return (low + high == 5 || low + high == 10) && lacks(" x v ");
}

// Tries every two cells that have digits.
bool mayHoldEverywhere(const std::string& kind, const std::vector<Constraint>& all,
                       const std::string& grid) {
  for (std::size_t one = 0; one < grid.size(); ++one) {
    for (std::size_t other = one + 1; other < grid.size() && grid[one] != '.'; ++other) {
      if (grid[other] != '.' && breaksRuleOfPairs(kind, all, grid, one, other)) return false;
    }
  }
  return true;
}

// The sum of each run of cells that are in one region.
std::vector<int> sumsOfRuns(const House& cells, const std::vector<int>& digits,
                            const Houses& houses) {
  const auto regionOf = [&](std::size_t cell) {
    return std::find_if(houses.begin() + 2 * std::ssize(houses.front()), houses.end(),
                        [&](const House& house) { return std::ranges::count(house, cell) > 0; });
  };
  std::vector<int> sums;
  for (std::size_t at = 0; at < cells.size(); ++at) {
    if (at == 0 || regionOf(cells[at]) != regionOf(cells[at - 1])) sums.push_back(0);
    sums.back() += digits[at];
  }
  return sums;
}

// For the kinds that read a list of cells, all of which have digits.
bool holdsAlong(const Constraint& constraint, std::vector<int> digits, const Houses& houses) {
  const auto& [kind, cells, value] = constraint;
  const auto size = static_cast<int>(houses.front().size());
  const auto [first, end] = std::pair(digits.begin(), digits.end());
  const int sum = std::accumulate(first, end, 0);
  if (kind == "thermo") return std::adjacent_find(first, end, std::greater_equal()) == end;
  if (kind == "arrow") return sum == 2 * digits.front();
  if (kind == "palindrome") return std::equal(first, end, digits.rbegin());
  if (kind == "frame" || kind == "little_killer") return sum == value;
  if (kind == "x_sum") return std::accumulate(first, first + digits.front(), 0) == value;
  if (kind == "whispers") {
    const int least = value > 0 ? value : (size + 1) / 2;
    return std::adjacent_find(
               first, end, [&](int one, int next) { return std::abs(one - next) < least; }) == end;
  }
  if (kind == "between")
    return std::all_of(first + 1, end - 1, [&](int digit) {
      return (digit - digits.front()) * (digit - digits.back()) < 0;
    });
  if (kind == "region_sum") {
    const std::vector<int> sums = sumsOfRuns(cells, digits, houses);
    return std::ranges::min(sums) == std::ranges::max(sums);
  }
  if (kind == "sandwich") {
    const auto [left, right] = std::minmax({std::find(first, end, 1), std::find(first, end, size)});
    return std::accumulate(left + 1, right, 0) == value;
  }
  if (kind == "skyscraper") {
    std::partial_sum(first, end, first, [](int one, int other) { return std::max(one, other); });
    return std::unique(first, end) - first == value;
  }
  std::ranges::sort(digits);
  if (kind == "renban")
    return std::adjacent_find(first, end, [](int one, int next) { return next != one + 1; }) == end;
  if (kind == "quadruple")
    return std::ranges::includes(digits, std::to_string(value), {}, {},
                                 [](char digit) { return digit - '0'; });
  throw std::logic_error("the oracle does not know " + kind);
}

// Each kind is checked as its rule is stated. Cells that are still blank count for nothing.
bool mayHold(const Constraint& constraint, const std::vector<Constraint>& all,
             const std::string& grid, const Houses& houses) {
  if (constraint.cells.empty()) return mayHoldEverywhere(constraint.kind, all, grid);
  std::vector<int> digits;
  for (const std::size_t cell : constraint.cells) {
    if (grid[cell] != '.') digits.push_back(grid[cell] - '0');
  }
  const bool isFull = digits.size() == constraint.cells.size();
  const int sum = std::accumulate(digits.begin(), digits.end(), 0);
  if (constraint.kind == "cage") {
    std::ranges::sort(digits);
    return std::ranges::adjacent_find(digits) == digits.end() &&
           (isFull ? sum == constraint.value : sum < constraint.value);
  }
  if (!isFull) return true;
  const auto [low, high] = std::minmax(digits.front(), digits.back());
  if (constraint.kind == "odd") return sum % 2 == 1;
  if (constraint.kind == "even") return sum % 2 == 0;
  if (constraint.kind == "greater") return digits[0] > digits[1];
  if (constraint.kind == "white_dot") return high - low == std::max(constraint.value, 1);
  if (constraint.kind == "black_dot")
    return high == low * (constraint.value > 0 ? constraint.value : 2);
  if (constraint.kind == "x") return sum == 10;
  if (constraint.kind == "v") return sum == 5;
  return holdsAlong(constraint, digits, houses);
}

using Order = std::array<std::size_t, 9>;

// The 1,296 orders of nine lines that keep each three together.
const std::vector<Order>& lineOrders() {
  static const std::vector<Order> kOrders = [] {
    std::vector<Order> orders;
    Order order{0, 1, 2, 3, 4, 5, 6, 7, 8};
    do {
      bool together = true;
      for (std::size_t at = 0; at < 9; ++at)
        together = together && order[at] / 3 == order[at / 3 * 3] / 3;
      if (together) orders.push_back(order);
    } while (std::next_permutation(order.begin(), order.end()));
    return orders;
  }();
  return kOrders;
}

std::string transposed(const std::string& puzzle) {
  std::string result = puzzle;
  for (std::size_t cell = 0; cell < 81; ++cell) result[cell] = puzzle[cell % 9 * 9 + cell / 9];
  return result;
}

void keepIfLower(const std::string& grid, const Order& rows, const Order& columns,
                 std::string& best) {
  std::array<char, 10> names{'.'};
  char nextName = '1';
  bool isLower = false;
  for (std::size_t cell = 0; cell < 81; ++cell) {
    const char symbol = grid[rows[cell / 9] * 9 + columns[cell % 9]];
    char& name = names[symbol == '.' ? 0 : static_cast<std::size_t>(symbol - '0')];
    if (name == '\0') name = nextName++;
    if (!isLower && name > best[cell]) return;
    isLower = isLower || name < best[cell];
    best[cell] = name;
  }
}

}  // namespace

Houses housesWithBoxes(std::size_t height, std::size_t width) {
  const std::size_t size = height * width;
  Houses houses(3 * size);
  for (std::size_t cell = 0; cell < size * size; ++cell) {
    houses[cell / size].push_back(cell);
    houses[size + cell % size].push_back(cell);
    houses[2 * size + cell / size / height * height + cell % size / width].push_back(cell);
  }
  return houses;
}

Houses housesNamed(const std::string& name) {
  const std::size_t size = std::stoul(name);
  const auto has = [&](const char* rule) { return name.find(rule) != std::string::npos; };
  const std::size_t height = has("latin") || has("jigsaw") ? 1
                             : size < 9                    ? 2
                             : size < 16                   ? 3
                             : size < 25                   ? 4
                                                           : 5;
  Houses houses = housesWithBoxes(height, size / height);
  if (height == 1) houses.resize(2 * size);
  for (std::size_t place = 0; has("disjoint") && place < size; ++place) {
    House group;
    for (std::size_t box = 0; box < size; ++box) group.push_back(houses[2 * size + box][place]);
    houses.push_back(group);
  }
  for (const std::size_t at : {10U, 14U, 46U, 50U}) {
    if (has("windoku"))
      houses.push_back({at, at + 1, at + 2, at + 9, at + 10, at + 11, at + 18, at + 19, at + 20});
  }
  if (!has("diagonal")) return houses;
  houses.resize(houses.size() + 2);
  for (std::size_t row = 0; row < size; ++row) {
    houses[houses.size() - 2].push_back(row * (size + 1));
    houses.back().push_back((row + 1) * (size - 1));
  }
  return houses;
}

bool Shape::covers(std::size_t row, std::size_t column) const {
  return std::ranges::any_of(corners, [&](const auto& corner) {
    return row - corner.first < boxHeight * boxWidth &&
           column - corner.second < boxHeight * boxWidth;
  });
}

std::pair<std::size_t, std::size_t> Shape::extent() const {
  std::pair<std::size_t, std::size_t> far;
  for (const auto& [row, column] : corners)
    far = {std::max(far.first, row + boxHeight * boxWidth),
           std::max(far.second, column + boxHeight * boxWidth)};
  return far;
}

const Shape& shapeNamed(const std::string& name) {
  static const std::map<std::string, Shape> kShapes{
      {"twin", {{{0, 0}, {6, 6}}}},
      {"butterfly", {{{0, 0}, {0, 3}, {3, 0}, {3, 3}}}},
      {"sohei", {{{0, 6}, {6, 0}, {6, 12}, {12, 6}}}},
      {"windmill", {{{0, 3}, {3, 12}, {6, 6}, {9, 0}, {12, 9}}}},
      {"samurai", {{{0, 0}, {0, 12}, {6, 6}, {12, 0}, {12, 12}}}},
      {"gattai8", {{{0, 0}, {0, 12}, {0, 24}, {6, 6}, {6, 18}, {12, 0}, {12, 12}, {12, 24}}}},
      {"shogun",
       {{{0, 0},
         {0, 12},
         {0, 24},
         {0, 36},
         {6, 6},
         {6, 18},
         {6, 30},
         {12, 0},
         {12, 12},
         {12, 24},
         {12, 36}}}},
      {"sumo",
       {{{0, 0},
         {0, 12},
         {0, 24},
         {6, 6},
         {6, 18},
         {12, 0},
         {12, 12},
         {12, 24},
         {18, 6},
         {18, 18},
         {24, 0},
         {24, 12},
         {24, 24}}}}};
  return kShapes.at(name);
}

Houses housesOf(const Shape& shape) {
  const auto [height, width] = shape.extent();
  const std::size_t size = shape.boxHeight * shape.boxWidth;
  std::vector<std::size_t> cellsBefore{0};
  for (std::size_t place = 0; place < height * width; ++place)
    cellsBefore.push_back(cellsBefore.back() +
                          (shape.covers(place / width, place % width) ? 1 : 0));
  Houses houses;
  for (const auto& [top, left] : shape.corners) {
    for (House house : housesWithBoxes(shape.boxHeight, shape.boxWidth)) {
      for (std::size_t& cell : house)
        cell = cellsBefore[(top + cell / size) * width + left + cell % size];
      houses.push_back(house);
    }
  }
  return houses;
}

const Houses& classicHouses() {
  static const Houses kHouses = housesWithBoxes(3, 3);
  return kHouses;
}

std::vector<std::string> solutions(const std::string& puzzle, std::size_t limit,
                                   const Houses& houses) {
  std::vector<std::string> found;
  search(marksOf(puzzle, houses.front().size()), houses, limit, found);
  return found;
}

std::vector<std::string> constrainedSolutions(const std::string& puzzle, std::size_t limit,
                                              const Houses& houses,
                                              const std::vector<Constraint>& constraints) {
  std::string grid(puzzle.size(), '.');
  const auto hasRepeat = [&](const House& house, std::size_t cell) {
    return std::ranges::count(house, cell) > 0 &&
           std::ranges::count(house, grid[cell], [&](std::size_t other) { return grid[other]; }) >
               1;
  };
  std::vector<std::string> found;
  const std::function<void(std::size_t)> fill = [&](std::size_t cell) {
    if (cell == grid.size()) {
      found.push_back(grid);
      return;
    }
    for (std::size_t digit = 1; digit <= houses.front().size() && found.size() < limit; ++digit) {
      grid[cell] = static_cast<char>('0' + digit);
      if ((puzzle[cell] == '.' || puzzle[cell] == grid[cell]) &&
          std::ranges::none_of(houses, [&](const auto& house) { return hasRepeat(house, cell); }) &&
          std::ranges::all_of(constraints, [&](const Constraint& one) {
            return mayHold(one, constraints, grid, houses);
          }))
        fill(cell + 1);
    }
    grid[cell] = '.';
  };
  fill(0);
  return found;
}

bool basicLadderSolves(const std::string& puzzle) {
  const Houses& houses = classicHouses();
  Marks marks = marksOf(puzzle, 9);
  for (Marks before; marks != before;) {
    before = marks;
    for (const House& house : houses) {
      applySingles(marks, house);
      applyNakedSubsets(marks, house);
    }
    for (std::size_t box = 18; box < 27; ++box) {
      for (std::size_t line = 0; line < 18; ++line) applyPointing(marks, houses[box], houses[line]);
    }
  }
  return std::ranges::all_of(marks, [](unsigned digits) { return std::has_single_bit(digits); });
}

std::string minlex(const std::string& puzzle) {
  std::string best(81, 'z');
  for (const std::string& grid : {puzzle, transposed(puzzle)}) {
    for (const Order& rows : lineOrders()) {
      for (const Order& columns : lineOrders()) keepIfLower(grid, rows, columns, best);
    }
  }
  return best;
}

std::string disguise(const std::string& puzzle,
                     const std::function<std::size_t(std::size_t)>& below) {
  const Order& rows = lineOrders()[below(lineOrders().size())];
  const Order& columns = lineOrders()[below(lineOrders().size())];
  std::string names = "123456789";
  for (std::size_t at = 1; at < names.size(); ++at) std::swap(names[at], names[below(at + 1)]);
  std::string result = puzzle;
  for (std::size_t cell = 0; cell < 81; ++cell) {
    const char symbol = puzzle[rows[cell / 9] * 9 + columns[cell % 9]];
    result[cell] = symbol == '.' ? '.' : names[static_cast<std::size_t>(symbol - '1')];
  }
  return below(2) == 0 ? result : transposed(result);
}

}  // namespace ninefold::oracle
