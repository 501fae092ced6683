#pragma once

#include <string>
#include <string_view>
#include <vector>

#include <fmt/format.h>

#include "common/board.hpp"
#include "grader/step.hpp"

namespace ninefold {

using HouseSet = BitSet<House, std::uint64_t, 3>;

// How a finder describes an instance: what it rests on, what to show, and the reason in words.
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

  // Adds to the text. Cells, digits, houses and sets of them are written by name.
  template <class... Things>
  void say(std::string_view words, const Things&... things) {
    step_.text += fmt::format(fmt::runtime(words), name(things)...);
  }

  // Puts the technique's title before the text, and the step's conclusions after it.
  void finish();

  std::string name(Cell cell) const { return board_.layout().nameOf(cell); }
  std::string name(House house) const { return board_.layout().nameOf(house); }
  std::string name(const Cells& cells, std::string_view conjunction = "and") const;
  std::string name(const HouseSet& houses) const;
  static std::string name(Digit digit) { return {symbolOf(digit)}; }
  static std::string name(DigitSet digits, std::string_view conjunction = "and");
  static std::string name(int number) { return std::to_string(number); }
  static std::string name(std::string_view words) { return std::string(words); }

 private:
  void list(const Cells& cells, DigitSet digits, std::vector<Candidate>& out) const;
  std::string removals() const;

  const Board<Cells>& board_;
  Step& step_;
};

// "r4c5 has no candidate left", or "7 has no place left in row 2".
std::string describe(const Contradiction& contradiction, const Layout& layout);

}  // namespace ninefold
