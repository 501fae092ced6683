#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/stream.hpp"
#include "publish/print/book.hpp"
#include "publish/print/press.hpp"

namespace ninefold::cli {
namespace {

using print::ArtFormat;
using print::Item;
using print::Page;

constexpr std::size_t kMostPrinted = 20'000;

ArtFormat artFormatOf(const Arguments& arguments) {
  if (const auto format = arguments.choice<ArtFormat>("format", print::kArtFormatNames))
    return *format;
  const std::string extension =
      lowercase(std::filesystem::path(outputPathOf(arguments)).extension().string());
  return extension.empty()
             ? ArtFormat::kPdf
             : choiceNamed<ArtFormat>("format", extension.substr(1), print::kArtFormatNames);
}

// A puzzle keeps the label or level that it came with. Otherwise it gets the configuration's.
Item itemOf(const Record& record, const Rating& rating) {
  const auto field = [&](std::string_view name) {
    return valueOf(record.provenance.metadata, name);
  };
  std::string level = field("label");
  for (const std::string& other : {field("level"), rating.level}) {
    if (level.empty()) level = capitalised(other);
  }
  return {record.puzzle.value(), record.solution.value(), field("title"),
          field("number"),       field("date"),           level};
}

// Faulty puzzles are logged and left out.
ExitStatus readItems(const Arguments& arguments, std::vector<Item>& items) {
  const Rater rater(configOf(arguments));
  std::vector<std::pair<double, Item>> scored;
  const auto keep = [&](const Record& record) {
    if (scored.size() == kMostPrinted)
      throw Error(fmt::format("print takes up to {} puzzles at once", kMostPrinted));
    if (record.analysis.rating)
      scored.emplace_back(record.analysis.rating->score, itemOf(record, *record.analysis.rating));
    return false;
  };
  const auto grade = [&](Entry entry) {
    if (arguments.has("config")) entry.earlierLevel.clear();
    entry.addEarlierLevel();
    return Outcome(gradedRecord(std::move(entry), rater), keep);
  };
  const ExitStatus status = runStream(arguments, {grade}, nullptr);
  if (arguments.has("sort"))
    std::ranges::stable_sort(scored, {}, [](const auto& one) { return one.first; });
  for (auto& [score, item] : scored) {
    if (item.number.empty()) item.number = std::to_string(items.size() + 1);
    items.push_back(std::move(item));
  }
  return status;
}

// Nothing for artwork that is cropped to its width.
std::optional<print::BookStyle> bookStyleOf(const Arguments& arguments, ArtFormat format) {
  const bool wantsPages = arguments.has("page") || arguments.has("per-page");
  if (!wantsPages && (arguments.has("width") || format != ArtFormat::kPdf)) return std::nullopt;
  const auto perPage = static_cast<int>(arguments.integer("per-page", {1, 6}).value_or(1));
  if (perPage == 3 || perPage == 5) throw Error("--per-page takes 1, 2, 4 or 6");
  const auto width = arguments.text("width");
  return print::BookStyle{print::parsePageSize(arguments.text("page").value_or("a4")), perPage,
                          width ? std::optional(print::parseWidth(*width)) : std::nullopt,
                          arguments.text("title").value_or(""), arguments.has("solutions")};
}

std::vector<Page> croppedPages(const Arguments& arguments, std::vector<Item> items,
                               const print::Look& look) {
  const auto asked = arguments.text("width");
  const print::Points width = asked ? print::parseWidth(*asked) : print::kColumnWidth;
  std::vector<Page> pages;
  for (Item& item : items) {
    item.title = arguments.text("title").value_or(item.title);
    pages.push_back(print::puzzleArtwork(item, nullptr, width, look));
  }
  if (!arguments.has("solutions")) return pages;
  for (const Item& item : items) pages.push_back(print::solutionArtwork(item, width, look));
  return pages;
}

// Only PDF holds several pages. The others get a numbered file for each.
void writePages(const std::vector<Page>& pages, const print::Press& press, ArtFormat format,
                const std::filesystem::path& path, Output& output) {
  if (format == ArtFormat::kPdf || pages.size() == 1) {
    output.write(press.fileOf(pages, format));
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
    writeFile(nameOf(at + 1), press.fileOf({&pages[at], 1}, format));
  logNote(fmt::format("wrote {} to {}", nameOf(1), nameOf(pages.size())));
}

ExitStatus runPrint(const Arguments& arguments) {
  const ArtFormat format = artFormatOf(arguments);
  const std::optional<print::BookStyle> book = bookStyleOf(arguments, format);
  print::Look look{
      print::Press::open(arguments.text("font").value_or(std::string(print::kDefaultFont))),
      {},
      arguments.has("large-print")};
  for (const std::string& input : arguments.operands()) arguments.protect(input, {"output"});
  Output output(outputPathOf(arguments));
  if (output.isTerminal()) throw Error("name a file to print to, as in -o book.pdf");

  std::vector<Item> items;
  const ExitStatus status = readItems(arguments, items);
  if (items.empty()) {
    logError("there is no sound puzzle to print");
    return ExitStatus::kFellShort;
  }
  if (const auto symbols = arguments.text("symbols")) {
    const auto sizeOf = [](const Item& item) { return item.puzzle.layout->size(); };
    look.symbols =
        print::parseSymbols(*symbols, sizeOf(*std::ranges::max_element(items, {}, sizeOf)));
  }
  writePages(book ? print::layOutBook(items, *book, look) : croppedPages(arguments, items, look),
             *look.press, format, outputPathOf(arguments), output);
  return status;
}

}  // namespace

Command printCommand() {
  return {"print",
          "[INPUT...]",
          "set puzzles as a book, or as artwork for a column",
          {
              kOutputOption,
              {"format", "NAME", "pdf, svg, eps or png (default: by the extension of -o)"},
              {"width", "LENGTH",
               "of the grid, as 80mm, 3in, 228pt or 19p6; without --page, the artwork is cropped "
               "to it"},
              {"page", "SIZE", "a4 (default for PDF), letter, or WxH with its unit, as 6x9in"},
              {"per-page", "N", "1 (default), 2, 4 or 6"},
              {"solutions", "", "add the answers at the end"},
              {"title", "TEXT", "printed at the top"},
              {"sort", "", "easiest first"},
              {"large-print", "", "heavier, larger digits and words"},
              {"font", "NAME|FILE", "(default: Liberation Sans)"},
              {"symbols", "TEXT", "a character to print for each digit, or \"letters\""},
              kConfigOption,
              kInputLayoutOption,
              kAlphabetOption,
              kThreadsOption,
          },
          {{"samples/week.txt --page 6x9in --per-page 2 --solutions --title Sudoku -o book.pdf",
            "a book with its answers"},
           {"samples/grids.txt --width 19p6 -o column.eps", "column-1.eps and column-2.eps"}},
          runPrint};
}

}  // namespace ninefold::cli
