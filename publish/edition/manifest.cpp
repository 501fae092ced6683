#include "publish/edition/manifest.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/puzzle_reader.hpp"
#include "formats/record_writer.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// A title belongs to the artwork, and stays out of the record that the archive gets.
std::string takeTitle(Entry& entry) {
  if (entry.stored && !entry.stored->contains("title")) return "";
  const auto field = std::ranges::find(entry.fields, "title", &Field::name);
  if (field == entry.fields.end()) return "";
  std::string title = std::move(field->value);
  entry.fields.erase(field);
  if (entry.stored) {
    Json record = *entry.stored;
    record.erase("title");
    entry.stored = std::make_shared<const Json>(std::move(record));
  }
  return title;
}

void addListed(Entry entry, const std::string& publication, const Rater& rater,
               IssuesByDate& days) {
  Issued issued;
  try {
    const std::string title = takeTitle(entry);
    issued = recoveredIssue(entry, rater);
    issued.title = title;
    if (std::ranges::count(days[issued.date], issued.name(), &Issued::name) > 0)
      throw Error(issued.name() + " is listed twice");
  } catch (const Error& error) {
    throw Error(fmt::format(
        "{}: not a sound record of an edition: {}; mend or move the file, or choose another --out",
        entry.source.text(), error.what()));
  }
  if (issued.issue.publication != publication)
    throw Error(entry.source.file + " is of the publication " + inQuotes(issued.issue.publication) +
                "; give its --plan, or choose another --out");
  days[issued.date].push_back(issued);
}

void writeJsonManifest(const std::filesystem::path& path, const std::vector<Issued>& issues) {
  const RecordStyle style{&formatNamed("json")};
  Output output(path);
  RecordWriter writer(output, style);
  std::string run;
  for (const Issued& issued : issues) render(issued.titledRecord(issued.title), style, run);
  writer.add(run);
  writer.finish();
}

// Programs count the record's columns, so the printed words follow even the last of them.
void writeCsvManifest(const std::filesystem::path& path, const std::vector<Issued>& issues) {
  const CsvColumns record{
      columnsWith({issueColumns(), columnsOfPart("rating"), columnsOfPart("origin")})};
  CsvColumns words{.metadata = {"title"}};
  constexpr const char* kRule = print::UncheckedRule::kField;
  if (std::ranges::any_of(issues,
                          [](const Issued& one) { return !one.uncheckedRule.words.empty(); }))
    words.metadata.emplace_back(kRule);
  std::string table = csvHeaderOf(record, false);
  table.back() = ',';
  table += csvHeaderOf(words, false);
  for (const Issued& issued : issues) {
    appendCsvRow(parseJson(issued.json), record, false, table);
    table.back() = ',';
    appendCsvRow(Json{{"metadata", {{"title", issued.title}, {kRule, issued.uncheckedRule.words}}}},
                 words, false, table);
  }
  writeFile(path, table);
}

}  // namespace

IssuesByDate readManifest(const std::filesystem::path& folder, const std::string& publication,
                          const Rater& rater) {
  IssuesByDate days;
  for (const char* name : {"manifest.json", "manifest.csv"}) {
    if (!days.empty() || !std::filesystem::exists(folder / name)) continue;
    for (const Entry& entry : readAllEntries(Input::open(folder / name))) {
      if (entry.error != kNoPuzzleFound) addListed(entry, publication, rater, days);
    }
  }
  return days;
}

void writeManifests(const std::filesystem::path& folder, const std::vector<Issued>& issues) {
  writeJsonManifest(folder / "manifest.json", issues);
  writeCsvManifest(folder / "manifest.csv", issues);
}

}  // namespace ninefold
