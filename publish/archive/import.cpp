#include "publish/archive/import.hpp"

#include <nlohmann/json.hpp>

#include "formats/record_fields.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// "5001", "5,001", "5.001", "5 001", "5001.00" or "No. 5001". Zero if there is none.
std::int64_t parseIssueNumber(const std::string& text) {
  if (trimmed(text).empty()) return 0;
  std::vector<std::string> groups(1);
  bool isSound = true;
  const std::string lower = lowercase(trimmed(text));
  for (const char32_t character :
       charactersOf(lower.substr(std::min(lower.find_first_not_of("no.# "), lower.size())))) {
    if (character >= U'0' && character <= U'9') {
      groups.back() += static_cast<char>(character);
    } else {
      isSound = isSound && std::u32string_view(U",. '’\u00A0\u202F").find(character) !=
                               std::u32string_view::npos;
      groups.emplace_back();
    }
  }
  if (groups.size() > 1 && (groups.back() == "0" || groups.back() == "00")) groups.pop_back();
  std::string digits = groups.front();
  for (const std::string& group : std::span(groups).subspan(1)) {
    isSound = isSound && group.size() == 3 && groups.front().size() <= 3;
    digits += group;
  }
  const std::optional<std::int64_t> number = parseNumber<std::int64_t>(digits);
  if (!isSound || !number || digits.size() > 12)
    throw Error(inQuotes(text) + " is not an issue's number");
  return *number;
}

// Whether it is just as an edition wrote it.
bool isEditionRecord(const Entry& entry, const Issue& issue) {
  return entry.stored && !entry.earlierLevel.empty() &&
         stringAt(*entry.stored, "date") == issue.date &&
         stringAt(*entry.stored, "slot") == issue.slot && entry.stored->contains("solution");
}

Import asItCame(Entry entry, const Issue& issue, std::string doubt) {
  const std::shared_ptr<const Json> stored = entry.stored;
  Import import{losslessRecord(std::move(entry)), {}, std::move(doubt)};
  if (!import.record.puzzle) return import;
  import.entry = archiveEntryOf(import.record);
  import.entry->issue = issue;
  if (stored) import.entry->json = jsonText(*stored);
  return import;
}

Import asIssued(Entry entry, const Issue& issue, const Rater& rater) {
  const Record solved = solvedRecord(entry);
  if (solved.isFaulty())
    return asItCame(std::move(entry), {.date = issue.date},
                    "a faulty puzzle does not take its slot");
  const std::string solution = solved.solution->text();
  if (isEditionRecord(entry, issue) && entry.claimedSolution == solution)
    return asItCame(std::move(entry), issue, "");

  const bool hasWrongSolution =
      entry.claimedSolution.size() == solution.size() && entry.claimedSolution != solution;
  Import import{gradedRecord(std::move(entry), rater)};
  if (const std::string level = valueOf(import.record.provenance.metadata, "level"); !level.empty())
    import.record.analysis.rating->level = level;
  stamp(import.record, issue);
  import.entry = archiveEntryOf(import.record);
  if (hasWrongSolution)
    import.doubt = "the solution that came with the puzzle is wrong, so it was solved again";
  return import;
}

}  // namespace

Import importOf(Entry entry, const Rater& rater, std::optional<DateOrder> order) {
  Issue issue = issueIn(entry.fields);
  const bool claimsSlot = !issue.publication.empty() && !issue.slot.empty();
  std::string doubt;
  if (!issue.date.empty() && issue.publication.empty() != issue.slot.empty())
    doubt = std::string("it has no ") + (issue.slot.empty() ? "slot" : "publication") +
            ", so no edition will use it";
  try {
    if (claimsSlot || !issue.date.empty())
      issue.date = formatDate(parseSpelledDate(issue.date, order));
    if (claimsSlot) issue.number = parseIssueNumber(valueOf(entry.fields, "number"));
    if (claimsSlot) requireSlotName(issue.slot);
  } catch (const WrongDateOrder& error) {
    throw Error(entry.source.text() + ": " + error.what() + ", so nothing was added");
  } catch (const Error& error) {
    if (claimsSlot) return {solvedRecord(std::move(entry)), {}, error.what()};
    doubt = std::string("the date is kept as it is written: ") + error.what();
  }
  return claimsSlot ? asIssued(std::move(entry), issue, rater)
                    : asItCame(std::move(entry), {.date = issue.date}, doubt);
}

void stamp(Record& record, const Issue& issue) {
  record.provenance.issue = issue;
  std::erase_if(record.provenance.metadata, [](const Field& field) {
    const std::optional<FieldPlace> place = findRecordField(lowercase(field.name));
    return place && (place->part->name == "issue" || place->field->name == "level" ||
                     place->field->name == "solution");
  });
}

void requireSlotName(const std::string& name) {
  const bool isPlain = lowercase(name).find_first_not_of(
                           "abcdefghijklmnopqrstuvwxyz0123456789_-") == std::string::npos;
  if (name.empty() || name.size() > 40 || !isPlain)
    throw Error("a slot's name takes up to 40 letters, digits, - and _");
  if (lowercase(name).ends_with("solution"))
    throw Error("a slot's name cannot end in \"solution\"");
}

}  // namespace ninefold
