#include "maths/census.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "cli/console.hpp"
#include "cli/options.hpp"
#include "cli/progress.hpp"
#include "support/json.hpp"

namespace ninefold::cli {
namespace {

Census takeWithProgress(CensusRequest request) {
  constexpr std::size_t kWhole = 1000;
  Progress progress(kWhole, true, "part");
  request.progress = [&](std::size_t done, std::size_t total) {
    progress.update(done, kWhole * done / total);
  };
  return takeCensus(request);
}

ExitStatus runCensus(const Arguments& arguments) {
  const LayoutChoice layout = LayoutChoice::of(arguments.text("layout").value_or("9x9"));

  Output output(outputPathOf(arguments));
  const Format& format =
      formatOf(arguments, output, std::array<std::string_view, 3>{"jsonl", "json", "text"});
  const Census census =
      takeWithProgress({layout, arguments.has("fewest-clues"), threadsOf(arguments)});

  Json figures{{"layout", layout.name()}};
  if (census.grids) figures["grids"] = *census.grids;
  if (census.classes) figures["classes"] = *census.classes;
  if (census.fewestClues) figures["fewest_clues"] = *census.fewestClues;
  if (format.name == "text") {
    for (const auto& [name, value] : figures.items())
      output.write(fmt::format("{:14}{}\n", name,
                               value.is_string() ? stringAt(figures, name) : jsonText(value)));
  } else {
    figures["schema"] = kRecordSchema;
    if (!census.omitted.empty()) figures["omitted"] = census.omitted;
    output.write(jsonText(figures, format.name == "json") + "\n");
  }
  output.commit();
  for (const auto& [name, reason] : census.omitted)
    logNote(fmt::format("left out {}: {}", name, reason));
  return ExitStatus::kAllWell;
}

}  // namespace

Command censusCommand() {
  return {"census",
          "",
          "count a layout's grids, its essentially different ones, and its fewest clues",
          {kLayoutOption,
           {"fewest-clues", "", "work them out on a 6x6 variant too, which may be slow"},
           {"format", "NAME", "jsonl, json or text"},
           kOutputOption,
           kThreadsOption},
          {{"--layout 9x9", "the number of classic grids"}, {"--layout 4x4", "all three figures"}},
          runCensus};
}

}  // namespace ninefold::cli
