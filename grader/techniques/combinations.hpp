#pragma once

#include <array>

#include "common/layout.hpp"
namespace ninefold {

// Each key covers a set. Visits each choice of `size` keys whose sets have a union of at most
// `limit` members, and passes that union too. In a naked subset, cells cover their candidates; in a
// hidden one, digits cover their places; in a fish, base lines cover the lines crossing them.
template <class Keys, class CoverOf, class Visit>
void forEachCombination(Keys keys, int size, int limit, CoverOf coverOf, Visit visit) {
  using Key = decltype(keys.first());
  using Cover = decltype(coverOf(keys.first()));
  struct Option {
    Key key;
    Cover cover;
  };
  std::array<Option, kLargestSize> options;
  std::size_t count = 0;
  for (const Key key : keys) options[count++] = {key, coverOf(key)};

  const auto extend = [&](const auto& self, std::size_t from, Keys chosen, Cover covered,
                          std::size_t needed) -> void {
    for (std::size_t at = from; at + needed <= count; ++at) {
      const Cover wider = covered | options[at].cover;
      if (wider.size() > limit) continue;
      if (needed == 1) {
        visit(chosen.with(options[at].key), wider);
      } else {
        self(self, at + 1, chosen.with(options[at].key), wider, needed - 1);
      }
    }
  };
  extend(extend, 0, Keys{}, Cover{}, static_cast<std::size_t>(size));
}

// Visits each choice of `size` keys. Size 0 visits the empty set, and a negative size nothing.
template <class Keys, class Visit>
void forEachChoice(Keys keys, int size, Visit visit) {
  if (size == 0) visit(Keys{});
  if (size <= 0) return;
  forEachCombination(
      keys, size, 0, [](auto /*key*/) { return Keys{}; },
      [&](Keys chosen, Keys /*cover*/) { visit(chosen); });
}

// Visits each set of up to `most` keys, with its size and the union of its covers. A set is passed
// over, with all that contain it, unless `fits` accepts that union.
template <class Keys, class CoverOf, class Fits, class Visit>
void forEachSubset(Keys keys, int most, CoverOf coverOf, Fits fits, Visit visit) {
  using Cover = decltype(coverOf(keys.first()));
  struct Option {
    Keys key;
    Cover cover;
  };
  std::array<Option, kLargestSize> options;
  std::size_t count = 0;
  for (const auto key : keys) {
    options[count] = {{key}, coverOf(key)};
    count += static_cast<std::size_t>(fits(options[count].cover));
  }
  const auto extend = [&](const auto& self, std::size_t from, Keys chosen, int size,
                          Cover covered) -> void {
    for (std::size_t at = from; at < count; ++at) {
      const Cover wider = covered | options[at].cover;
      if (!fits(wider)) continue;
      visit(chosen | options[at].key, size, wider);
      if (size < most && at + 1 < count)
        self(self, at + 1, chosen | options[at].key, size + 1, wider);
    }
  };
  extend(extend, 0, Keys{}, 1, Cover{});
}

}  // namespace ninefold
