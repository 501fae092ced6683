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
          "proofread puzzles, and say how to mend a faulty one",
          withRecordOptions({}),
          {{"samples/faulty.txt", "find the misprints"}},
          runCheck};
}

}  // namespace ninefold::cli
