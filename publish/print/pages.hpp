// The margins, heads and page numbers that all volumes share.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "publish/print/typesetter.hpp"

namespace ninefold::print {

struct PageStyle {
  Size page;
  std::string title{};                  // in the running heads
  std::optional<Margins> margins{};     // otherwise to suit the page
  std::optional<Points> gridWidth{};    // otherwise as large as fits
  std::optional<int> answersPerPage{};  // otherwise as many as stay easy to read
  int firstPage = 1;
  Points leastMargin = 0;  // that the printer allows
};

// The pages of one volume. An odd page is the front of a leaf, and has the binding before it.
class PageLayout {
 public:
  // A thicker volume gets a wider inside margin.
  PageLayout(const PageStyle& style, const Look& look, int pageCount);

  const PageStyle& style() const { return style_; }
  const Look& look() const { return look_; }
  Points typeSize() const { return typeSize_; }

  // The part of a page inside its margins.
  Box areaOf(int number) const;

  Page blank() const { return {{}, style_.page}; }
  void addPageNumber(Typesetter& type, int number) const;
  void addRunningHead(Typesetter& type, const std::string& heading, int number) const;

  // One for each margin that is narrower than printers ask for.
  std::vector<std::string> marginWarnings() const;

 private:
  const PageStyle& style_;
  const Look& look_;
  int pageCount_;
  Margins margins_;
  Points typeSize_;
};

}  // namespace ninefold::print
