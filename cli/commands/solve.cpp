#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/stream.hpp"
#include "common/solver/solver.hpp"
#include "maths/textbook_search.hpp"

namespace ninefold::cli {
namespace {

// A puzzle's solutions are held to be sorted, and an empty grid has more than any disk.
constexpr std::uint64_t kListedByDefault = 100'000;
constexpr std::uint64_t kMostListed = 10'000'000;
constexpr std::uint64_t kMostCounted = std::uint64_t{1} << 53U;

Record searchedRecord(Entry entry, SearchOrder order, std::uint64_t limit) {
  TextbookResult result =
      tryOn(entry, [&](const Puzzle& puzzle) { return textbookSearch(puzzle, order, limit); });
  Record record = recordOfSolutions(std::move(entry), std::move(result.solutions), limit);
  if (record.puzzle) record.analysis.search->nodes = result.nodes;
  return record;
}

ExitStatus runSolve(const Arguments& arguments) {
  arguments.forbidTogether("all", {"search"});
  const auto order = arguments.choice<SearchOrder>("search", kSearchOrderNames);
  const bool listsAll = arguments.has("all");
  const std::uint64_t limit = arguments.integer("limit", {1, listsAll ? kMostListed : kMostCounted})
                                  .value_or(listsAll ? kListedByDefault : 2);
  Output output(outputPathOf(arguments));
  Columns counts = columnsNamed({"solutions"});
  if (listsAll || order) counts = columnsNamed({"solutions", listsAll ? "all_solutions" : "nodes"});
  RecordStyle style = styleOf(arguments, output, columnsWith({counts, sourceColumns()}));
  style.showsSolution = true;

  const auto warnAtLimit = [&](const Record& record) {
    if (record.analysis.search->count == limit && !arguments.has("limit"))
      logWarning(fmt::format("{}: stopped at {} solutions; raise --limit for more",
                             record.provenance.source->text(), limit));
    return true;
  };
  const auto process = [&](Entry entry) -> Outcome {
    if (order) return searchedRecord(std::move(entry), *order, limit);
    Record record = countedRecord(std::move(entry), limit);
    if (!listsAll || !record.puzzle) return record;
    record.analysis.search->solutions = listSolutions(*record.puzzle, limit);
    return {std::move(record), warnAtLimit};
  };
  Stream stream{.process = process, .oneAtATime = listsAll};
  if (!listsAll && !order) stream.reprocess = [&](Record& record) { recount(record, limit); };
  return runStream(arguments, stream, &output, style);
}

}  // namespace

Command solveCommand() {
  return {"solve",
          "[INPUT...]",
          "solve puzzles, and prove each solution the only one",
          withRecordOptions({
              {"limit", "N", "count up to N solutions (default: 2, or 100000 with --all)"},
              {"all", "", "list every solution, up to the limit"},
              {"search", "dfs|bfs", "use a textbook search, and count its nodes"},
          }),
          {{"samples/week.txt --format line", "one solution a line"},
           {"samples/faulty.txt --limit 1000", "count the solutions of faulty puzzles"}},
          runSolve};
}

}  // namespace ninefold::cli
