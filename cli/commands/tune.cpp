#include <algorithm>
#include <cstdio>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/file_kinds.hpp"
#include "cli/options.hpp"
#include "grader/config/config_file.hpp"
#include "support/error.hpp"
#include "tuning/report.hpp"

namespace ninefold::cli {
namespace {

using Words = std::vector<std::string>;

// An option given once for all the files, or once for each.
Words oneForEachFile(Words values, std::string_view option, std::size_t files) {
  if (values.size() == 1) values.assign(files, std::string(values.front()));
  if (values.size() != files)
    throw Error(fmt::format("give --{} once, or once for each file", option));
  return values;
}

Words labelsOf(const Arguments& arguments) {
  Words labels = arguments.list("order");
  const bool isSound =
      labels.size() != 1 && std::ranges::all_of(labels, [&](const std::string& label) {
        return !label.empty() && std::ranges::count(labels, lowercase(label), lowercase) == 1;
      });
  if (!isSound) throw Error("--order takes two or more different labels, easiest first");
  return labels;
}

double weightOf(const std::string& text) {
  const double weight = parseNumber<double>(text).value_or(0);
  if (weight < 0.01 || weight > 100)
    throw Error("--weight takes a number from 0.01 to 100, not " + inQuotes(text));
  return weight;
}

std::vector<tuning::Audience> audiencesOf(const Arguments& arguments, const Words& labels,
                                          const Config& start) {
  const Words files = arguments.operands().empty() ? Words{"-"} : arguments.operands();
  const Words columns = oneForEachFile(
      arguments.has("target") ? arguments.all("target") : Words{"seconds"}, "target", files.size());
  const Words weights = oneForEachFile(
      arguments.has("weight") ? arguments.list("weight") : Words{"1"}, "weight", files.size());
  const auto onSkip = [](const Source& source, const std::string& cause) {
    logWarning(fmt::format("{}: skipped: {}", source.text(), cause));
  };
  std::vector<tuning::Audience> audiences;
  for (std::size_t at = 0; at < files.size(); ++at) {
    for (tuning::Audience& audience : tuning::readAudiences(
             Input::open(files[at]),
             {columns[at], labels, threadsOf(arguments), onSkip, readOptionsOf(arguments)},
             start)) {
      audience.weight = weightOf(weights[at]);
      if (audience.hintedRows > 0)
        logNote(fmt::format("{}: left out {} that used hints", audience.name,
                            counted(audience.hintedRows, "solve")));
      audiences.push_back(std::move(audience));
    }
  }
  return audiences;
}

ExitStatus runTune(const Arguments& arguments) {
  if (arguments.has("order") && !arguments.has("target"))
    throw Error("name the column of labels with --target");
  for (const std::string& file : arguments.operands())
    arguments.protect(file, {"output", "report"});
  arguments.protect(outputPathOf(arguments), {"report"});
  requireKind(outputPathOf(arguments), {"json", "text"});
  const std::string reportPath = arguments.path("report").value_or("");
  requireKind(reportPath, {"html", "text"});
  const Config start = configOf(arguments);
  const Words labels = labelsOf(arguments);
  Output output(outputPathOf(arguments));
  std::optional<Output> page;
  if (!reportPath.empty()) page.emplace(reportPath);

  const std::vector<tuning::Audience> audiences = audiencesOf(arguments, labels, start);
  const tuning::Tuning tuned = tuning::tune(audiences, labels, start, threadsOf(arguments));
  output.write(configText(tuned.tuned));
  if (page)
    page->write(
        (kindOfFile(reportPath) == "text" ? tuning::textReport : tuning::htmlReport)(tuned));
  output.commit();
  if (page) page->commit();

  if (outputPathOf(arguments) != "-") {
    writeFile("-", tuning::textReport(tuned));
  } else if (!arguments.has("quiet")) {
    std::fputs(tuning::textReport(tuned).c_str(), stderr);
  }
  for (const std::string& caution : tuning::cautionsOf(tuned)) logWarning(caution);
  if (outputPathOf(arguments) != "-") logNote("wrote " + outputPathOf(arguments));
  if (page) logNote("wrote " + reportPath);
  const bool skippedAny = std::ranges::any_of(audiences, &tuning::Audience::skippedRows);
  return skippedAny ? ExitStatus::kFellShort : ExitStatus::kAllWell;
}

}  // namespace

Command tuneCommand() {
  return {"tune",
          "DATA...",
          "fit the weights and levels to your readers' times, or to your own labels",
          {
              {"target", "COLUMN",
               "the column of times or labels; once, or once for each file (default: seconds, as "
               "pages report)"},
              {"order", "A,B,C", "the target holds these labels, easiest first"},
              {"weight", "N[,N]", "how much a puzzle of each file counts (default: 1)"},
              {"report", "FILE", "also write an HTML page of predicted against observed"},
              {"config", "NAME|FILE", "the configuration to start from"},
              kInputLayoutOption,
              kAlphabetOption,
              kOutputOption,
              kThreadsOption,
          },
          {{"samples/synthetic-times.csv --target time -o house.json --report fit.html",
            "fit to solving times"},
           {"samples/synthetic-times.csv --target label --order mild,tricky,fiendish -o house.json",
            "learn a paper's own levels"}},
          runTune};
}

}  // namespace ninefold::cli
