#pragma once

#include <array>
#include <optional>
#include <string>
#include <vector>

#include "common/symmetry/clue_symmetry.hpp"
#include "grader/technique.hpp"
#include "rules/layout_choice.hpp"
#include "support/random.hpp"
#include "support/range.hpp"

namespace ninefold {

// A third of a level's usual scores.
enum class LevelPart : std::uint8_t { kLower, kMiddle, kUpper };
inline constexpr std::array<std::string_view, 3> kLevelPartNames{"lower", "middle", "upper"};

// What a generated puzzle must be like.
struct Recipe {
  LayoutChoice layout{};
  std::optional<Symmetry> askedSymmetry{};
  std::optional<Range<int>> clues{};  // unless given, as few as the other conditions allow
  bool minimal = false;               // no orbit of clues can go

  std::optional<AnyCells> pattern{};  // exactly these cells are clues
  std::optional<Grid> kept{};         // these clues stay, and must have a solution
  std::optional<Grid> solution{};     // a full, valid grid
  std::optional<Puzzle> from{};       // to be changed as little as will do; it must have a solution

  bool graded = true;  // if false, the fields below are ignored
  bool allowGuessing = false;
  std::vector<std::string> levels{};  // any of these; empty for any at all
  std::optional<LevelPart> part{};
  std::optional<Range<double>> score{};
  TechniqueSet required{};   // all must be used; without `levels`, nothing harder may be
  TechniqueSet forbidden{};  // the puzzle can be solved without them
  // From a level's style.
  std::optional<Technique> minTechnique{};
  std::optional<Technique> maxTechnique{};
  int choices = 0;

  // Unless one is asked for, it is a half turn, or the next weaker one that the shape has.
  Symmetry symmetry() const;
};

// The random numbers for one puzzle of a batch. The conditions are mixed in, so that batches with
// one seed and different conditions are not dug from the same grids.
Random randomFor(const Recipe& recipe, std::uint64_t seed, std::uint64_t index);

// Which of --pattern, --keep and --solution were given, for telling the user what to relax.
std::vector<std::string> orderOptions(const Recipe& recipe);

// The options that set its difficulty, for telling the user what to relax.
std::vector<std::string> difficultyOptions(const Recipe& recipe);

}  // namespace ninefold
