#include "grader/techniques/killer/fillings.hpp"

#include <algorithm>
#include <bitset>

namespace ninefold {
namespace {

// Any sets of the digits 1 to 9. A set's own bits, read as a number, say which bit stands for it.
// So one shift adds a digit to them all.
using DigitSets = std::bitset<std::size_t{1} << std::size_t{kLargestRuleSize}>;

constexpr std::size_t bitOf(DigitSet digits) { return digits.word() / 2; }

const DigitSets& setsWithout(Digit digit) {
  static const auto kSets = [] {
    std::array<DigitSets, kLargestRuleSize> sets;
    for (std::size_t at = 0; at < sets.size(); ++at) {
      for (std::size_t bit = 0; bit < sets[at].size(); ++bit) sets[at][bit] = (bit >> at) % 2 == 0;
    }
    return sets;
  }();
  return kSets[indexOf(digit) - 1];
}

// The shifts are quick only if they are known when compiled.
template <class Visit>
[[gnu::always_inline]] inline void forEachDigit(DigitSet digits, Visit visit) {
#pragma GCC unroll 9
  for (int value = 1; value <= kLargestRuleSize; ++value) {
    if (digits.contains(static_cast<Digit>(value))) visit(static_cast<Digit>(value));
  }
}

}  // namespace

Fillings& Fillings::among(std::span<const DigitSet> combinations) {
  if (count_ > 3) {
    matchMany(combinations);
    return *this;
  }
  DigitSet offered;
  for (const Seat& seat : seats()) offered |= seat.choices;
  for (const DigitSet digits : combinations) {
    if (offered.containsAll(digits) && matchFew(digits)) keep(digits);
  }
  return *this;
}

void Fillings::keep(DigitSet combination) {
  combinations_.add(combination);
  required_ &= combination;
}

// With up to three cells no search is needed. A cell must take the digit that the others lack, and
// leave each of them one.
bool Fillings::matchFew(DigitSet digits) {
  DigitSet any;
  for (Seat& seat : seats()) {
    DigitSet own = seat.choices & digits;
    DigitSet lacking = digits;
    for (const Seat& other : seats()) {
      if (&other == &seat) continue;
      const DigitSet theirs = other.choices & digits;
      own = (own - theirs.keptIf(!theirs.hasSeveral())).keptIf(theirs.any());
      lacking -= theirs;
    }
    own = lacking.empty() ? own : (own & lacking).keptIf(!lacking.hasSeveral());
    seat.used |= own;
    any |= own;
  }
  return any.any();
}

// Goes forwards for the sets of digits that the first seats can take, and then backwards from the
// combinations, so all of them are settled at once.
[[gnu::flatten]] void Fillings::matchMany(std::span<const DigitSet> combinations) {
  std::array<DigitSets, kLargestRuleSize + 1> taken;
  taken.front()[bitOf({})] = true;
  for (std::size_t at = 0; at < count_; ++at) {
    forEachDigit(seats_[at].choices, [&](Digit digit) {
      taken[at + 1] |= (taken[at] & setsWithout(digit)) << bitOf({digit});
    });
  }
  DigitSets wanted;
  for (const DigitSet digits : combinations) {
    if (!taken[count_][bitOf(digits)]) continue;
    wanted[bitOf(digits)] = true;
    keep(digits);
  }
  for (std::size_t at = count_; at-- > 0;) {
    DigitSets earlier;
    forEachDigit(seats_[at].choices, [&](Digit digit) {
      const DigitSets rest = wanted >> bitOf({digit}) & setsWithout(digit) & taken[at];
      seats_[at].used.insertIf(digit, rest.any());
      earlier |= rest;
    });
    wanted = earlier;
  }
}

// Notes every way to make the total from `first` on. `digits` are those of the earlier seats.
bool Fillings::fillLoosely(std::size_t first, int total, DigitSet digits) {
  if (first == count_) {
    if (total == 0) required_ &= digits;
    return total == 0;
  }
  Seat& seat = seats_[first];
  DigitSet choices = seat.choices;
  if (first + 1 == count_)
    choices &= DigitSet{static_cast<Digit>(std::clamp(seat.sign * total, 0, kLargestRuleSize))};
  for (std::size_t earlier = 0; earlier < first; ++earlier)
    choices -= DigitSet{seats_[earlier].chosen}.keptIf((seat.peers >> earlier & 1U) != 0);

  bool isMet = false;
  for (const Digit digit : choices) {
    seat.chosen = digit;
    if (!fillLoosely(first + 1, total - seat.sign * valueOf(digit), digits.with(digit))) continue;
    seat.used.insert(digit);
    isMet = true;
  }
  return isMet;
}

}  // namespace ninefold
