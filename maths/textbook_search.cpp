#include "maths/textbook_search.hpp"

#include <deque>
#include <utility>

#include <fmt/format.h>

#include "support/error.hpp"

namespace ninefold {
namespace {

class TextbookSearch {
 public:
  TextbookSearch(const Puzzle& puzzle, std::uint64_t limit, SearchLimits limits)
      : puzzle_(puzzle), grid_(puzzle.clues), limit_(limit), limits_(limits) {
    for (const Cell cell : grid_.cells()) {
      if (grid_[cell] == kBlank) {
        empty_.push_back(cell);
      } else {
        toggle({cell, grid_[cell]});
      }
    }
  }

  const TextbookResult& result() const { return result_; }

  void depthFirst(std::size_t depth) {
    if (depth == empty_.size()) {
      if (++result_.solutions.count == 1) result_.solutions.first = grid_;
      return;
    }
    for (const Digit digit : choicesAt(empty_[depth])) {
      if (result_.solutions.count == limit_) return;
      countNode();
      toggle({empty_[depth], digit});
      depthFirst(depth + 1);
      toggle({empty_[depth], digit});
    }
  }

  // The queue holds, end to end, the digits that each waiting grid has placed.
  void breadthFirst() {
    std::deque<Digit> queue;
    std::size_t waiting = 1;
    for (std::size_t depth = 0; depth <= empty_.size(); ++depth) {
      for (std::size_t left = std::exchange(waiting, 0); left > 0; --left) {
        const std::vector<Digit> placed(queue.begin(),
                                        queue.begin() + static_cast<std::ptrdiff_t>(depth));
        queue.erase(queue.begin(), queue.begin() + static_cast<std::ptrdiff_t>(depth));
        toggleAll(placed);
        if (depth < empty_.size()) {
          waiting += expand(placed, queue);
        } else if (result_.solutions.count < limit_) {
          depthFirst(depth);
        }
        toggleAll(placed);
      }
    }
  }

 private:
  std::size_t expand(const std::vector<Digit>& placed, std::deque<Digit>& queue) {
    const DigitSet choices = choicesAt(empty_[placed.size()]);
    for (const Digit digit : choices) {
      countNode();
      queue.insert(queue.end(), placed.begin(), placed.end());
      queue.push_back(digit);
    }
    if (queue.size() > limits_.bytes) {
      throw Error(
          fmt::format("breadth-first search reached its memory limit of {} MiB, after {} nodes and "
                      "{} of {} empty cells",
                      limits_.bytes >> 20U, result_.nodes, placed.size(), empty_.size()));
    }
    return static_cast<std::size_t>(choices.size());
  }

  DigitSet choicesAt(Cell cell) const {
    DigitSet choices = puzzle_.pencilMarks.empty() ? puzzle_.layout->allDigits()
                                                   : puzzle_.pencilMarks[indexOf(cell)];
    for (const House house : puzzle_.layout->housesOf(cell)) choices -= held_[house];
    return choices;
  }

  // Places a digit, or takes it back.
  void toggle(Candidate move) {
    grid_[move.cell] = move.digit;
    for (const House house : puzzle_.layout->housesOf(move.cell))
      held_[house] ^= DigitSet{move.digit};
  }

  void toggleAll(const std::vector<Digit>& digits) {
    for (std::size_t at = 0; at < digits.size(); ++at) toggle({empty_[at], digits[at]});
  }

  void countNode() {
    if (++result_.nodes > limits_.nodes)
      throw Error(fmt::format("the search reached its limit of {} nodes", limits_.nodes));
  }

  const Puzzle& puzzle_;
  Grid grid_;
  std::uint64_t limit_;
  SearchLimits limits_;
  std::vector<Cell> empty_;
  PerHouse<AnyCells, DigitSet> held_;
  TextbookResult result_;
};

}  // namespace

TextbookResult textbookSearch(const Puzzle& puzzle, SearchOrder order, std::uint64_t limit,
                              SearchLimits limits) {
  if (const Rules& rules = puzzle.layout->kind().rules; !rules.empty())
    throw Error(
        fmt::format("the textbook searches know houses only, and not {}", rules.front()->marks));
  if (findClash(puzzle)) return {};
  TextbookSearch search(puzzle, limit, limits);
  if (order == SearchOrder::kDepthFirst) {
    search.depthFirst(0);
  } else {
    search.breadthFirst();
  }
  return search.result();
}

}  // namespace ninefold
