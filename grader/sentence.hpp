// A sentence in no language yet. formats/words/ words it.
#pragma once

#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "common/geometry.hpp"

namespace ninefold {

using HouseSet = Houses<AnyCells>;

// Where a constraint stands among those of its layout.
enum class ConstraintIndex : std::size_t {};

// What goes in one {name} of a sentence. One cell, digit or house is a list of one.
class Filler {
 public:
  using Digits = std::vector<Digit>;
  using Value = std::variant<int, char, std::vector<Cell>, Digits, std::vector<House>,
                             ConstraintIndex, std::vector<Digits>>;

  Filler(std::string_view name, int number) : name_(name), value_(number) {}
  Filler(std::string_view name, char letter) : name_(name), value_(letter) {}
  Filler(std::string_view name, ConstraintIndex constraint) : name_(name), value_(constraint) {}
  Filler(std::string_view name, Cell cell) : name_(name), value_(std::vector{cell}) {}
  Filler(std::string_view name, Digit digit) : name_(name), value_(Digits{digit}) {}
  Filler(std::string_view name, House house) : name_(name), value_(std::vector{house}) {}

  template <class Key, class Word, std::size_t WordCount>
  Filler(std::string_view name, const BitSet<Key, Word, WordCount>& keys)
      : name_(name), value_(listOf(keys)) {}

  // The ways to make a sum.
  Filler(std::string_view name, std::span<const DigitSet> combinations) : name_(name) {
    auto& ways = value_.emplace<std::vector<Digits>>();
    for (const DigitSet digits : combinations) ways.push_back(listOf(digits));
  }

  std::string_view name() const { return name_; }
  const Value& value() const { return value_; }

  friend auto operator<=>(const Filler&, const Filler&) = default;

 private:
  template <class Key, class Word, std::size_t WordCount>
  static std::vector<Key> listOf(const BitSet<Key, Word, WordCount>& keys) {
    std::vector<Key> list;
    keys.forEach([&](Key key) { list.push_back(key); });
    return list;
  }

  std::string_view name_;
  Value value_;
};

// The key is one of the "steps" of a language file.
struct Sentence {
  std::string_view key;
  std::vector<Filler> fillers{};

  friend auto operator<=>(const Sentence&, const Sentence&) = default;
};

}  // namespace ninefold
