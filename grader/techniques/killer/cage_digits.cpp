#include "grader/techniques/killer/cage_digits.hpp"

#include <algorithm>

namespace ninefold {
namespace {

// Gives each of some cells a digit of its own.
template <class Cells>
class Matcher {
 public:
  Matcher(const Cells& cells, const Board<Cells>& board) {
    for (const Cell cell : cells) seats_.at(count_++) = {cell, board.candidates(cell)};
    // A dead end shows soonest if the narrowest cells go first.
    std::ranges::sort(seats(), {}, [](const Seat& seat) { return seat.choices.size(); });
  }

  // Adds all that these digits make possible.
  void add(DigitSet digits, Fillings<Cells>& found) {
    if (!match(0, digits, found)) return;
    found.combinations.push_back(digits);
    for (Seat& seat : seats()) {
      const DigitSet choices = seat.choices;
      for (const Digit digit : choices& digits) {
        seat.choices = {digit};
        if (!found.digits[seat.cell].contains(digit)) match(0, digits, found);
      }
      seat.choices = choices;
    }
  }

 private:
  struct Seat {
    Cell cell{};
    DigitSet choices;
  };

  std::span<Seat> seats() { return std::span(seats_).first(count_); }

  // Looks for one way to fill the seats from `first` on, and notes it.
  bool match(std::size_t first, DigitSet digits, Fillings<Cells>& found) {
    if (first == count_) return true;
    DigitSet offered;
    for (const Seat& seat : seats().subspan(first)) {
      if (!seat.choices.intersects(digits)) return false;
      offered |= seat.choices;
    }
    const auto [cell, choices] = seats_[first];
    for (DigitSet left = (choices & digits).keptIf(offered.containsAll(digits)); left.any();) {
      const Digit digit = left.takeFirst();
      if (!match(first + 1, digits.without(digit), found)) continue;
      found.digits[cell].insert(digit);
      return true;
    }
    return false;
  }

  std::array<Seat, kLargestRuleSize> seats_;
  std::size_t count_ = 0;
};

template <class Cells>
class LooseFiller {
 public:
  LooseFiller(const Sum<Cells>& sum, const Board<Cells>& board) : sum_(sum), board_(board) {}

  Fillings<Cells> run() && {
    fill(sum_.cells(), sum_.total);
    return std::move(found_);
  }

 private:
  bool fill(Cells left, int total) {
    if (left.empty()) {
      if (total == 0) noteCombination();
      return total == 0;
    }
    const Cell cell = left.takeFirst();
    const int sign = sum_.added.contains(cell) ? 1 : -1;
    DigitSet choices = board_.candidates(cell);
    if (left.empty())
      choices &= DigitSet{static_cast<Digit>(std::clamp(sign * total, 0, kLargestRuleSize))};
    for (const Cell peer : (sum_.cells() - left) & board_.peersOf(cell))
      choices.erase(chosen_[peer]);
    bool isMet = false;
    for (const Digit digit : choices) {
      chosen_[cell] = digit;
      if (!fill(left, total - sign * valueOf(digit))) continue;
      found_.digits[cell].insert(digit);
      isMet = true;
    }
    return isMet;
  }

  void noteCombination() {
    DigitSet digits;
    for (const Cell cell : sum_.cells()) digits.insert(chosen_[cell]);
    if (std::ranges::count(found_.combinations, digits) == 0) found_.combinations.push_back(digits);
  }

  const Sum<Cells>& sum_;
  const Board<Cells>& board_;
  PerCell<Cells, Digit> chosen_;
  Fillings<Cells> found_;
};

}  // namespace

template <class Cells>
DigitSet Fillings<Cells>::required() const {
  DigitSet common = combinations.empty() ? DigitSet() : combinations.front();
  for (const DigitSet combination : combinations) common &= combination;
  return common;
}

template <class Cells>
void Fillings<Cells>::removeOthers(const Cells& cells, const Board<Cells>& board,
                                   Findings<Cells>& findings) const {
  for (const Cell cell : cells) findings.eliminate({cell}, board.candidates(cell) - digits[cell]);
}

template <class Cells>
Fillings<Cells> fillingsOf(const Cells& cells, std::span<const DigitSet> combinations,
                           const Board<Cells>& board) {
  Fillings<Cells> found;
  if (combinations.empty()) return found;
  found.combinations.reserve(combinations.size());
  Matcher<Cells> matcher(cells, board);
  for (const DigitSet digits : combinations) matcher.add(digits, found);
  return found;
}

template <class Cells>
Fillings<Cells> looseFillingsOf(const Sum<Cells>& sum, const Board<Cells>& board) {
  return LooseFiller<Cells>(sum, board).run();
}

#define NINEFOLD_CAGE_DIGITS(Cells, unused)                                    \
  template struct Fillings<Cells>;                                             \
  template Fillings<Cells> fillingsOf(const Cells&, std::span<const DigitSet>, \
                                      const Board<Cells>&);                    \
  template Fillings<Cells> looseFillingsOf(const Sum<Cells>&, const Board<Cells>&)
NINEFOLD_FOR_RULE_WIDTHS(NINEFOLD_CAGE_DIGITS, );

}  // namespace ninefold
