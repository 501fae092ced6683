// The commands behind the studio's "Set a puzzle". studio/setting/draft.ts describes their JSON.
#pragma once

#include "cli/options.hpp"

namespace ninefold {

// Writes any puzzle as a draft.
cli::ExitStatus openDraft(const cli::Arguments& arguments);
// Writes the sheet that a draft is edited on, which has all but its clues.
cli::ExitStatus drawDraft(const cli::Arguments& arguments);
// Writes what a setter wants to know after each edit.
cli::ExitStatus surveyDraft(const cli::Arguments& arguments);

}  // namespace ninefold
