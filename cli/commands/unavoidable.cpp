#include "maths/unavoidable.hpp"

#include "cli/stream.hpp"

namespace ninefold::cli {
namespace {

// A puzzle stands for its solution.
Record recordWithSets(Entry entry, int maxSize) {
  auto found = tryOn(entry, [&](const Puzzle& puzzle) -> std::optional<Unavoidable> {
    if (puzzle.layout->isKiller())
      throw Error("unavoidable sets rest on swapping digits, which a killer's sums forbid");
    const Solutions solutions = solve(puzzle);
    if (solutions.count != 1 || !solutions.first) return std::nullopt;
    const std::vector<WideCells> sets =
        unavoidableSets({*solutions.first, {}, puzzle.layout}, maxSize);
    return Unavoidable{sets, disjointAmong(sets)};
  });
  Record record = solvedRecord(std::move(entry));
  record.analysis.unavoidable = std::move(found);
  return record;
}

ExitStatus runUnavoidable(const Arguments& arguments) {
  const auto maxSize = static_cast<int>(arguments.integer("max-size", {4, 20}).value_or(12));
  const auto process = [&](Entry entry) { return recordWithSets(std::move(entry), maxSize); };
  return runStream(
      arguments, {.process = process, .oneAtATime = true},
      columnsWith({columnsNamed({"clue_bound", "disjoint_sets", "sets"}), sourceColumns()}));
}

}  // namespace

Command unavoidableCommand() {
  return {
      "unavoidable",
      "[INPUT...]",
      "list the sets of cells in which every puzzle of a full grid needs a clue",
      withRecordOptions({{"max-size", "N", "the most cells in a set, from 4 to 20 (default: 12)"}}),
      {{"samples/grids.txt --max-size 8", "the small sets of each puzzle's solution"}},
      runUnavoidable};
}

}  // namespace ninefold::cli
