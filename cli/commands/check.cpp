#include "cli/stream.hpp"

namespace ninefold::cli {
namespace {

// Pencil marks are the solver's own work, and no part of what was printed.
Record checkedRecord(Entry entry) {
  if (entry.puzzle) entry.puzzle->pencilMarks.clear();
  const std::string claimed = entry.claimedSolution;
  Record record = countedRecord(std::move(entry), kSolutionsCounted);
  if (record.puzzle) record.analysis.proofreading = proofread(*record.puzzle, claimed);
  return record;
}

ExitStatus runCheck(const Arguments& arguments) {
  return runStream(
      arguments, {checkedRecord},
      columnsWith({columnsNamed({"solutions"}), columnsOfPart("proofreading"), sourceColumns()}));
}

}  // namespace

Command checkCommand() {
  return {"check",
          "[INPUT...]",
          "proofread puzzles, and say how to mend a faulty one",
          withRecordOptions({}),
          {{"samples/faulty.txt", "find the misprints"}},
          runCheck};
}

}  // namespace ninefold::cli
