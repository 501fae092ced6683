#include "publish/edition/issued.hpp"

#include <nlohmann/json.hpp>

#include "common/layouts/regions.hpp"
#include "formats/json/json_records.hpp"
#include "publish/archive/import.hpp"
#include "support/text.hpp"

namespace ninefold {

std::string Issued::caption() const {
  return issue.label.empty() ? levelInWords(level) : issue.label;
}

std::string Issued::configName() const {
  return stringAt(parseJson(json).value("rating", Json::object()), "config");
}

bool Issued::hasPuzzleOf(const Issued& other) const {
  return puzzle.clues == other.puzzle.clues && haveSameRules(*puzzle.layout, *other.puzzle.layout);
}

ArchiveEntry Issued::archiveEntry() const {
  ArchiveEntry entry =
      archiveEntryOf({.puzzle = puzzle, .solution = solution, .provenance = {.issue = issue}});
  entry.json = json;
  return entry;
}

Json Issued::titledRecord(const std::string& heading) const {
  Json record{{"title", heading}};
  record.update(parseJson(json));
  record["title"] = heading;
  return record;
}

void Issued::rewrite(const std::optional<Rating>& rating) {
  Json record = parseJson(json);
  for (const char* name : {"publication", "date", "slot", "number", "label", "revision"})
    record.erase(name);
  record.update(parseJson(jsonOf({.status = Status::kUnchecked,
                                  .provenance = {.issue = issue},
                                  .analysis = {.rating = rating}})));
  json = jsonText(record);
  if (!rating) return;
  level = rating->level;
  score = rating->score;
}

Issued verifiedIssue(const std::string& json) {
  const Entry entry = readJsonPuzzle(json, 1);
  const Record record = solvedRecord(entry);
  const Issue issue = issueIn(entry.fields);
  if (!entry.stored || !record.solution || record.solution->text() != entry.claimedSolution)
    throw Error("the puzzle of " + inQuotes(issue.date) +
                " does not have the one solution that its record gives");
  requireSlotName(issue.slot);
  const Json rating = entry.stored->value("rating", Json::object());
  const double score =
      rating.contains("score") && rating["score"].is_number() ? rating["score"].get<double>() : 0;
  Issued issued{
      issue, parseDate(issue.date), *record.puzzle, *record.solution, entry.earlierLevel, score,
      json};
  issued.uncheckedRule = print::UncheckedRule::in(entry.fields, issued.name());
  return issued;
}

Issued recoveredIssue(Entry entry, const Rater& rater) {
  if (entry.stored && entry.stored->contains("date") && !entry.earlierLevel.empty())
    return verifiedIssue(jsonText(*entry.stored));
  const Import import = importOf(std::move(entry), rater);
  if (import.record.isFaulty()) throw Error(import.record.fault());
  if (!import.entry || import.entry->issue.slot.empty())
    throw Error(import.doubt.empty() ? "it has no publication, date and slot" : import.doubt);
  return verifiedIssue(import.entry->json);
}

}  // namespace ninefold
