// One face of a cover. Places are given as for a book that is bound on the left.
#pragma once

#include "publish/print/typesetter.hpp"

namespace ninefold {

inline constexpr print::Points kBleed = print::kInch / 8;

// A cover's colours, all made from the one that the author chose.
struct Colours {
  explicit Colours(print::Colour chosen);

  print::Colour ground;
  print::Colour deep;  // for type on `pale` or on white
  print::Colour pale;
  print::Colour onGround;
  print::Colour accent;  // for type on the ground, too
};

// A paragraph of a cover, at the largest that it should be.
struct Passage {
  std::string words;
  print::Points size;
  print::Colour ink;
  Weight weight = Weight::kRegular;
  double spaceBefore = 0.7;  // in multiples of its size
};

enum class Alignment : std::uint8_t { kCentred, kLeftAndMiddle, kLeftAndTop };

// Whatever is added later lies on top.
class Panel {
 public:
  Panel(const print::Look& look, print::Size size, print::Colour ground);

  print::Size size() const { return page_.size; }

  void fill(print::Box box, print::Colour colour);
  void disc(Point middle, print::Points width, print::Colour colour);
  void picture(const print::SharedImage& image, print::Box box);

  // One under another, all shrunk as far as they must be. Throws Error if that is too far.
  void write(std::vector<Passage> passages, print::Box box, Alignment alignment);

  // A puzzle on a white card with a shadow.
  void card(const Puzzle& puzzle, Point middle, print::Points side, double turn,
            const Colours& colours);

  // Whether its sums and digits would be large enough for the printer.
  bool suitsCard(const Puzzle& puzzle, print::Points side) const;

  print::Page page() && { return std::move(page_); }

 private:
  print::Typesetter type() { return {look_, page_}; }
  print::Page cardOf(const Puzzle& puzzle, print::Points side) const;

  const print::Look& look_;
  print::Page page_;
};

}  // namespace ninefold
