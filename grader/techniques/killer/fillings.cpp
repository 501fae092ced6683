#include "grader/techniques/killer/fillings.hpp"

#include <algorithm>

namespace ninefold {

Fillings& Fillings::among(std::span<const DigitSet> combinations) {
  DigitSet offered;
  for (const Seat& seat : seats()) offered |= seat.choices;
  for (const DigitSet digits : combinations) {
    if (!offered.containsAll(digits) || !(count_ <= 3 ? matchFew(digits) : matchMany(digits)))
      continue;
    combinations_.add(digits);
    required_ &= digits;
  }
  return *this;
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

bool Fillings::matchMany(DigitSet digits) {
  if (!matchFrom(0, digits)) return false;
  for (Seat& seat : seats()) {
    const DigitSet choices = seat.choices;
    for (const Digit digit : (choices & digits) - seat.used) {
      seat.choices = {digit};
      matchFrom(0, digits);
    }
    seat.choices = choices;
  }
  return true;
}

// Looks for one way to give each seat from `first` on one of the digits, and notes it.
bool Fillings::matchFrom(std::size_t first, DigitSet digits) {
  if (first == count_) return true;
  DigitSet offered;
  for (const Seat& seat : seats().subspan(first)) {
    if (!seat.choices.intersects(digits)) return false;
    offered |= seat.choices;
  }
  Seat& seat = seats_[first];
  for (const Digit digit : (seat.choices & digits).keptIf(offered.containsAll(digits))) {
    if (!matchFrom(first + 1, digits.without(digit))) continue;
    seat.used.insert(digit);
    return true;
  }
  return false;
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
