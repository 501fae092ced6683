#pragma once

#include <optional>
#include <string>
#include <vector>

#include "generator/recipe.hpp"
#include "grader/config/config.hpp"
#include "publish/print/pages.hpp"

namespace ninefold {

inline constexpr int kBookSchema = 1;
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

struct BookPlan {
  std::string subtitle;
  std::string author;
  std::string copyright;
  std::string isbn;
  Config config;
  print::PageStyle style;  // with the title
  print::Look look;
  std::vector<Section> sections;
};

// A built-in plan by name, or else a file. `config` replaces the plan's own. Throws Error, naming
// the file, line and key, for any fault, and for a section that is known to be impossible.
BookPlan loadBookPlan(const std::string& nameOrPath, const std::optional<Config>& config = {});

}  // namespace ninefold
