// A picture in black on white, as a list. Print and web pages both render it. The origin is at the
// top left, and lengths may be in any one unit.
#pragma once

#include <cstdint>
#include <string>
#include <vector>

namespace ninefold {

struct Point {
  double x = 0;
  double y = 0;
};

// A square, or the disc inside it, under the segments and text.
struct Tint {
  Point corner;
  double side;
  double share;  // of black
  bool isRound = false;
};

// A line. Its ends are square and project by half its width, so that two make a clean corner.
struct Segment {
  Point from;
  Point to;
  double width;
  int gaps = 0;  // of a dashed line, whose ends are half a dash so that corners are solid
};

// The solid segments that make it up.
std::vector<Segment> dashesOf(const Segment& segment);

// A line with round ends and corners, or with one point a disc. It hides what lies under it.
struct Trail {
  std::vector<Point> points;
  double width;
  double share = 1;        // of black
  std::string_view hue{};  // on a screen, in place of that, as CSS writes it
};

enum class Weight : std::uint8_t { kRegular, kBold };

// Which point of a text is given: either end of its baseline, or its middle.
enum class Anchor : std::uint8_t { kStart, kEnd, kCentre };

struct Text {
  Point at;
  double size;
  Weight weight;
  std::string words;
  Anchor anchor = Anchor::kStart;
};

struct Drawing {
  std::vector<Tint> tints{};
  std::vector<Trail> underlays{};  // over the tints; on a screen, what is under them shows through
  std::vector<Segment> segments{};
  std::vector<Trail> trails{};  // over the segments
  std::vector<Text> texts{};
};

// The elements to put inside an <svg>. The page's own font is used.
std::string svgElementsOf(const Drawing& drawing);

}  // namespace ninefold
