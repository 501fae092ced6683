#include "publish/edition/manifest.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/puzzle_reader.hpp"
#include "formats/record_writer.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

void addListed(const Entry& entry, const std::string& publication, const Rater& rater,
               IssuesByDate& days) {
  Issued issued;
  try {
    issued = recoveredIssue(entry, rater);
    if (std::ranges::count(days[issued.date], issued.name(), &Issued::name) > 0)
      throw Error(issued.name() + " is listed twice");
  } catch (const Error& error) {
    throw Error(fmt::format(
        "{}: not a sound record of an edition: {}; mend or move the file, or choose another --out",
        entry.source.text(), error.what()));
  }
  if (issued.issue.publication != publication)
    throw Error(entry.source.file + " is of the publication " + inQuotes(issued.issue.publication) +
                "; choose another --out");
  days[issued.date].push_back(issued);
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
  for (const std::string format : {"json", "csv"}) {
    const RecordStyle style{
        &formatNamed(format),
        {columnsWith({issueColumns(), columnsOfPart("rating"), columnsOfPart("origin")})}};
    Output output(folder / ("manifest." + format));
    RecordWriter writer(output, style);
    std::string run;
    for (const Issued& issued : issues) render(parseJson(issued.json), style, run);
    writer.add(run);
    writer.finish();
  }
}

}  // namespace ninefold
