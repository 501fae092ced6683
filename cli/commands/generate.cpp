#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/progress.hpp"
#include "cli/stream.hpp"
#include "formats/orders.hpp"
#include "formats/text/record_text.hpp"
#include "generator/batch.hpp"
#include "grader/config/config_file.hpp"
#include "publish/archive/archive.hpp"
#include "support/error.hpp"

namespace ninefold::cli {
namespace {

Recipe recipeOf(const Arguments& arguments) {
  arguments.forbidTogether("no-grade",
                           {"level", "per-level", "part", "score", "require", "forbid"});
  arguments.forbidTogether("per-level", {"count"});
  Recipe recipe{

      .clues = arguments.range<int>("clues"),
      .minimal = arguments.has("minimal"),
      .graded = !arguments.has("no-grade"),
      .allowGuessing = arguments.has("allow-guessing"),
      .levels = arguments.list("level"),
      .part = arguments.choice<LevelPart>("part", kLevelPartNames),
      .score = arguments.range<double>("score"),
      .required = TechniqueSet(techniquesOf(arguments, "require")),
      .forbidden = TechniqueSet(techniquesOf(arguments, "forbid"))};
  addOrders({gridInputOf(arguments, "pattern"), gridInputOf(arguments, "keep"),
             gridInputOf(arguments, "solution"), gridInputOf(arguments, "from")},
            readOptionsOf(arguments), recipe);
  if (const auto symmetry = arguments.choice<Symmetry>("symmetry", kSymmetryNames))
    recipe.askedSymmetry = symmetry;
  return recipe;
}

Shard shardOf(const Arguments& arguments) {
  const auto text = arguments.text("shard");
  if (!text) return {};
  const std::vector<std::string_view> parts = split(*text, '/');
  const std::uint64_t share = parseNumber<std::uint32_t>(parts.front()).value_or(0);
  const std::uint64_t of = parseNumber<std::uint32_t>(parts.back()).value_or(0);
  if (parts.size() != 2 || share < 1 || share > of) {
    throw Error("--shard takes I/N, with I from 1 to N, not " + inQuotes(*text));
  }
  if (!arguments.has("seed"))
    throw Error("--shard needs --seed, so that all shares are of one batch");
  return {share - 1, of};
}

BatchRequest requestOf(const Arguments& arguments) {
  BatchRequest request{
      .count =
          arguments.integer(arguments.has("per-level") ? "per-level" : "count", {1, 1'000'000'000})
              .value_or(1),
      .seed = seedOf(arguments),
      .threads = threadsOf(arguments),
      .shard = shardOf(arguments)};
  if (const auto seconds = arguments.positiveNumber("time-limit"))
    request.timeLimit = Seconds(*seconds);
  return request;
}

// With --per-level, each level is a batch of its own, easiest first. Any that is impossible is
// refused before the first is made.
std::vector<Recipe> batchesOf(const Arguments& arguments, const Recipe& recipe,
                              const Config& config) {
  if (!arguments.has("per-level")) {
    const Maker trial(recipe, config);
    return {recipe};
  }
  for (const std::string& level : recipe.levels) config.levelNamed(recipe.layout.kind(), level);
  std::vector<Recipe> batches;
  for (const Level& level : config.levelsFor(recipe.layout.kind())) {
    if (!recipe.levels.empty() && std::ranges::count(recipe.levels, level.name) == 0) continue;
    batches.emplace_back(recipe).levels = {level.name};
    try {
      const Maker trial(batches.back(), config);
    } catch (const Error& error) {
      throw Error(fmt::format("for the level {}: {}", level.name, error.what()));
    }
  }
  return batches;
}

// A puzzle is in the archive before it is written, so a run that is killed never issues it twice.
BatchOutcome writeBatch(const Recipe& recipe, const Config& config, const BatchRequest& request,
                        Archive* archive, const RecordStyle& style, RecordWriter& writer,
                        const Output& output) {
  Progress progress(request.shard.shareOf(request.count));
  std::uint64_t written = 0;
  const auto prepare = [&](Made made, std::uint64_t index) -> Offer {
    const Record record =
        recordOf(std::move(made), {request.seed, index, kGeneratorVersion, recipe.symmetry()});
    std::string text;
    render(record, style, text);
    auto entry = archive != nullptr ? std::optional(archiveEntryOf(record)) : std::nullopt;
    const std::optional<std::vector<Repair>>& changes = record.analysis.changes;
    std::string note = changes ? changesText(*record.puzzle->layout, *changes) : "";
    return [&, text = std::move(text), entry = std::move(entry), note = std::move(note)] {
      if (entry && !archive->addIfNew(*entry)) return false;
      if (!note.empty()) logNote(note);
      writer.add(text);
      ++written;
      return true;
    };
  };
  const auto flush = [&] {
    if (archive != nullptr) archive->commit();
    flushClearOfStatus(writer, output);
    progress.update(written, written);
  };
  return makeBatch(recipe, config, request, {prepare, flush});
}

std::string shortfallOf(const BatchOutcome& outcome, const BatchRequest& request) {
  const std::string when = request.timeLimit
                               ? fmt::format(" in {:g} s", request.timeLimit->count())
                               : fmt::format(" and then none for {} s", request.patience.count());
  return fmt::format("made {} of {}{}: {}", outcome.made, request.shard.shareOf(request.count),
                     outcome.ranOut ? "" : when, outcome.advice);
}

ExitStatus runGenerate(const Arguments& arguments) {
  const Recipe recipe = recipeOf(arguments);
  const Config config = configThatAllows(
      configOf(arguments), [&](const Config& tried) { batchesOf(arguments, recipe, tried); });
  logStandIn(config);
  const std::vector<Recipe> batches = batchesOf(arguments, recipe, config);
  BatchRequest request = requestOf(arguments);
  if (request.timeLimit) *request.timeLimit /= static_cast<double>(batches.size());
  if (const auto from = arguments.text("from")) arguments.protect(*from, {"output"});
  Output output(outputPathOf(arguments));
  const RecordStyle style =
      styleOf(arguments, output, columnsWith({columnsOfPart("rating"), columnsOfPart("origin")}));
  if (const Rule* dropped = style.format->droppedOf(recipe.layout.rules))
    throw Error(fmt::format("{} has no place for {}; try jsonl, csv or text", style.format->name,
                            dropped->marks));

  std::optional<Archive> archive;
  if (const auto path = arguments.path("archive")) archive.emplace(*path, Archive::Access::kWrite);
  RecordWriter writer(output, style);
  bool madeAny = false;
  bool fellShort = false;
  for (const Recipe& batch : batches) {
    const BatchOutcome outcome =
        writeBatch(batch, config, request, archive ? &*archive : nullptr, style, writer, output);
    madeAny = madeAny || outcome.made > 0;
    if (outcome.advice.empty()) continue;
    fellShort = true;
    logError((batches.size() > 1 ? batch.levels.front() + ": " : "") +
             shortfallOf(outcome, request));
  }
  // A run that failed to make anything must not replace an earlier file with an empty one.
  if (madeAny || !fellShort || output.isStream()) writer.finish();
  if (style.format->name == "line" && recipe.layout.drawsJigsaws)
    logWarning("the line format leaves out each jigsaw's regions; jsonl, csv and text keep them");
  // The other formats carry the seed in every record.
  if (style.format->name == "line" && !arguments.has("seed")) {
    logNote(fmt::format("seed {}", request.seed));
  }
  return fellShort ? ExitStatus::kFellShort : ExitStatus::kAllWell;
}

}  // namespace

Command generateCommand() {
  return {
      "generate",
      "",
      "make rated puzzles",
      {
          {"count", "N", "how many (default: 1)", 'n'},
          {"per-level", "N",
           "this many of each level in --level, or of every level, easiest first"},
          {"level", "L[,L]", "beginner, easy, medium, hard, expert or evil; any of those given"},
          {"part", "NAME", "lower, middle or upper: a third of the level's usual scores"},
          {"score", "MIN-MAX", "a range of scores; either end may be left out"},
          {"clues", "N|MIN-MAX", "how many clues"},
          {"symmetry", "NAME",
           "rotate180 (default), rotate90, mirror, flip, diagonal, dihedral or none"},
          {"minimal", "", "no clue, or symmetric group of clues, can be removed"},
          {"require", "T[,T]",
           "techniques that the puzzle needs; without --level, it needs nothing harder"},
          {"forbid", "T[,T]", "techniques that the puzzle does not need"},
          {"pattern", "MASK", "put clues exactly on this shape, typed or in a file; . is blank"},
          {"keep", "GRID", "start from these clues, and add to them"},
          {"solution", "GRID", "dig this full grid"},
          {"from", "INPUT",
           "finish this draft, or change as few clues of this puzzle as will meet the conditions"},
          {"allow-guessing", "", "accept puzzles that the ladder cannot finish"},
          {"no-grade", "", "skip grading, and accept any puzzle with one solution"},
          kSeedOption,
          {"time-limit", "SECONDS",
           "stop then, keeping what was made (default: after 60 s with no new puzzle)"},
          kArchiveOption,
          {"shard", "I/N", "make the Ith of N shares of the batch"},
          kConfigOption,
          layoutOption(),
          kAlphabetOption,
          kFormatOption,
          kOutputOption,
          kThreadsOption,
      },
      {{"-n 7 --level medium", "a week of medium puzzles"},
       {"-n 100 --level hard,expert --clues 24-28 --seed 1 -o hard.csv",
        "a batch that can be made again"},
       {"--per-level 25 --level easy,medium,hard -o book.jsonl", "as many of each level"},
       {"-n 3 --layout 9x9+jigsaw --level easy", "three jigsaws, each with its own regions"},
       {"--layout 9x9+killer --level medium", "a killer"},
       {"--layout samurai --level easy", "five grids that overlap"},
       {"--pattern samples/heart.txt", "clues in the shape of a heart"},
       {"--from samples/draft.txt --level easy", "finish a puzzle of your own"},
       {"--require x_wing --forbid naked_triple", "a puzzle to teach one technique"},
       {"-n 10000 --minimal --symmetry none --no-grade --format line", "many puzzles, quickly"}},
      runGenerate};
}

}  // namespace ninefold::cli
