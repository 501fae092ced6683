#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/file_kinds.hpp"
#include "cli/items.hpp"
#include "cli/options.hpp"
#include "publish/web/play_page.hpp"

namespace ninefold::cli {
namespace {

constexpr std::size_t kMostPlayable = 1000;
constexpr double kMostMegabytes = 5;

ExitStatus runPlay(const Arguments& arguments) {
  const auto reportUrl = arguments.text("report-url");
  const print::Look look{print::Language(arguments.text("language").value_or("en"))};
  const web::PageStyle style{look, arguments.text("title").value_or(""),
                             reportUrl ? web::parseReportUrl(*reportUrl) : "",
                             themeNamed(arguments.text("theme").value_or("auto"))};
  for (const std::string& input : arguments.operands()) arguments.protect(input, {"output"});
  requireKind(outputPathOf(arguments), {"html"});
  Output output(outputPathOf(arguments));
  if (output.isTerminal()) throw Error("name a file for the page, as in -o sudoku.html");

  std::vector<print::Item> items;
  const ExitStatus status = readItems(arguments, look.language, kMostPlayable, items);
  if (items.empty()) {
    logError("there is no sound puzzle to play");
    return ExitStatus::kFellShort;
  }
  if (!style.title.empty()) {
    for (print::Item& item : items) item.title = style.title;
  }
  const std::string page =
      web::playPage(items, style, Rater(configOf(arguments)), threadsOf(arguments));
  output.write(page);
  output.commit();
  if (const double megabytes = static_cast<double>(page.size()) / 1e6; megabytes > kMostMegabytes)
    logWarning(
        fmt::format("the page is {:.1f} MB, and will be slow to load on a phone; put fewer puzzles "
                    "on each page",
                    megabytes));
  logBorrowing(look.language.phrasebook());
  return status;
}

}  // namespace

Command playCommand() {
  return {
      "play",
      "[INPUT...]",
      "make a web page on which readers can play puzzles",
      {kOutputOption,
       {"title", "TEXT", "shown at the top"},
       kLanguageOption,
       kReportUrlOption,
       kThemeOption,
       {"sort", "", "by level and then by score, easiest first"},
       kConfigOption,
       kInputLayoutOption,
       kAlphabetOption,
       kThreadsOption},
      {{"samples/week.txt --title 'Sudoku of the week' -o week.html", "one page, with a chooser"},
       {"samples/week.txt --language de --report-url /times -o woche.html",
        "a page that posts each solving time"}},
      runPlay};
}

}  // namespace ninefold::cli
