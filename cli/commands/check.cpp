#include "cli/stream.hpp"

namespace ninefold::cli {
namespace {

ExitStatus runCheck(const Arguments& arguments) {
  return runStream(
      arguments, {checkedRecord},
      columnsWith({columnsNamed({"solutions"}), columnsOfPart("proofreading"), sourceColumns()}));
}

}  // namespace

Command checkCommand() {
  return {"check",
          "[INPUT...]",
          "proofread puzzles: their faults, true candidates and spare clues",
          withRecordOptions({}),
          {{"samples/faulty.txt", "find the misprints, and how to mend them"},
           {"samples/draft.txt", "show the digits that each cell of a draft can still take"}},
          runCheck};
}

}  // namespace ninefold::cli
