// A page of puzzles or of answers.
#pragma once

#include "publish/print/arrangement.hpp"
#include "publish/print/pages.hpp"

namespace ninefold::print {

inline constexpr int kMostAnswersPerPage = 20;

struct GridPage {
  std::span<const Item> items;
  int perPage;          // the places, which a last page may not fill
  std::string heading;  // in the running head
  bool showsAnswers = false;
  int number = 0;
  std::optional<Points> gridWidth{};  // in place of the style's
};

// Each puzzle and its answer give each other's page, if both are among `all`. Their items must be
// parts of one array.
Page drawGrids(const GridPage& grids, std::span<const GridPage> all, const PageLayout& layout);

// How wide each answer would be, with this many on a page.
Points sideOfAnswers(int perPage, const PageLayout& layout);

}  // namespace ninefold::print
