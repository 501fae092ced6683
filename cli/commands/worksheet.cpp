#include "cli/console.hpp"
#include "cli/printing.hpp"
#include "publish/print/arrangement.hpp"
#include "publish/worksheet/worksheets.hpp"
#include "support/text.hpp"

namespace ninefold::cli {
namespace {

ClassOrder classOrderOf(const Arguments& arguments) {
  ClassOrder order{static_cast<int>(arguments.integer("count", {1, kMostSheets}).value_or(1)), {}};
  if (const auto technique = arguments.text("teach")) order.taught = techniqueNamed(*technique);
  std::vector<std::string> levels = arguments.list("level");
  if (levels.empty() && !order.taught && !arguments.has("config")) levels = {"beginner"};
  for (const std::string& name :
       arguments.has("layout") ? arguments.list("layout") : std::vector<std::string>{"9x9"})
    order.recipes.push_back({.layout = LayoutChoice::of(name), .levels = levels});
  if (order.recipes.empty() || order.recipes.size() > print::kMostPuzzlesPerPage)
    throw Error(fmt::format("--layout takes from 1 to {} layouts", print::kMostPuzzlesPerPage));
  return order;
}

print::Look lookOfSheets(const Arguments& arguments, const ClassOrder& order) {
  print::Look look = lookOf(arguments);
  const auto symbols = arguments.text("symbols");
  if (!symbols) return look;
  int size = 0;
  for (const Recipe& recipe : order.recipes) size = std::max(size, recipe.layout.base->size());
  look.icons = print::iconsNamed(*symbols);
  if (look.icons.empty()) {
    look.symbols = print::parseSymbols(*symbols, size);
  } else if (size > std::ssize(look.icons)) {
    throw Error(
        fmt::format("there are {} {}, so they suit grids up to 9x9", look.icons.size(), *symbols));
  } else if (order.taught) {
    throw Error(fmt::format("a lesson names digits in its words, so --teach does not go with {}",
                            *symbols));
  }
  return look;
}

// Loose sheets have no binding, so one length serves for all their margins.
print::PageStyle styleOfSheets(const Arguments& arguments, const print::Look& look) {
  print::Margins margins = print::parseMargins(arguments.text("margins").value_or("15mm"));
  margins.inside = margins.inside.value_or(margins.outside);
  return {print::parsePageSize(arguments.text("page").value_or("a4")),
          arguments.text("title").value_or(look.language.say("title")), margins};
}

// The generator knows --teach as --require.
ClassSet classSetOf(const ClassOrder& order, const Config& config, const BatchRequest& request) {
  try {
    return makeClassSet(order, config, request);
  } catch (const Error& error) {
    constexpr std::string_view kOption = "--require";
    std::string message = error.what();
    if (const std::size_t at = message.find(kOption); at != std::string::npos)
      message.replace(at, kOption.size(), "--teach");
    throw Error(message);
  }
}

ExitStatus runWorksheet(const Arguments& arguments) {
  const ClassOrder order = classOrderOf(arguments);
  const print::Look look = lookOfSheets(arguments, order);
  const print::PageStyle style = styleOfSheets(arguments, look);
  const std::string path = outputPathOf(arguments);
  requirePdf(path, "-o");
  arguments.protect(path, {"records"});
  Output output(path);
  if (output.isTerminal()) throw Error("name a file to write to, as in -o class.pdf");
  RecordsFile records(arguments);

  BatchRequest request{.seed = seedOf(arguments), .threads = threadsOf(arguments)};
  if (const auto seconds = arguments.positiveNumber("time-limit"))
    request.timeLimit = Seconds(*seconds);
  const ClassSet set = classSetOf(order, configOf(arguments), request);
  const print::Volume volume = layOutWorksheets(set, arguments.has("tiles"), style, look);
  output.write(look.press().fileOf(volume.pages, print::ArtFormat::kPdf, {style.title}));
  records.write(set.sheets);
  output.commit();
  logWarnings(volume, look);
  logNote(fmt::format("wrote {} and a key on {} pages, with --seed {}",
                      counted(order.sheets, "sheet"), volume.pages.size(), request.seed));
  return ExitStatus::kAllWell;
}

}  // namespace

Command worksheetCommand() {
  return {
      "worksheet",
      "",
      "make a different sheet for each pupil, with a key",
      {
          {"count", "SHEETS", "how many pupils (default: 1)", 'n'},
          {"layout", "L[,L]", "a sheet has one puzzle of each, as 4x4,6x6 (default: 9x9)"},
          {"level", "L[,L]", "beginner (default), easy, medium, hard, expert or evil"},
          {"teach", "TECHNIQUE", "put a lesson first; each puzzle needs this, and nothing harder"},
          {"symbols", "TEXT", R"("shapes", "pictures", "letters", or a character for each digit)"},
          {"tiles", "", "add each puzzle's missing digits, to cut out"},
          {"title", "TEXT", "printed at the top of each sheet"},
          kOutputOption,
          kRecordsOption,
          kSeedOption,
          kLanguageOption,
          kPageOption,
          kMarginsOption,
          kLargePrintOption,
          kFontOption,
          kCreditOption,
          kLogoOption,
          {"time-limit", "SECONDS", "for each layout (default: until 60 s pass with no puzzle)"},
          kConfigOption,
          kThreadsOption,
      },
      {{"-n 30 --layout 4x4,6x6 -o class.pdf", "two small puzzles for each of 30 pupils"},
       {"-n 24 --layout 4x4 --symbols pictures --tiles -o infants.pdf", "to cut out and stick on"},
       {"-n 30 --teach naked_pair -o lesson.pdf", "a lesson, and puzzles to practise it on"}},
      runWorksheet};
}

}  // namespace ninefold::cli
