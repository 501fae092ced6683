#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstddef>
#include <initializer_list>
#include <iterator>
#include <limits>
#include <span>

#include "common/bits.hpp"

namespace ninefold {

template <class Word, std::size_t WordCount>
inline constexpr auto kSingleBits = [] {
  constexpr std::size_t kWordBits = std::numeric_limits<Word>::digits;
  std::array<std::array<Word, WordCount>, kWordBits * WordCount> all{};
  for (std::size_t bit = 0; bit < all.size(); ++bit)
    all[bit][bit / kWordBits] = Word{1} << bit % kWordBits;
  return all;
}();

// A set of small keys, such as digits or cells. It iterates in ascending order.
template <class Key, class Word, std::size_t WordCount>
class BitSet {
  static constexpr std::size_t kWordBits = std::numeric_limits<Word>::digits;
  // A two-word set updates both words at once. Picking one would cost a branch or a memory stall.
  static constexpr bool kStaysInRegisters = WordCount == 2;

 public:
  static constexpr std::size_t kCapacity = kWordBits * WordCount;

  class Iterator;

  constexpr BitSet() = default;
  constexpr explicit BitSet(std::span<const Key> keys) {
    for (const Key key : keys) insert(key);
  }
  constexpr BitSet(std::initializer_list<Key> keys) {
    for (const Key key : keys) insert(key);
  }

  // For a table that is indexed by a whole set.
  constexpr Word word() const
    requires(WordCount == 1)
  {
    return words_[0];
  }
  static constexpr BitSet ofWord(Word word)
    requires(WordCount == 1)
  {
    BitSet set;
    set.words_ = {word};
    return set;
  }

  constexpr void insert(Key key) {
    if constexpr (kStaysInRegisters) {
      *this |= only(key);
    } else {
      words_[wordOf(key)] |= bitOf(key);
    }
  }
  // With no branch.
  constexpr void insertIf(Key key, bool isWanted) {
    words_[wordOf(key)] |= Word{isWanted} << static_cast<std::size_t>(key) % kWordBits;
  }
  constexpr void erase(Key key) {
    if constexpr (kStaysInRegisters) {
      *this -= only(key);
    } else {
      words_[wordOf(key)] &= ~bitOf(key);
    }
  }
  [[gnu::always_inline]] constexpr BitSet with(Key key) const { return *this | BitSet{key}; }
  [[gnu::always_inline]] constexpr BitSet without(Key key) const { return *this - BitSet{key}; }

  // Returns this set if `keep` is true, and the empty set if not, without branching.
  constexpr BitSet keptIf(bool keep) const {
    BitSet kept = *this;
    for (Word& word : kept.words_) word &= Word{0} - Word{keep};
    return kept;
  }

  constexpr bool contains(Key key) const { return (words_[wordOf(key)] & bitOf(key)) != 0; }
  constexpr bool containsAll(const BitSet& other) const { return (other - *this).empty(); }
  constexpr bool intersects(const BitSet& other) const { return (*this & other).any(); }
  constexpr bool empty() const { return !any(); }
  constexpr bool any() const {
    Word merged = 0;
    for (const Word word : words_) merged |= word;
    return merged != 0;
  }
  constexpr bool hasSeveral() const {
    BitSet rest = *this;
    rest.dropFirst();
    return rest.any();
  }
  int size() const {
    int total = 0;
    for (const Word word : words_) total += countBits(word);
    return total;
  }

  // The lowest key of a set that is not empty.
  constexpr Key first() const {
    if constexpr (kStaysInRegisters) {
      const Word ifHigh = Word{0} - Word{words_[0] == 0};
      return static_cast<Key>((ifHigh & kWordBits) + lowestBit(words_[0] | (words_[1] & ifHigh)));
    }
    std::size_t at = 0;
    while (at + 1 < WordCount && words_[at] == 0) ++at;
    return static_cast<Key>(at * kWordBits + lowestBit(words_[at]));
  }
  constexpr Key last() const
    requires(WordCount == 1)
  {
    return static_cast<Key>(std::bit_width(words_[0]) - 1);
  }
  constexpr Key takeFirst() {
    const Key key = first();
    dropFirst();
    return key;
  }
  constexpr Key second() const {
    BitSet rest = *this;
    rest.dropFirst();
    return rest.first();
  }

  // The keys above `key`, for visiting each unordered pair once.
  constexpr BitSet after(Key key) const {
    BitSet rest = *this;
    for (std::size_t at = 0; at < wordOf(key); ++at) rest.words_[at] = 0;
    rest.words_[wordOf(key)] &= ~(bitOf(key) | (bitOf(key) - 1));
    return rest;
  }

  constexpr BitSet& operator|=(const BitSet& other) {
    for (std::size_t at = 0; at < WordCount; ++at) words_[at] |= other.words_[at];
    return *this;
  }
  constexpr BitSet& operator&=(const BitSet& other) {
    for (std::size_t at = 0; at < WordCount; ++at) words_[at] &= other.words_[at];
    return *this;
  }
  constexpr BitSet& operator-=(const BitSet& other) {
    for (std::size_t at = 0; at < WordCount; ++at) words_[at] &= ~other.words_[at];
    return *this;
  }
  constexpr BitSet& operator^=(const BitSet& other) {
    for (std::size_t at = 0; at < WordCount; ++at) words_[at] ^= other.words_[at];
    return *this;
  }
  friend constexpr BitSet operator|(BitSet left, const BitSet& right) { return left |= right; }
  friend constexpr BitSet operator&(BitSet left, const BitSet& right) { return left &= right; }
  friend constexpr BitSet operator-(BitSet left, const BitSet& right) { return left -= right; }
  friend constexpr bool operator==(const BitSet& left, const BitSet& right) {
    return ((left - right) | (right - left)).empty();
  }

  // Copies this set into a wider or narrower type. Keys too large for that type are dropped.
  template <class Other>
  constexpr Other resized() const {
    Other other;
    const std::size_t shared = std::min(words_.size(), other.words_.size());
    for (std::size_t at = 0; at < shared; ++at) other.words_[at] = words_[at];
    return other;
  }

  // For a set with many keys, this is faster than a range-based loop.
  template <class Visit>
  constexpr void forEach(Visit visit) const {
    for (std::size_t at = 0; at < WordCount; ++at) {
      for (Word rest = words_[at]; rest != 0; rest &= rest - 1)
        visit(static_cast<Key>(at * kWordBits + lowestBit(rest)));
    }
  }

  constexpr Iterator begin() const { return Iterator(*this); }
  constexpr std::default_sentinel_t end() const { return {}; }

 private:
  template <class, class, std::size_t>
  friend class BitSet;

  static constexpr std::size_t wordOf(Key key) {
    return WordCount == 1 ? 0 : static_cast<std::size_t>(key) / kWordBits;
  }
  static constexpr Word bitOf(Key key) {
    return Word{1} << (static_cast<std::size_t>(key) % kWordBits);
  }
  static constexpr std::size_t lowestBit(Word word) {
    return static_cast<unsigned>(__builtin_ctzll(word));
  }
  static constexpr BitSet only(Key key) {
    BitSet set;
    set.words_ = kSingleBits<Word, WordCount>[static_cast<std::size_t>(key)];
    return set;
  }

  constexpr void dropFirst() {
    Word borrow = 1;
    for (Word& word : words_) {
      const Word before = word;
      word &= word - borrow;
      borrow &= Word{before == 0};
    }
  }

  std::array<Word, WordCount> words_{};
};

// The iterator copies the set, so a loop may change the set that it iterates over.
template <class Key, class Word, std::size_t WordCount>
class BitSet<Key, Word, WordCount>::Iterator {
 public:
  constexpr explicit Iterator(const BitSet& keys) : rest_(keys) {}
  constexpr Key operator*() const { return rest_.first(); }
  constexpr void operator++() { rest_.dropFirst(); }
  constexpr bool operator==(std::default_sentinel_t /*end*/) const { return rest_.empty(); }

 private:
  BitSet rest_;
};

}  // namespace ninefold
