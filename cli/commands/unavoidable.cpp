#include "maths/unavoidable.hpp"

#include <chrono>

#include "cli/progress.hpp"
#include "cli/stream.hpp"
#include "formats/puzzle_reader.hpp"
#include "maths/hitting.hpp"

namespace ninefold::cli {
namespace {

// A puzzle stands for its solution.
Record recordWithSets(Entry entry, int maxSize) {
  auto found = tryOn(entry, [&](const Puzzle& puzzle) -> std::optional<Unavoidable> {
    if (const Rules& rules = puzzle.layout->kind().rules; !rules.empty())
      throw Error(fmt::format("unavoidable sets rest on swapping digits, which {}'s {} forbid",
                              withArticle(rules.front()->noun), rules.front()->marks));
    const Solutions solutions = solve(puzzle);
    if (solutions.count != 1 || !solutions.first) return std::nullopt;
    const std::vector<AnyCells> sets =
        unavoidableSets({*solutions.first, {}, puzzle.layout}, maxSize);
    return Unavoidable{sets, disjointAmong(sets)};
  });
  Record record = solvedRecord(std::move(entry));
  record.analysis.unavoidable = std::move(found);
  return record;
}

class PuzzleLister {
 public:
  explicit PuzzleLister(const Arguments& arguments)
      : quest_{.clues =
                   static_cast<int>(arguments.integer("puzzles", {1, AnyCells::kCapacity}).value()),
               .most = kMostListed,
               .threads = threadsOf(arguments)},
        kept_(gridTextOf(arguments, "keep")),
        alphabet_(readOptionsOf(arguments).alphabet) {
    using Clock = std::chrono::steady_clock;
    if (const auto limit = arguments.positiveNumber("time-limit"))
      quest_.shouldStop = [limit, start = Clock::now()] {
        return std::chrono::duration<double>(Clock::now() - start).count() > limit;
      };
  }

  // A fault makes the record invalid.
  void addTo(Record& record) const {
    try {
      record.analysis.puzzleList = listFor({record.solution.value(), {}, record.puzzle->layout});
    } catch (const Error& error) {
      record = {.error = error.what(), .provenance = record.provenance};
    }
  }

 private:
  static constexpr std::size_t kMostListed = 1'000'000;

  PuzzleList listFor(const Puzzle& full) const {
    constexpr std::size_t kWhole = 1000;
    Progress progress(kWhole, true, "part");
    PuzzleQuest quest = quest_;
    quest.progress = [&](std::size_t done, std::size_t total) {
      progress.update(done, kWhole * done / total);
    };
    if (kept_) quest.kept = readEntries(*kept_, full.layout, alphabet_, "--keep");
    PuzzlesOfGrid found = puzzlesOfGrid(full, quest);
    const std::string cause = found.puzzles.size() == kMostListed
                                  ? "it stops at a million; give --keep more clues"
                                  : "time ran out";
    return {std::move(found.puzzles), found.isComplete ? "" : cause};
  }

  PuzzleQuest quest_;
  std::optional<std::string> kept_;
  std::string alphabet_;
};

ExitStatus runUnavoidable(const Arguments& arguments) {
  const auto maxSize = static_cast<int>(arguments.integer("max-size", {4, 20}).value_or(12));
  std::optional<PuzzleLister> lister;
  if (arguments.has("puzzles")) lister.emplace(arguments);
  if (!lister) arguments.forbid("unavoidable without --puzzles", {"keep", "time-limit"});
  const auto process = [&](Entry entry) {
    Record record = recordWithSets(std::move(entry), maxSize);
    if (lister && record.solution) lister->addTo(record);
    return record;
  };
  return runStream(arguments,
                   {.process = process, .oneAtATime = true, .showsOwnProgress = lister.has_value()},
                   columnsWith({columnsNamed({"clue_bound", "disjoint_sets", "sets"}),
                                lister ? columnsOfPart("puzzles") : Columns(), sourceColumns()}));
}

}  // namespace

Command unavoidableCommand() {
  return {
      "unavoidable",
      "[INPUT...]",
      "list the sets of cells in which every puzzle of a full grid needs a clue",
      withRecordOptions(
          {{"max-size", "N", "the most cells in a set, from 4 to 20 (default: 12)"},
           {"puzzles", "K", "also list every puzzle of exactly K clues that has this solution"},
           {"keep", "GRID", "only those that have these clues"},
           {"time-limit", "SECONDS", "stop then, with the puzzles found so far"}}),
      {{"samples/grids.txt --max-size 8", "the small sets of each puzzle's solution"},
       {"1234341221434321 --puzzles 4 --format line", "every puzzle of four clues for this 4x4"}},
      runUnavoidable};
}

}  // namespace ninefold::cli
