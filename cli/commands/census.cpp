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

std::string tableOf(const ClassCount& count) {
  std::string table = fmt::format(
      "\n{} moves fall into {} conjugacy classes, and these {} fix some grid:\n\n{:>8}{:>20}  for "
      "example, "
      "rows and columns go to\n",
      count.moves, count.moveClasses, count.fixing.size(), "moves", "grids fixed");
  for (const auto& [moves, grids, rows, columns, transposes] : count.fixing)
    table += fmt::format("{:8}{:20}  {} {}{}\n", moves, grids, rows, columns,
                         transposes ? ", transposed" : "");
  return table;
}

Json jsonOf(const ClassCount& count) {
  Json json{{"moves", count.moves}, {"move_classes", count.moveClasses}};
  for (const auto& [moves, grids, rows, columns, transposes] : count.fixing)
    json["fixing"].push_back({{"moves", moves},
                              {"grids", std::to_string(grids)},
                              {"rows", rows},
                              {"columns", columns},
                              {"transposed", transposes}});
  return json;
}

ExitStatus runCensus(const Arguments& arguments) {
  const LayoutChoice layout = LayoutChoice::of(arguments.text("layout").value_or("9x9"));

  Output output(outputPathOf(arguments));
  const Format& format =
      formatOf(arguments, output, std::array<std::string_view, 3>{"jsonl", "json", "text"});
  const Census census = takeWithProgress(
      {layout, arguments.has("fewest-clues"), arguments.has("classes"), threadsOf(arguments)});

  Json figures{{"layout", layout.name()}};
  if (census.grids) figures["grids"] = *census.grids;
  if (census.classes) figures["classes"] = *census.classes;
  if (census.fewestClues) figures["fewest_clues"] = *census.fewestClues;
  if (format.name == "text") {
    for (const auto& [name, value] : figures.items())
      output.write(fmt::format("{:14}{}\n", name,
                               value.is_string() ? stringAt(figures, name) : jsonText(value)));
    if (census.burnside) output.write(tableOf(*census.burnside));
  } else {
    if (census.burnside) figures["burnside"] = jsonOf(*census.burnside);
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
  return {
      "census",
      "",
      "count a layout's grids, its essentially different ones, and its fewest clues",
      {layoutOption(),
       {"fewest-clues", "", "work them out on a 6x6 variant too, which may be slow"},
       {"classes", "", "count the different grids of plain 4x4, 6x6 or 9x9 by Burnside's lemma"},
       {"format", "NAME", "jsonl, json or text"},
       kOutputOption,
       kThreadsOption},
      {{"--layout 9x9", "the number of classic grids"},
       {"--layout 9x9 --classes", "and how many are essentially different"},
       {"--layout 4x4", "all three figures"}},
      runCensus};
}

}  // namespace ninefold::cli
