// How to play each kind of puzzle that a book has.
#pragma once

#include "formats/record.hpp"
#include "publish/print/pages.hpp"

namespace ninefold {

class Lessons {
 public:
  // It makes an example of each kind. The same kinds always get the same ones.
  explicit Lessons(std::span<const print::Item> items);

  std::vector<print::Page> pages(const print::PageLayout& layout, int number) const;

 private:
  struct Lesson {
    SharedLayout layout;  // of the book's first puzzle of that kind
    std::optional<Made> example;
    Explanation opening{};
  };

  const Layout* largestLayoutWithSums() const;  // null if there is none

  std::vector<Lesson> lessons_;
};

}  // namespace ninefold
