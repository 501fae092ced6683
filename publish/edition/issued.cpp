#include "publish/edition/issued.hpp"

#include <algorithm>
#include <filesystem>

#include <nlohmann/json.hpp>

#include "formats/puzzle_reader.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace ninefold {

std::string Issued::caption() const {
  return issue.label.empty() ? capitalised(level) : issue.label;
}

Issued verifiedIssue(const std::string& json) {
  const Entry entry = readAllEntries(Input::ofText("record", json)).front();
  const Record record = solvedRecord(entry);
  const Issue issue = issueIn(entry.fields);
  if (!record.puzzle || !record.solution || record.solution->text() != entry.claimedSolution) {
    throw Error("the puzzle of " + inQuotes(issue.date) +
                " does not have the one solution that its record gives");
  }
  if (issue.slot.find('/') != std::string::npos)
    throw Error(inQuotes(issue.slot) + " is not the name of a slot");
  Json rating = parseJson(json)["rating"];
  const double score =
      rating.contains("score") && rating["score"].is_number() ? rating["score"].get<double>() : 0;
  return {issue,
          parseDate(issue.date),
          *record.puzzle,
          *record.solution,
          stringAt(rating, "level"),
          score,
          json};
}

std::vector<Issued> readManifest(const std::string& path, const std::string& publication) {
  std::vector<Issued> issues;
  if (!std::filesystem::exists(path)) return issues;
  for (const Entry& entry : readAllEntries(Input::open(path))) {
    if (entry.error == kNoPuzzleFound) break;
    try {
      issues.push_back(verifiedIssue(entry.stored ? jsonText(*entry.stored) : ""));
    } catch (const Error&) {
      throw Error(
          entry.source.text() +
          ": not a sound record of an edition; mend or move the file, or choose another --out");
    }
    if (issues.back().issue.publication != publication) {
      throw Error(path + " is of the publication " + inQuotes(issues.back().issue.publication) +
                  "; choose another --out");
    }
  }
  return issues;
}

void sortIssues(std::vector<Issued>& issues) {
  std::ranges::stable_sort(issues, {},
                           [](const Issued& one) { return std::pair(one.date, one.issue.number); });
}

}  // namespace ninefold
