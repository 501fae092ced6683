#include "grader/step_writer.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace ninefold {
namespace {

template <class Set, class NameOf>
std::string listNames(const Set& keys, std::string_view conjunction, NameOf nameOf) {
  std::vector<std::string> names;
  for (const auto key : keys) names.push_back(nameOf(key));
  return listed(names, conjunction);
}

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
  std::vector<std::string> actions;
  for (const auto [cell, digit] : step_.placements) {
    actions.push_back(fmt::format("Place {} in {}.", name(digit), name(cell)));
  }
  if (!step_.eliminations.empty()) actions.push_back(fmt::format("Remove {}.", removals()));
  step_.text = fmt::format("{}: {}", titleOf(step_.technique), step_.text);
  for (const std::string& action : actions) step_.text += " " + action;
}

// Digits that leave the same cells are named together.
template <class Cells>
std::string StepWriter<Cells>::removals() const {
  PerDigit<Cells, Cells> cellsOf;
  DigitSet unnamed;
  for (const auto [cell, digit] : step_.eliminations) {
    cellsOf[digit].insert(cell);
    unnamed.insert(digit);
  }
  std::string text;
  while (unnamed.any()) {
    const Cells& cells = cellsOf[unnamed.first()];
    DigitSet together;
    for (const Digit digit : unnamed) {
      if (cellsOf[digit] == cells) together.insert(digit);
    }
    unnamed -= together;
    text += fmt::format("{}{} from {}", text.empty() ? "" : "; ", name(together), name(cells));
  }
  return text;
}

template <class Cells>
std::string StepWriter<Cells>::name(const Cells& cells, std::string_view conjunction) const {
  return listNames(cells, conjunction, [&](Cell cell) { return name(cell); });
}

template <class Cells>
std::string StepWriter<Cells>::name(const HouseSet& houses) const {
  const Layout& layout = board_.layout();
  const HouseShape& first = layout.shapeOf(houses.first());
  bool areAlike =
      houses.size() > 1 && (layout.isLine(houses.first()) || first.kind == HouseKind::kJigsaw);
  for (const House house : houses)
    areAlike = areAlike && layout.shapeOf(house).kind == first.kind &&
               layout.shapeOf(house).grid == first.grid;
  if (!areAlike) return listNames(houses, "and", [&](House house) { return name(house); });

  // Only the second word of their names differs, as in "rows 2 and 5 of the centre grid".
  const auto secondWord = [&](House house) { return std::string(split(name(house), ' ')[1]); };
  const std::string one = name(houses.first());
  const std::size_t space = one.find(' ');
  return fmt::format("{}s {}{}", one.substr(0, space), listNames(houses, "and", secondWord),
                     one.substr(std::min(one.find(' ', space + 1), one.size())));
}

template <class Cells>
std::string StepWriter<Cells>::name(DigitSet digits, std::string_view conjunction) {
  return listNames(digits, conjunction, [](Digit digit) { return name(digit); });
}

template <class Cells>
void StepWriter<Cells>::list(const Cells& cells, DigitSet digits,
                             std::vector<Candidate>& out) const {
  for (const Cell cell : cells) {
    for (const Digit digit : digits& board_.candidates(cell)) out.push_back({cell, digit});
  }
}

NINEFOLD_INSTANTIATE_CLASS(StepWriter);

std::string describe(const Contradiction& contradiction, const Layout& layout) {
  if (const auto* unplaceable = std::get_if<HouseDigit>(&contradiction)) {
    return fmt::format("{} has no place left in {}", symbolOf(unplaceable->digit),
                       layout.nameOf(unplaceable->house));
  }
  return fmt::format("{} has no candidate left", layout.nameOf(std::get<Cell>(contradiction)));
}

}  // namespace ninefold
