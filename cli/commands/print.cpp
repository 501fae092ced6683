#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/file_kinds.hpp"
#include "cli/items.hpp"
#include "cli/printing.hpp"
#include "cli/stream.hpp"
#include "publish/print/artwork.hpp"
#include "publish/print/puzzle_pages.hpp"

namespace ninefold::cli {
namespace {

using namespace std::string_view_literals;
using print::ArtFormat;
using print::Item;
using print::Page;

constexpr std::size_t kMostPrinted = 20'000;

ArtFormat artFormatOf(const Arguments& arguments) {
  const std::string path = outputPathOf(arguments);
  if (const auto format = arguments.choice<ArtFormat>("format", print::kArtFormatNames)) {
    requireKind(path, {print::kArtFormatNames.at(indexOf(*format))});
    return *format;
  }
  requireKind(path, print::kArtFormatNames);
  const std::string extension = lowercase(std::filesystem::path(path).extension().string());
  return extension.empty()
             ? ArtFormat::kPdf
             : choiceNamed<ArtFormat>("format", extension.substr(1), print::kArtFormatNames);
}

std::optional<int> countOf(const Arguments& arguments, std::string_view option, int most) {
  const auto count = arguments.integer(option, {1, static_cast<std::uint64_t>(most)});
  return count ? std::optional(static_cast<int>(*count)) : std::nullopt;
}

// Nothing for artwork that is cropped to its width.
std::optional<print::PageStyle> pageStyleOf(const Arguments& arguments, ArtFormat format) {
  const auto pageOptions = {"page"sv, "per-page"sv, "margins"sv, "answers-per-page"sv,
                            "first-page"sv};
  arguments.forbidTogether("bare", pageOptions);
  const bool wantsPages = std::ranges::any_of(
      pageOptions, [&](std::string_view option) { return arguments.has(option); });
  if (!wantsPages && (arguments.has("width") || arguments.has("bare") || format != ArtFormat::kPdf))
    return std::nullopt;
  print::PageStyle style{
      .page = print::parsePageSize(arguments.text("page").value_or("a4")),
      .title = arguments.text("title").value_or(""),
      .answersPerPage = countOf(arguments, "answers-per-page", print::kMostAnswersPerPage),
      .firstPage = countOf(arguments, "first-page", 99'999).value_or(1)};
  if (const auto margins = arguments.text("margins")) style.margins = print::parseMargins(*margins);
  if (const auto width = arguments.text("width")) style.gridWidth = print::parseWidth(*width);
  return style;
}

print::Volume croppedPages(const Arguments& arguments, std::vector<Item> items,
                           const print::Look& look) {
  const auto width = arguments.text("width");
  int linesForRule = 0;
  for (const Item& item : items)
    linesForRule = std::max(linesForRule, print::linesOfRule(item.puzzle.layout->kind()));
  const auto columnFor = [&](const Item& item) {
    return print::Column{
        width ? print::parseWidth(*width) : print::usualWidthOf(*item.puzzle.layout),
        arguments.has("bare"), linesForRule};
  };
  print::Volume volume;
  for (Item& item : items) {
    item.title = arguments.text("title").value_or(item.title);
    volume.pages.push_back(print::puzzleArtwork(item, nullptr, columnFor(item), look));
  }
  if (arguments.has("solutions")) {
    for (const Item& item : items)
      volume.pages.push_back(print::solutionArtwork(item, columnFor(item), look));
  }
  volume.warnings = print::resolutionWarnings(volume.pages);
  volume.warnings.push_back(print::smallTypeWarning(volume.pages));
  std::erase(volume.warnings, "");
  return volume;
}

// Only PDF holds several pages. The others get a numbered file for each.
void writePages(const std::vector<Page>& pages, const print::Press& press, ArtFormat format,
                const print::Imprint& imprint, const std::filesystem::path& path, Output& output) {
  if (format == ArtFormat::kPdf || pages.size() == 1) {
    output.write(press.fileOf(pages, format, imprint));
    output.commit();
    return;
  }
  if (output.isStream())
    throw Error(
        fmt::format("there are {} pages, each a file of its own; name them with -o", pages.size()));
  const auto nameOf = [&](std::size_t page) {
    return (path.parent_path() / fmt::format("{}-{:0{}}{}", path.stem().string(), page,
                                             std::to_string(pages.size()).size(),
                                             path.extension().string()))
        .string();
  };
  for (std::size_t at = 0; at < pages.size(); ++at)
    writeFile(nameOf(at + 1), press.fileOf({&pages[at], 1}, format, imprint));
  logNote(fmt::format("wrote {} to {}", nameOf(1), nameOf(pages.size())));
}

ExitStatus runPrint(const Arguments& arguments) {
  const ArtFormat format = artFormatOf(arguments);
  const std::optional<print::PageStyle> style = pageStyleOf(arguments, format);
  const int perPage = countOf(arguments, "per-page", print::kMostPuzzlesPerPage).value_or(1);
  print::Look look = lookOf(arguments);
  look.showsStars = arguments.has("stars");
  const print::Press& press = look.press();
  for (const std::string& input : arguments.operands()) arguments.protect(input, {"output"});
  Output output(outputPathOf(arguments));
  if (output.isTerminal()) throw Error("name a file to print to, as in -o book.pdf");

  std::vector<Item> items;
  const ExitStatus status = readItems(arguments, look.language, kMostPrinted, items);
  if (items.empty()) {
    logError("there is no sound puzzle to print");
    return ExitStatus::kFellShort;
  }
  if (const auto symbols = arguments.text("symbols")) {
    const auto sizeOf = [](const Item& item) { return item.puzzle.layout->size(); };
    look.symbols =
        print::parseSymbols(*symbols, sizeOf(*std::ranges::max_element(items, {}, sizeOf)));
  }
  print::nameKinds(items, look);
  const bool hasAnswers = arguments.has("solutions") || arguments.has("answers-per-page");
  const print::Volume volume = style
                                   ? print::layOutPuzzles(items, perPage, hasAnswers, *style, look)
                                   : croppedPages(arguments, items, look);
  print::Imprint imprint = items.size() == 1 ? print::imprintOf(items.front(), look.language)
                                             : print::Imprint{look.language.say("title")};
  imprint.title = arguments.text("title").value_or(imprint.title);
  writePages(volume.pages, press, format, imprint, outputPathOf(arguments), output);
  logWarnings(volume, look);
  return status;
}

}  // namespace

Command printCommand() {
  return {
      "print",
      "[INPUT...]",
      "set puzzles on pages, or as artwork for a column",
      {
          kOutputOption,
          {"format", "NAME", "pdf, svg, eps or png (default: by the extension of -o)"},
          {"width", "LENGTH",
           "of the grid, as 80mm, 3in, 228pt or 19p6; without --page, the artwork is cropped "
           "to it"},
          kPageOption,
          {"per-page", "N", "from 1 (default) to 24; grids of different sizes each get their own"},
          kMarginsOption,
          {"first-page", "N", "the number of the first page (default: 1)"},
          {"bare", "", "the grid alone, cropped"},
          {"solutions", "", "add the answers at the end"},
          {"answers-per-page", "N", "add the answers, this many to a page"},
          {"title", "TEXT", "printed at the top"},
          {"sort", "", "by level and then by score, easiest first"},
          kLanguageOption,
          kLargePrintOption,
          kFontOption,
          kCreditOption,
          kLogoOption,
          {"stars", "", "show the level as stars"},
          {"symbols", "TEXT", "a character to print for each digit, or \"letters\""},
          kConfigOption,
          kInputLayoutOption,
          kAlphabetOption,
          kThreadsOption,
      },
      {{"samples/week.txt --page 6x9in --per-page 2 --solutions --title Sudoku -o book.pdf",
        "pages of puzzles, with their answers"},
       {"samples/grids.txt --width 19p6 -o column.eps", "column-1.eps and column-2.eps"}},
      runPrint};
}

}  // namespace ninefold::cli
