#include "js/engine/functions.hpp"

#include <nlohmann/json.hpp>

#include "formats/drawing/grid_drawing.hpp"
#include "formats/json/json_records.hpp"
#include "formats/puzzle_reader.hpp"
#include "formats/recipe_keys.hpp"
#include "grader/config/config_file.hpp"
#include "js/engine/caller.hpp"

namespace ninefold {
namespace {

// The one puzzle of a text, or else why there is not just one.
Entry entryIn(std::string_view text, const Options& options) {
  if (auto bare = barePuzzle(text); bare && !options.reading.size())
    return {.puzzle = std::move(bare)};
  Entries entries = readAllEntries(Input::ofText("text", std::string(text)), options.reading);
  for (Entry& entry : entries) {
    if (entry.puzzle) continue;
    if (trimmed(text).find('\n') != std::string_view::npos)
      entry.error.insert(0, fmt::format("line {}: ", entry.source.line));
    return std::move(entry);
  }
  if (entries.size() > 1)
    return {.error = fmt::format("the text holds {} puzzles, expected one; read() takes many",
                                 entries.size())};
  return std::move(entries.front());
}

void sendRecord(Record record, const Options& options) {
  if (record.isFaulty()) send(Channel::kFault, record.fault());
  record.provenance.source.reset();
  record.analysis.language = options.language;
  send(Channel::kResult, jsonOf(record));
}

void readForCaller(std::string_view text, const Options& options) {
  const auto name = options.node.find("name");
  PuzzleReader reader(Input::ofText(name ? name->text() : "text", std::string(text)),
                      options.reading);
  constexpr std::size_t kAtOnce = 256;
  for (Entries entries; reader.read(kAtOnce, entries), !entries.empty(); entries.clear()) {
    for (Entry& entry : entries)
      send(Channel::kResult, entry.puzzle && entry.stored
                                 ? jsonText(*entry.stored)
                                 : jsonOf(unsolvedRecord(std::move(entry))));
  }
}

void solveForCaller(std::string_view text, const Options& options) {
  constexpr int kMostCounted = 10'000'000;
  const auto limit = options.node.find("limit");
  const auto most = static_cast<std::uint64_t>(limit ? limit->integer(1, kMostCounted) : 2);
  sendRecord(countedRecord(entryIn(text, options), most), options);
}

void gradeForCaller(std::string_view text, const Options& options) {
  sendRecord(gradedRecord(entryIn(text, options), *options.rater), options);
}

void explainForCaller(std::string_view text, const Options& options) {
  const auto draft = options.node.find("draft");
  const auto explained = draft && draft->boolean() ? explainedDraft : explainedRecord;
  sendRecord(explained(entryIn(text, options), *options.rater), options);
}

void hintForCaller(std::string_view text, const Options& options) {
  Entry entry = entryIn(text, options);
  Grid entries;
  if (const auto typed = options.node.find("entries"); typed && entry.puzzle) {
    entries = readEntries(typed->text(), entry.puzzle->layout, options.reading.alphabet);
  } else if (entry.puzzle) {
    entries = entry.position.value_or(*entry.puzzle).clues;
  }
  sendRecord(hintedRecord(std::move(entry), entries, *options.rater), options);
}

void checkForCaller(std::string_view text, const Options& options) {
  sendRecord(checkedRecord(entryIn(text, options)), options);
}

void canonicalForCaller(std::string_view text, const Options& options) {
  sendRecord(canonicalRecord(entryIn(text, options)), options);
}

void drawForCaller(std::string_view text, const Options& options) {
  const auto solved = options.node.find("solved");
  const bool isSolved = solved && solved->boolean();
  Entry entry = entryIn(text, options);
  const Record record =
      isSolved ? solvedRecord(std::move(entry)) : unsolvedRecord(std::move(entry));
  if (record.isFaulty()) throw Error(record.fault());
  send(Channel::kResult, jsonText(svgOf(*record.puzzle, isSolved ? &*record.solution : nullptr)));
}

void describeForCaller(std::string_view name, const Options& options) {
  const Technique technique = techniqueNamed(name);
  send(Channel::kResult, jsonText({{"name", titleOf(technique, *options.language)},
                                   {"description", descriptionOf(technique, *options.language)}}));
}

void configForCaller(std::string_view /*input*/, const Options& options) {
  send(Channel::kResult, configText(options.rater->config()));
}

}  // namespace

const Function& functionNamed(std::string_view name) {
  static const std::vector<Function> kFunctions{
      {"generate",
       withRecipeKeys({"count", "seed", "time_limit", "pattern", "keep", "solution", "from",
                       "graded", "alphabet", "config"}),
       generateForCaller},
      {"read", {"layout", "alphabet", "name"}, readForCaller},
      {"solve", {"layout", "alphabet", "limit"}, solveForCaller},
      {"grade", {"layout", "alphabet", "config"}, gradeForCaller},
      {"explain", {"layout", "alphabet", "config", "language", "draft"}, explainForCaller},
      {"hint", {"layout", "alphabet", "config", "language", "entries"}, hintForCaller},
      {"check", {"layout", "alphabet"}, checkForCaller},
      {"canonical", {"layout", "alphabet"}, canonicalForCaller},
      {"svg", {"layout", "alphabet", "solved"}, drawForCaller},
      {"describe", {"language"}, describeForCaller},
      {"config", {"config"}, configForCaller}};
  const auto found = std::ranges::find(kFunctions, name, &Function::name);
  if (found == kFunctions.end()) throw Error("there is no function " + inQuotes(name));
  return *found;
}

}  // namespace ninefold
