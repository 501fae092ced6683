#pragma once

#include <cstddef>
#include <cstdint>
#include <iterator>
#include <string_view>
#include <utility>

namespace ninefold {

// Scrambles a word so that close inputs give unrelated outputs (the SplitMix64 finaliser).
constexpr std::uint64_t mixBits(std::uint64_t word) {
  word = (word ^ (word >> 30U)) * 0xBF58476D1CE4E5B9ULL;
  word = (word ^ (word >> 27U)) * 0x94D049BB133111EBULL;
  return word ^ (word >> 31U);
}

// The same on every platform and in every release, so it may be stored.
constexpr std::uint64_t hashOf(std::string_view text) {
  std::uint64_t hash = text.size();
  for (const char byte : text) hash = mixBits(hash + static_cast<unsigned char>(byte));
  return hash;
}

// Random numbers that are the same on every platform, which the standard distributions are not.
class Random {
 public:
  // Each stream of a seed is unrelated to the others.
  constexpr explicit Random(std::uint64_t seed, std::uint64_t stream = 0)
      : state_(mixBits(mixBits(seed + kStep) + stream)) {}

  constexpr std::uint64_t next() { return mixBits(state_ += kStep); }

  // From 0 to bound - 1. The bias is under bound / 2^32, far too small to matter here.
  template <class Integer>
  constexpr Integer below(Integer bound) {
    return static_cast<Integer>(((next() >> 32U) * static_cast<std::uint64_t>(bound)) >> 32U);
  }

  template <class Items>
  constexpr void shuffle(Items& items) {
    for (std::size_t left = std::size(items); left > 1; --left) {
      std::swap(items[left - 1], items[below(left)]);
    }
  }

  // One member of a bit set that is not empty.
  template <class Set>
  auto pick(Set set) {
    for (int skip = below(set.size()); skip > 0; --skip) set.takeFirst();
    return set.first();
  }

 private:
  static constexpr std::uint64_t kStep = 0x9E3779B97F4A7C15ULL;

  std::uint64_t state_;
};

}  // namespace ninefold
