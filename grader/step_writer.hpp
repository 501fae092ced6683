#pragma once

#include <string_view>
#include <vector>

#include "common/board.hpp"
#include "grader/step.hpp"

namespace ninefold {

// How a finder describes an instance: what it rests on, what to show, and the reason.
template <class Cells>
class StepWriter {
 public:
  StepWriter(const Board<Cells>& board, Step& step) : board_(board), step_(step) {}

  // Records that the step relies on these cells having no other candidates.
  void restsOn(const Cells& cells);
  // Records that the step relies on these digits having no other places in the house.
  void restsOn(House house, DigitSet digits);

  void show(House house) { step_.houses.push_back(house); }
  void show(const Cells& cells, DigitSet digits);
  void accent(const Cells& cells, DigitSet digits);
  void link(const Cells& from, Digit fromDigit, const Cells& to, Digit toDigit, bool isStrong);

  void showSummed(std::span<const Cell> cells);

  const std::vector<Candidate>& eliminations() const { return step_.eliminations; }

  // Adds a sentence to the reason.
  void say(std::string_view key, std::initializer_list<Filler> fillers = {});
  // Adds that a cell has no candidate left, or a digit no place.
  void say(const Contradiction& contradiction);

  // Adds that one candidate rules out another, if it takes a rule to see that.
  void sayRuleBetween(Candidate supposed, Candidate gone);

  // Puts its lists in order.
  void finish();

 private:
  void list(const Cells& cells, DigitSet digits, std::vector<Candidate>& out) const;

  const Board<Cells>& board_;
  Step& step_;
};

}  // namespace ninefold
