// What a rule says of itself. Each rule is a file in rules/.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <vector>

#include "common/grid.hpp"
#include "common/primitives.hpp"

namespace ninefold {

class Layout;
struct ConstraintKind;
struct LayoutKind;

inline constexpr int kLargestRuleSize = 9;

// One mark on the grid, such as a cage.
struct Constraint {
  const ConstraintKind* kind = nullptr;
  std::vector<Cell> cells;
  int value = 0;  // if its kind has one

  friend bool operator==(const Constraint&, const Constraint&) = default;
};

using Constraints = std::vector<Constraint>;

// Where a constraint stands. No two of one site overlap, and the order of its cells means nothing.
enum class Site : std::uint8_t { kCell, kCage };

enum class Glyph : std::uint8_t { kDashedOutline, kGreyDisc, kGreySquare };

struct ConstraintKind {
  std::string_view name;    // in records
  std::string_view noun;    // in messages
  std::string_view phrase;  // the key of what a screen reader says of it, in each language
  std::string_view fPuzzlesKey;
  std::string_view valueNoun{};  // empty if it has no value
  Site site;
  Glyph glyph;

  // Of the layout, only its footprint, its digits and the shapes of its houses are ready.
  void (*compile)(const Constraint&, const Layout&, Primitives&);
  // The value that it has on these cells of a full grid. Nothing if it cannot stand there.
  std::optional<int> (*valueOn)(std::span<const Cell>, const Grid& solution);
  // What says the same once every digit d is written as size + 1 - d.
  Constraint (*complement)(Constraint, int size);

  bool hasValue() const { return !valueNoun.empty(); }
};

// What a layout's name adds after a plus sign, other than houses.
struct Rule {
  std::string_view name;
  std::string_view noun;       // for a puzzle that has it
  std::string_view marks;      // for its constraints together
  std::string_view phrase;     // the key of the sentence that states it, in each language
  std::string_view statement;  // the same in English, for other programs
  std::span<const std::string_view> aliases;  // how other programs' files name it, in letters alone
  std::span<const ConstraintKind> kinds;
  bool hasSums = false;  // among its primitives, so it takes the ladder and the levels for sums

  // Why it does not go with this size and these houses, beyond what holds for every rule.
  std::string_view (*faultWith)(const LayoutKind&) = [](const LayoutKind&) {
    return std::string_view();
  };
};

// In the order of their table.
using Rules = std::vector<const Rule*>;

}  // namespace ninefold
