#pragma once

#include <array>
#include <cstddef>

namespace ninefold {

// A small counter for each key, stored so that a few word operations update them all. Plane N is
// the set of keys whose count has bit N set:
//
//   key        0 1 2 3
//   count      1 2 3 0
//   plane 0    1 0 1 0
//   plane 1    0 1 1 0
template <class Set, std::size_t PlaneCount>
class Tally {
 public:
  constexpr void raise(Set keys) {
    for (Set& plane : planes_) {
      plane ^= keys;
      keys -= plane;
    }
  }
  constexpr void lower(Set keys) {
    for (Set& plane : planes_) {
      plane ^= keys;
      keys &= plane;
    }
  }

  constexpr Set positive() const { return planes_[0] | several(); }
  constexpr Set one() const { return planes_[0] - several(); }
  constexpr Set several() const {
    Set keys;
    for (std::size_t plane = 1; plane < PlaneCount; ++plane) keys |= planes_[plane];
    return keys;
  }

  // `least` is 1 or more.
  constexpr Set between(int least, int most) const { return above(least - 1) - above(most); }

  constexpr Set above(int count) const {
    Set keys;
    for (const Set& plane : planes_) {
      keys = count % 2 == 0 ? keys | plane : keys & plane;
      count /= 2;
    }
    return keys.keptIf(count == 0);
  }

 private:
  std::array<Set, PlaneCount> planes_{};
};

}  // namespace ninefold
