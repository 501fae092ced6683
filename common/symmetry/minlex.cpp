// Builds the lexicographically smallest disguise three cells at a time, keeping all partial results
// that tie (the "leaders"). Columns that are blank so far cannot be told apart, so their order is
// left "open" until a clue appears in them. That keeps the ties few.
#include <algorithm>
#include <array>
#include <limits>
#include <utility>

#include "common/symmetry/canonical.hpp"

namespace ninefold {
namespace {

using GridLine = std::uint8_t;  // a row or column of the original grid
using LineSet = BitSet<GridLine, std::uint32_t, 1>;
using DigitRow = std::array<Digit, 9>;
using Rows = std::array<DigitRow, 9>;

struct Disguise {
  std::array<GridLine, 9> rows{};
  std::array<GridLine, 9> columns{0, 1, 2, 3, 4, 5, 6, 7, 8};
  Table<Digit, std::uint8_t, 10> labels{};  // 0 for a blank, or a digit not met yet
  std::uint8_t labelCount = 0;
  bool transposed = false;
  LineSet usedRows{};
  LineSet settledColumns{};  // open columns come first in a stack, and open stacks first of all

  unsigned label(Digit digit) {
    if (digit != kBlank && labels[digit] == 0) labels[digit] = ++labelCount;
    return labels[digit];
  }
  bool isOpen(std::size_t column) const { return !settledColumns.contains(columns[column]); }
  bool isOpenStack(std::size_t start) const { return isOpen(start + 2); }
};

class Minlex {
 public:
  explicit Minlex(const Grid& clues) {
    for (const Cell cell : clues.cells()) {
      grids_[0][indexOf(cell) / 9][indexOf(cell) % 9] = clues[cell];
      grids_[1][indexOf(cell) % 9][indexOf(cell) / 9] = clues[cell];
    }
    constexpr std::size_t kUsualTies = 64;
    leaders_.reserve(kUsualTies);
    next_.reserve(kUsualTies);
  }

  Disguise find() {
    for (row_ = 0; row_ < 9; ++row_) {
      if (row_ == 0) startWithEmptiestRows();
      advance(
          [&](const Disguise& leader) { row_ == 0 ? chooseStack(leader, 0) : chooseRow(leader); });
      advance([&](const Disguise& leader) { chooseStack(leader, 3); });
      advance([&](const Disguise& leader) { chooseStack(leader, 6); });
    }
    return leaders_.front();
  }

 private:
  // The first row is always renumbered 1, 2, 3..., so only its number of clues per stack matters.
  void startWithEmptiestRows() {
    int fewest = std::numeric_limits<int>::max();
    for (const bool transposed : {false, true}) {
      for (const GridLine line : KeyRange<GridLine>(0, 9)) {
        const DigitRow& row = grids_[transposed ? 1 : 0][line];
        std::array<int, 3> inStack{};
        for (std::size_t column = 0; column < 9; ++column)
          inStack[column / 3] += row[column] != kBlank ? 1 : 0;
        const int least = std::min({inStack[0], inStack[1], inStack[2]});
        const int most = std::max({inStack[0], inStack[1], inStack[2]});
        const int clues =
            16 * least + 4 * (inStack[0] + inStack[1] + inStack[2] - least - most) + most;
        if (clues > fewest) continue;
        if (std::exchange(fewest, clues) > clues) leaders_.clear();
        leaders_.push_back({.rows = {line}, .transposed = transposed, .usedRows = {line}});
      }
    }
  }

  template <class Extend>
  void advance(Extend extend) {
    lowest_ = std::numeric_limits<unsigned>::max();
    for (const Disguise& leader : leaders_) extend(leader);
    std::swap(leaders_, next_);
    next_.clear();
  }

  const DigitRow& rowOf(const Disguise& disguise) const {
    return grids_[disguise.transposed ? 1 : 0][disguise.rows[row_]];
  }

  void chooseRow(const Disguise& leader) {
    const bool startsBand = row_ % 3 == 0;
    const std::size_t first = startsBand ? 0 : std::size_t{leader.rows[row_ - 1]} / 3 * 3;
    for (const GridLine row : KeyRange<GridLine>(first, startsBand ? 9 : 3)) {
      if (leader.usedRows.contains(row)) continue;
      Disguise extended = leader;
      extended.rows[row_] = row;
      extended.usedRows.insert(row);
      chooseStack(extended, 0);
    }
  }

  void chooseStack(const Disguise& leader, std::size_t start) {
    if (!leader.isOpenStack(start)) {
      orderColumns(leader, start);
      return;
    }
    const DigitRow& row = rowOf(leader);
    for (std::size_t other = start; other < 9 && leader.isOpenStack(other); other += 3) {
      Disguise swapped = leader;
      GridLine* const stack = &swapped.columns[start];
      if (other != start) std::swap_ranges(stack, stack + 3, &swapped.columns[other]);
      orderColumns(swapped, start);
      // Nothing beats a blank stack, and another blank one would be the same choice again.
      if (std::all_of(stack, stack + 3, [&](GridLine column) { return row[column] == kBlank; }))
        return;
    }
  }

  // Blanks go first. The open columns that have a clue in this row are tried in every order.
  void orderColumns(Disguise disguise, std::size_t start) {
    const DigitRow& row = rowOf(disguise);
    std::size_t end = start;
    while (end < start + 3 && disguise.isOpen(end)) ++end;
    GridLine* const last = disguise.columns.data() + end;
    GridLine* const first = std::partition(disguise.columns.data() + start, last,
                                           [&](GridLine column) { return row[column] == kBlank; });
    for (const GridLine* column = first; column != last; ++column) {
      disguise.settledColumns.insert(*column);
    }
    const std::array<GridLine, 9> original = disguise.columns;
    offer(disguise, row, start);
    while (last - first > 1) {
      std::next_permutation(first, last);  // wraps round
      if (disguise.columns == original) break;
      offer(disguise, row, start);
    }
  }

  void offer(Disguise disguise, const DigitRow& row, std::size_t start) {
    unsigned reading = 0;
    for (std::size_t column = start; column < start + 3; ++column) {
      reading = reading * 10 + disguise.label(row[disguise.columns[column]]);
    }
    if (reading > lowest_) return;
    if (reading < lowest_) next_.clear();
    lowest_ = reading;
    next_.push_back(disguise);
  }

  std::array<Rows, 2> grids_{};  // as given, and transposed
  std::vector<Disguise> leaders_;
  std::vector<Disguise> next_;
  std::size_t row_ = 0;
  unsigned lowest_ = 0;
};

}  // namespace

CanonicalOrder minlexOrder(const Puzzle& puzzle) {
  Disguise best =
      findClash(puzzle) ? Disguise{.rows = Disguise{}.columns} : Minlex(puzzle.clues).find();
  CanonicalOrder order{{}, std::vector<Digit>(9)};
  order.cells.reserve(81);
  for (const GridLine row : best.rows) {
    for (const GridLine column : best.columns) {
      order.cells.push_back(
          static_cast<Cell>(best.transposed ? column * 9 + row : row * 9 + column));
    }
  }
  for (const Digit digit : puzzle.layout->digits()) order.digits[best.label(digit) - 1] = digit;
  return order;
}

}  // namespace ninefold
