// What is known of the puzzles that have many clues, so that a hopeless request is refused at once.
#pragma once

#include "generator/recipe.hpp"
#include "grader/rater.hpp"

namespace ninefold {

// The most clues that a minimal puzzle of this recipe is believed to have.
int mostMinimalClues(const Recipe& recipe);

// False if no puzzle with so few blanks is known to need that technique and reach that score.
bool canBeAsHard(const Layout& layout, int blanks, Technique hardest, double score,
                 const Rater& rater);

}  // namespace ninefold
