// What a rule says of itself. Each rule is a file in rules/.
#pragma once

#include <algorithm>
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

// One mark on the grid, such as a cage.
struct Constraint {
  const ConstraintKind* kind = nullptr;
  std::vector<Cell> cells;
  int value = 0;  // if its kind has one

  friend bool operator==(const Constraint&, const Constraint&) = default;
};

using Constraints = std::vector<Constraint>;

// Where a constraint stands. No two on cells overlap, nor do two cages, and no two share a corner.
enum class Site : std::uint8_t { kCell, kCage, kEdge, kCorner, kPath, kOutside, kEverywhere };

// The cells that a clue outside the grid speaks of.
enum class Scope : std::uint8_t { kLine, kLineFromEitherEnd, kFirstBox, kDiagonal };

enum class Glyph : std::uint8_t {
  kNone,
  kDashedOutline,
  kGreyDisc,
  kGreySquare,
  kWhiteDot,
  kBlackDot,
  kSign,
  kLetterX,
  kLetterV,
  kCircledDigits,
  kThermometer,
  kArrow,
  kPlainLine,
  kOutlinedLine,
  kBeadedLine,
  kRingedLine,
  kDashedLine,
  kNumber,
  kBoxedNumber,
  kCircledNumber,
  kTickedNumber,
  kPointingNumber
};

struct ConstraintKind {
  std::string_view name;      // in records
  std::string_view noun;      // in messages
  std::string_view phrase{};  // the key of what a screen reader says, unless that is its name
  std::string_view fPuzzlesKey{};
  std::string_view fPuzzlesWord{};        // tells it from the other kinds under that key
  std::string_view valueNoun{};           // empty if it has no value
  int (*usualValue)(int size) = nullptr;  // if the value may be left out, and is then stored as 0
  Site site = Site::kEverywhere;
  Scope scope = Scope::kLine;
  bool isOrdered = false;   // the order of its cells means something, or for a path its direction
  bool mayRevisit = false;  // a path may pass through a cell again, as a loop does
  Glyph glyph = Glyph::kNone;
  // Of the layout, all is ready but its primitives and its geometry.
  void (*compile)(const Constraint&, const Layout&, Primitives&) = nullptr;
  // The value that it has on these cells of a full grid. Nothing if it cannot stand there.
  std::optional<int> (*valueOn)(std::span<const Cell>, const Grid& solution) = nullptr;
  // What says the same once every digit d is written as size + 1 - d. Null if nothing ever does.
  std::optional<Constraint> (*complement)(Constraint, int size) =
      [](Constraint same, int) -> std::optional<Constraint> { return same; };

  // The cells whose total it gives, once these digits are written. Cages have primitives for that.
  std::vector<CellSum> (*sumsKnown)(const Constraint&, const Layout&,
                                    const Grid& written) = nullptr;

  bool hasValue() const { return !valueNoun.empty(); }
  // A value that is the usual one is not written or drawn.
  bool shows(int value) const { return hasValue() && (usualValue == nullptr || value != 0); }
};

inline bool hasKind(const Constraints& constraints, const ConstraintKind& kind) {
  return std::ranges::count(constraints, &kind, &Constraint::kind) > 0;
}

// What a layout's name adds after a plus sign, other than houses.
struct Rule {
  std::string_view name;
  std::string_view noun;   // for a puzzle that has it
  std::string_view marks;  // for its constraints together
  // Each of the next three is a list, with spaces between.
  std::string_view phrases;  // the keys of the sentences that state it, in each language
  std::string_view aliases;  // how other programs' files name it, in letters alone
  std::string_view words;    // stems that setters state it with, which so hint at no other rule
  std::span<const ConstraintKind* const> kinds;
  // Where rules share a kind, whether these constraints are this one's. See rulesOf().
  bool (*isRuleOf)(const Constraints&) = [](const Constraints&) { return true; };
  bool hasSums = false;      // among its primitives, so it takes the ladder and the levels for sums
  bool relatesCells = true;  // so it takes the techniques for rules
  // The share of the places where a mark could stand at which a generated puzzle has one.
  int percentMarked = 100;
  // The cells of a generated line on a 9x9, and whether one says anything where it lies.
  int shortestLine = 3;
  int longestLine = 5;
  bool (*isWorthDrawing)(std::span<const Cell>, const Layout&) = [](std::span<const Cell>,
                                                                    const Layout&) { return true; };
  // Why it does not go with this size and these houses, beyond what holds for every rule.
  std::string_view (*faultWith)(const LayoutKind&) = [](const LayoutKind&) {
    return std::string_view();
  };

  Site site() const { return kinds.front()->site; }
};

// In the order of their table.
using Rules = std::vector<const Rule*>;

}  // namespace ninefold
