// A rule over a list of cells, as a machine that reads their digits in order.
#pragma once

#include <array>
#include <functional>
#include <optional>
#include <vector>

#include "common/types.hpp"

namespace ninefold {

// How a rule reads digits. It keeps what it needs of those so far in a few numbers, all 0 at first.
struct Fold {
  using Memory = std::array<int, 3>;

  // False if the digit breaks the rule. Places count from 0.
  std::function<bool(Memory&, int digit, std::size_t place)> takes = [](Memory&, int, std::size_t) {
    return true;
  };
  std::function<bool(const Memory&)> ends = [](const Memory&) { return true; };
};

// The digits that each place may have.
using Choices = std::vector<DigitSet>;

// For each place, the later ones that may not repeat its digit.
using LaterPeers = std::vector<std::vector<std::size_t>>;

class Automaton {
 public:
  struct Move {
    DigitSet digits;
    std::size_t to = 0;
  };
  using State = std::vector<Move>;

  // It has as many places as `peers` has lists.
  Automaton(const Fold& fold, const LaterPeers& peers, DigitSet digits);

  // Keeps the choices that are part of some way to meet the rule, so none if there is no way.
  // Returns the digits that every way has somewhere.
  DigitSet narrow(Choices& choices) const;
  Choices narrowed(Choices choices) const {
    narrow(choices);
    return choices;
  }
  DigitSet requiredWith(Choices choices) const { return narrow(choices); }
  bool allows(const Choices& choices) const { return narrowed(choices).front().any(); }

  // The first is the end, and the last is the start.
  const std::vector<State>& states() const { return states_; }

 private:
  std::vector<State> states_;
  std::uint64_t serialNumber_;
};

}  // namespace ninefold
