#include "generator/misses.hpp"

#include <algorithm>
#include <cstdlib>

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold {
namespace {

using Options = std::vector<std::string>;

Options clueOptions(const Recipe& recipe) {
  Options options = orderOptions(recipe);
  if (recipe.clues) options.emplace_back("--clues");
  if (recipe.minimal) options.emplace_back("--minimal");
  return options;
}

std::string relax(Options options, const Options& more) {
  options.insert(options.end(), more.begin(), more.end());
  return options.empty() ? "relax --config" : "relax " + listed(options, "or");
}

}  // namespace

std::string exhaustionAdvice(const Recipe& recipe) {
  if (recipe.from) return "no new puzzle is as near to that one";
  Options options = difficultyOptions(recipe);
  if (recipe.symmetry() != Symmetry::kNone) options.emplace_back("--symmetry");
  std::ranges::move(clueOptions(recipe), std::back_inserter(options));
  return fmt::format("{} has run out of new puzzles of this kind; {}", recipe.layout.name(),
                     relax(options, {"--layout"}));
}

void Misses::add(int clues, int excessClues, const Verdict& verdict) {
  if (excessClues != 0) {
    ++wrongClues_;
    if (std::abs(excessClues) < nearest_.gap) nearest_ = {clues, std::abs(excessClues)};
  } else if (verdict.needsGuess) {
    ++needGuess_;
  } else {
    ++(verdict.isTooHard ? tooHard_ : tooEasy_);
  }
}

void Misses::merge(const Misses& other) {
  wrongClues_ += other.wrongClues_;
  tooEasy_ += other.tooEasy_;
  tooHard_ += other.tooHard_;
  needGuess_ += other.needGuess_;
  repeats_ += other.repeats_;
  unfilled_ += other.unfilled_;
  unproved_ += other.unproved_;
  needlessRule_ += other.needlessRule_;
  if (other.nearest_.gap < nearest_.gap) nearest_ = other.nearest_;
}

std::string Misses::advice(const Recipe& recipe) const {
  const std::int64_t commonest = std::max({wrongClues_, tooEasy_, tooHard_, needGuess_, repeats_});
  if (recipe.from && commonest == 0) return "the puzzle is too large or too open to settle";
  if (unproved_ > commonest)
    return "proving that every clue is needed took too long; relax --minimal";
  if (needlessRule_ > commonest)
    return "most attempts could be solved without one of their rules; " +
           relax(clueOptions(recipe), difficultyOptions(recipe));
  if (commonest == 0) {
    return unfilled_ > 100 ? "few grids of this layout can be filled; raise --time-limit, or "
                             "change --layout or --symmetry"
                           : "nothing was turned down, so raise --time-limit";
  }
  if (commonest == wrongClues_ && recipe.pattern)
    return "no clues on the pattern gave just one solution; " + relax(clueOptions(recipe), {});
  if (commonest == wrongClues_) {
    const bool symmetric = recipe.symmetry() != Symmetry::kNone;
    return fmt::format("most attempts missed the number of clues (the nearest had {}); {}",
                       nearest_.clues,
                       relax(clueOptions(recipe), symmetric ? Options{"--symmetry"} : Options{}));
  }
  const std::string remedy = relax(difficultyOptions(recipe), clueOptions(recipe));
  if (commonest == repeats_) return exhaustionAdvice(recipe);
  if (commonest == needGuess_)
    return "most attempts needed a guess; add --allow-guessing, or " + remedy;
  if (recipe.from && commonest == tooEasy_)
    return fmt::format("with its solution{}, every choice of clues that was tried was too easy; {}",
                       recipe.kept                   ? " and its own clues"
                       : recipe.layout.rules.empty() ? ""
                                                     : " and its constraints",
                       remedy);
  return fmt::format("most attempts were too {}; {}", commonest == tooEasy_ ? "easy" : "hard",
                     remedy);
}

}  // namespace ninefold
