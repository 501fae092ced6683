#include "grader/step_writer.hpp"

#include <algorithm>

#include "grader/techniques/rivals.hpp"

namespace ninefold {
namespace {

template <class Item>
void sortUnique(std::vector<Item>& items) {
  std::ranges::sort(items);
  items.erase(std::unique(items.begin(), items.end()), items.end());
}

}  // namespace

template <class Cells>
void StepWriter<Cells>::restsOn(const Cells& cells) {
  show(cells, board_.layout().allDigits());
  for (const Cell cell : cells) {
    for (const Digit gone : board_.layout().allDigits() - board_.candidates(cell)) {
      step_.premises.push_back({cell, gone});
    }
  }
}

template <class Cells>
void StepWriter<Cells>::restsOn(House house, DigitSet digits) {
  show(board_.cellsOf(house), digits);
  step_.houses.push_back(house);
  for (const Digit digit : digits) {
    for (const Cell cell : board_.cellsOf(house) - board_.places(digit)) {
      step_.premises.push_back({cell, digit});
    }
  }
}

template <class Cells>
void StepWriter<Cells>::show(const Cells& cells, DigitSet digits) {
  list(cells, digits, step_.pattern);
}

template <class Cells>
void StepWriter<Cells>::accent(const Cells& cells, DigitSet digits) {
  list(cells, digits, step_.accents);
}

template <class Cells>
void StepWriter<Cells>::link(const Cells& from, Digit fromDigit, const Cells& to, Digit toDigit,
                             bool isStrong) {
  Link& added = step_.links.emplace_back(Link{{}, {}, isStrong});
  list(from, {fromDigit}, added.from);
  list(to, {toDigit}, added.to);
}

template <class Cells>
void StepWriter<Cells>::finish() {
  for (auto* candidates :
       {&step_.placements, &step_.eliminations, &step_.pattern, &step_.accents}) {
    sortUnique(*candidates);
  }
  sortUnique(step_.houses);
}

template <class Cells>
void StepWriter<Cells>::showSummed(std::span<const Cell> cells) {
  step_.summedCells.insert(step_.summedCells.end(), cells.begin(), cells.end());
}

// Once it is inlined, g++ 12 takes the copies of the fillers for uninitialised.
template <class Cells>
[[gnu::noinline]] void StepWriter<Cells>::say(std::string_view key,
                                              std::initializer_list<Filler> fillers) {
  step_.reason.push_back({key, fillers});
}

template <class Cells>
void StepWriter<Cells>::say(const Contradiction& contradiction) {
  if (const auto* unplaceable = std::get_if<HouseDigit>(&contradiction)) {
    say("no_place_left", {{"digit", unplaceable->digit}, {"house", unplaceable->house}});
  } else {
    say("no_digit_left", {{"cell", std::get<Cell>(contradiction)}});
  }
}

template <class Cells>
void StepWriter<Cells>::sayRuleBetween(Candidate supposed, Candidate gone) {
  const std::optional<std::size_t> origin = ruleBetween(supposed, gone, board_.layout());
  if (!origin) return;
  say("pair_if", {{"cell", supposed.cell},
                  {"digit", supposed.digit},
                  {"constraint", ConstraintIndex{*origin}},
                  {"other_digit", gone.digit},
                  {"other_cell", gone.cell}});
  if (std::ranges::count(step_.reason, step_.reason.back()) > 1) step_.reason.pop_back();
}

template <class Cells>
void StepWriter<Cells>::list(const Cells& cells, DigitSet digits,
                             std::vector<Candidate>& out) const {
  for (const Cell cell : cells) {
    for (const Digit digit : digits& board_.candidates(cell)) out.push_back({cell, digit});
  }
}

NINEFOLD_INSTANTIATE_CLASS(StepWriter);

}  // namespace ninefold
