// The pages of a book that have words in place of puzzles. Each is given its page number.
#pragma once

#include "publish/book/book_plan.hpp"

namespace ninefold {

struct ContentsLine {
  std::string title;
  std::string detail;  // such as how many puzzles
  int page = 0;
};

class FrontMatter {
 public:
  FrontMatter(const BookPlan& plan, const print::PageLayout& layout)
      : plan_(plan), layout_(layout) {}

  print::Page titlePage(int number) const;
  print::Page copyrightPage(int number) const;
  print::Page opener(const ContentsLine& section) const;

  // These may run to several pages.
  std::vector<print::Page> contents(std::span<const ContentsLine> lines, int number) const;
  std::vector<print::Page> ownPages(const OwnPage& own, int number) const;

 private:
  const BookPlan& plan_;
  const print::PageLayout& layout_;
};

}  // namespace ninefold
