#include "publish/book/book_plan.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "generator/maker.hpp"
#include "grader/config/config_file.hpp"
#include "publish/book/own_parts.hpp"
#include "publish/plan/settings.hpp"
#include "publish/print/printable.hpp"
#include "support/embedded.hpp"

namespace ninefold {

extern const EmbeddedFiles kBuiltInBooks;

namespace {

constexpr std::size_t kMostSections = 200;

// The last digit of an ISBN checks the others, in one way for ten digits and another for thirteen.
void requireIsbn(std::string isbn) {
  std::erase_if(isbn, [](char symbol) { return symbol == '-' || symbol == ' '; });
  const bool isShort = isbn.size() == 10;
  bool isSound = isShort || isbn.size() == 13;
  std::size_t sum = 0;
  for (std::size_t at = 0; at < isbn.size(); ++at) {
    const bool isTen = isShort && at == 9 && upperCase(isbn[at]) == 'X';
    isSound = isSound && (isTen || isDigit(isbn[at]));
    sum += (isTen ? 10 : static_cast<std::size_t>(isbn[at] - '0')) *
           (isShort ? at + 1 : 1 + at % 2 * 2);
  }
  if (!isSound) throw Error("an ISBN has 10 or 13 digits, with nothing but hyphens between them");
  if (sum % (isShort ? 11 : 10) != 0)
    throw Error("the ISBN has a wrong digit, as its last one does not match the others");
}

std::string textOf(const JsonNode& node, std::string_view key) {
  const auto member = node.find(key);
  return member ? printedText(*member) : "";
}

// White space at the ends of its lines is not printed, so it may be of any kind.
std::string copyrightOf(const JsonNode& root) {
  const auto notice = root.find("copyright");
  if (!notice) return "";
  return notice->parsed([](const std::string& text) {
    for (const std::string_view line : split(text, '\n')) print::requirePrintable(trimmed(line));
    return text;
  });
}

Section readSection(const JsonNode& node, const std::filesystem::path& folder,
                    const Config& config) {
  const std::vector<std::string_view> common{"title",    "label", "count",
                                             "per_page", "width", "input"};
  node.allowOnly(withRecipeKeys(common));
  Section section{textOf(node, "title"), textOf(node, "label")};
  if (const auto perPage = node.find("per_page"))
    section.perPage = perPage->integer(1, print::kMostPuzzlesPerPage);
  if (const auto width = node.find("width")) section.width = width->parsed(print::parseWidth);
  updateRecipe(node, folder, section.recipe);
  const auto input = node.find("input");
  if (!input || node.find("count"))
    section.count = node.require("count").integer(1, kMostBookPuzzles);
  if (!input) {
    node.checked([&] { Maker(section.recipe, config); });
    return section;
  }
  for (const std::string_view key : withRecipeKeys({})) {
    if (key != "layout" && node.find(key))
      node.require(key).refuse("a section with an input takes its puzzles as they are");
  }
  if (node.find("layout")) section.inputLayout = section.recipe.layout;
  section.input = folder / input->text();
  input->checked([&] { Input::open(section.input); });
  return section;
}

print::PageStyle readPageStyle(const JsonNode& root) {
  const auto page = root.find("page");
  print::PageStyle style{page ? page->parsed(print::parsePageSize) : print::parsePageSize("6x9in"),
                         printedText(root.require("title"))};
  if (trimmed(style.title).empty()) root.require("title").refuse("a book needs a title");
  if (const auto margins = root.find("margins"))
    style.margins = margins->parsed(print::parseMargins);
  if (const auto answers = root.find("answers_per_page"))
    style.answersPerPage = answers->integer(1, print::kMostAnswersPerPage);
  if (const auto first = root.find("first_page")) {
    style.firstPage = first->integer(1, 99'999);
    if (style.firstPage % 2 == 0)
      first->refuse("the title page is the front of a leaf, so its number must be odd");
  }
  return style;
}

void readFinish(const JsonNode& root, BookPlan& plan) {
  print::Look& look = plan.look;
  for (const auto& [key, isOn] : {std::pair("large_print", &look.isLargePrint),

                                  {"time_line", &look.hasTimeLine},
                                  {"shade_regions", &look.shadesRegions},
                                  {"dividers", &plan.hasDividers},
                                  {"hints", &plan.hasHints}}) {
    if (const auto node = root.find(key)) *isOn = node->boolean();
  }
  if (const auto paper = root.find("paper"))
    plan.paper = paper->parsed(
        [](std::string_view name) { return choiceNamed<Paper>("paper", name, kPaperNames); });
  if (const auto printer = root.find("printer"))
    plan.printer = printer->parsed([](std::string_view name) { return &Printer::named(name); });
  look.smallestType = plan.printer->smallestType;
  look.thinnestLine = plan.printer->thinnestLine;
  plan.style.leastMargin = plan.printer->leastMargin;
}

}  // namespace

BookPlan loadBookPlan(const std::string& nameOrPath, const std::optional<Config>& config) {
  const JsonNode root = JsonNode::read(kBuiltInBooks.open("book plan", nameOrPath));
  const std::filesystem::path folder = std::filesystem::path(nameOrPath).parent_path();
  root.requireSchema(kBookSchema);
  root.allowOnly({"schema",     "title",       "subtitle",  "author",       "copyright",
                  "isbn",       "config",      "language",  "words",        "font",
                  "symbols",    "large_print", "page",      "margins",      "answers_per_page",
                  "first_page", "sections",    "printer",   "paper",        "cover",
                  "front",      "back",        "dividers",  "hints",        "credit",
                  "logo",       "stars",       "time_line", "shade_regions"});
  BookPlan plan{textOf(root, "subtitle"),
                textOf(root, "author"),
                copyrightOf(root),
                textOf(root, "isbn"),
                configOfPlan(root, folder, config),
                readPageStyle(root),
                {},
                {}};
  if (!plan.isbn.empty()) root.require("isbn").parsed(requireIsbn);

  const JsonNode sections = root.require("sections");
  if (sections.items().empty() || sections.items().size() > kMostSections)
    sections.refuse(fmt::format("a book has from 1 to {} sections", kMostSections));
  plan.config = configThatAllows(plan.config, [&](const Config& tried) {
    for (const JsonNode& item : sections.items()) readSection(item, folder, tried);
  });
  int puzzles = 0;
  int largestSize = 0;
  for (const JsonNode& item : sections.items()) {
    const Section& section = plan.sections.emplace_back(readSection(item, folder, plan.config));
    puzzles += section.count;
    largestSize = std::max(largestSize, section.recipe.layout.base->size());
  }
  if (puzzles > kMostBookPuzzles)
    sections.refuse(fmt::format("a book has at most {} puzzles", kMostBookPuzzles));
  updateLook(root, folder, plan.config, largestSize, plan.look);
  readFinish(root, plan);
  readOwnParts(root, folder, plan);
  return plan;
}

}  // namespace ninefold
