#pragma once

#include <string>
#include <vector>

#include "common/puzzle.hpp"
#include "publish/print/press.hpp"

namespace ninefold::print {

// How grids look, whatever they are set in.
struct Look {
  std::shared_ptr<const Press> press;
  std::vector<std::string> symbols{};  // for each digit from 1; none for the digits themselves
  bool isLargePrint = false;
};

// One character for each digit of the largest grid, or "letters" for A onwards. Throws Error.
std::vector<std::string> parseSymbols(std::string_view text, int digits);

// A line of type, with a part at each end. Either may be empty.
struct Caption {
  std::string left{};
  std::string right{};
  Weight leftWeight = Weight::kRegular;
};

// Sets grids and words on a page.
class Typesetter {
 public:
  Typesetter(const Look& look, Page& page) : look_(look), page_(page) {}

  // The grid's outer edges fill the square exactly. Given a solution, it shows that, with the clues
  // in bold.
  void grid(const Puzzle& puzzle, const Grid* solution, Point corner, Points side);

  // Smaller than `size` if that is what it takes to fit. Throws Error if it would be unreadable.
  void caption(const Caption& caption, Point start, Points width, Points size);

 private:
  // The same text, anchored at its start.
  Text placed(Text text) const;

  const Look& look_;
  Page& page_;
};

}  // namespace ninefold::print
