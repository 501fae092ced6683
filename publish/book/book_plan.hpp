#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generator/recipe.hpp"
#include "grader/config/config.hpp"
#include "publish/book/printer.hpp"
#include "publish/print/grid_page.hpp"

namespace ninefold {

inline constexpr int kBookSchema = 2;
inline constexpr int kMostBookPuzzles = 20'000;

struct Section {
  std::string title{};  // unless given, that of its level
  std::string label{};  // printed in place of each puzzle's level
  int perPage = 1;
  std::optional<print::Points> width{};  // of each grid; otherwise as large as fits
  int count = 0;                         // for an input, zero takes all that it has
  Recipe recipe{};
  std::string input{};  // a file of puzzles, in place of the recipe's
  std::optional<LayoutChoice> inputLayout{};
};

// Words and an image, which may run to several pages, or else the pages of a PDF.
struct OwnPage {
  std::string title{};
  std::vector<std::string> paragraphs{};
  print::SharedImage image{};
  std::shared_ptr<const print::Insert> pdf{};
};

enum class CoverDesign : std::uint8_t { kCard, kMosaic, kFan };
inline constexpr std::array<std::string_view, 3> kCoverDesignNames{"card", "mosaic", "fan"};

struct CoverPlan {
  CoverDesign design = CoverDesign::kCard;
  print::Colour colour{0.09, 0.23, 0.45};
  std::vector<std::string> blurb{};
  print::SharedImage image{};
  std::optional<print::Points> spine{};  // otherwise from the count of pages
};

struct BookPlan {
  std::string subtitle;
  std::string author;
  std::string copyright;
  std::string isbn;
  Config config;
  print::PageStyle style;  // with the title
  print::Look look;
  std::vector<Section> sections;
  const Printer* printer = &Printer::usual();
  Paper paper = Paper::kWhite;
  bool hasDividers = true;
  bool hasHints = false;
  std::vector<OwnPage> front{};
  std::vector<OwnPage> back{};
  CoverPlan cover{};
  std::vector<std::string> files{};  // every image and PDF that it names
};

// A built-in plan by name, or else a file. `config` replaces the plan's own. Throws Error, naming
// the file, line and key, for any fault, and for a section that is known to be impossible.
BookPlan loadBookPlan(const std::string& nameOrPath, const std::optional<Config>& config = {});

}  // namespace ninefold
