#pragma once

#include <string>

#include "common/puzzle.hpp"
#include "grader/config/config.hpp"
#include "publish/print/legibility.hpp"
#include "publish/print/look.hpp"
#include "publish/print/scene.hpp"
#include "publish/print/unchecked_rule.hpp"

namespace ninefold::print {

inline constexpr Points kSmallestCellToFill = 4.5 * kMillimetre;

struct Stars {
  int count = 0;  // the place of a level, from 1; zero if it is none of the configuration's
  int outOf = 0;

  static Stars of(const std::string& level, const Levels& levels);
};

// A puzzle to print, and the words that go with it. Any of those may be empty.
struct Item {
  Puzzle puzzle;
  Grid solution;
  std::string title{};
  std::string number{};
  std::string date{};
  std::string level{};
  UncheckedRule uncheckedRule{};
  std::string kind{};  // empty for a classic, unless others are printed with it
  Stars stars{};

  std::string numberIn(const Language& language) const {
    return number.empty() ? "" : language.say("number", {{"number", number}});
  }
};

// The greatest width at which a grid fits in a square.
inline Points widthInSquare(const Layout& layout, Points side) {
  return side / std::max(layout.aspect(), 1.0);
}

void nameKinds(std::span<Item> items, const Look& look);

// "Killer · Hard". Either part may be empty.
inline std::string dotted(const std::string& first, const std::string& last) {
  return first.empty() || last.empty() ? first + last : first + " · " + last;
}

struct Box {
  Point corner;
  Size size;
};

// A line of type, with a part at each end. Either may be empty.
struct Caption {
  std::string first{};
  std::string last{};
  Weight firstWeight = Weight::kRegular;
  Weight lastWeight = Weight::kRegular;
};

// Where a line of type goes.
struct Measure {
  Point start;  // the left end of its baseline
  Points width;
  Points size;
};

// Sets grids and words on a page, whose width must be known. Places are given as for a language
// that reads from the left. For one that reads from the right, the page is mirrored, but no grid
// is.
class Typesetter {
 public:
  Typesetter(const Look& look, Page& page) : look_(look), press_(look.press()), page_(page) {}

  // The grid's outer edges fill the width exactly. Given a solution, it shows that, with the clues
  // in bold. Returns its height.
  Points grid(const Puzzle& puzzle, const Grid* solution, Point corner, Points side);

  // The same for a moment of a solve, with its rows and columns numbered inside the width.
  void scene(const Scene& scene, Point corner, Points side);

  // A digit as it would be in a cell of this size.
  void symbol(Digit digit, const Layout& layout, Point middle, Points pitch);

  void rule(Point start, Points width);
  void dashes(Point from, Point to);

  // They end where the line does. Returns the width that they take.
  Points stars(Stars stars, Measure measure);

  // Each as large as fits, in the middle of the box. One that fills it has its edges cut off.
  void picture(const SharedImage& image, Box box);
  void pictureFilling(const SharedImage& image, Box box);

  void inset(Page inset, Point corner, double turn = 0);

  bool fits(const Caption& caption, Measure measure) const;

  // As many of the words as fit on one line, with an ellipsis if any are left out.
  std::string shortened(const std::string& words, Weight weight, Measure measure) const;

  // These use smaller type if that is what it takes to fit. They throw Error if it would be
  // unreadable.
  void caption(const Caption& caption, Measure measure);
  void centred(const std::string& words, Weight weight, Measure measure);

  // Lines that are read together, so all shrink as far as any must. `step` is from one baseline to
  // the next. Returns the baseline of the line after them.
  Points lines(std::span<const std::string> lines, Measure measure, Points step);

  // Breaks the words into lines, and returns the baseline of the line after them.
  Points paragraph(const std::string& words, Weight weight, Measure measure,
                   bool isCentred = false);

  static constexpr double kLeading = 1.45;

 private:
  GridStyle styleFor(const Layout& layout, bool showsRules, Point topLeft, Points side) const;
  void draw(const Drawing& drawing);
  Points leftOf(Points start, Points width) const;
  Points sizeThatFits(const Caption& caption, Measure measure) const;
  Points sizeThatFits(std::span<const std::string> lines, Weight weight, Measure measure) const;
  void add(const std::string& words, Weight weight, Point start, Points size);

  const Look& look_;
  const Press& press_;
  Page& page_;
};

}  // namespace ninefold::print
