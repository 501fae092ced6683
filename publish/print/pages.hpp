#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "publish/print/artwork.hpp"

namespace ninefold::print {

struct BookStyle {
  Size page;
  int perPage = 2;
  std::optional<Points> gridWidth{};  // otherwise as large as fits
  std::string title{};
  bool hasAnswers = false;
};

// Numbered pages with mirrored margins; the first is a right-hand one. Items keep their order. If
// they come level by level, and each level fills a page, each starts a new one.
std::vector<Page> layOutBook(std::span<const Item> items, const BookStyle& style, const Look& look);

}  // namespace ninefold::print
