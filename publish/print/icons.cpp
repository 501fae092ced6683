#include "publish/print/icons.hpp"

#include <array>
#include <cmath>
#include <numbers>

namespace ninefold::print {
namespace {

Polygon cutOut(Polygon polygon) { return {std::move(polygon.corners), 0}; }

Polygon box(double left, double top, double right, double bottom) {
  return {{{left, top}, {right, top}, {right, bottom}, {left, bottom}}};
}

// Its corners lie by turns on an outer and an inner circle, from the top.
Polygon star(Point middle, int points, double outer, double inner) {
  Polygon polygon;
  for (int corner = 0; corner < 2 * points; ++corner) {
    const double angle = std::numbers::pi * corner / points;
    const double reach = corner % 2 == 0 ? outer : inner;
    polygon.corners.push_back(
        {middle.x + reach * std::sin(angle), middle.y - reach * std::cos(angle)});
  }
  return polygon;
}

Polygon oval(Point middle, double across, double down) {
  Polygon polygon = star({}, 24, 1, 1);
  for (Point& corner : polygon.corners)
    corner = {middle.x + across * corner.x, middle.y + down * corner.y};
  return polygon;
}

Polygon disc(double x, double y, double radius) { return oval({x, y}, radius, radius); }

// The outer arc, and then back along a flatter one.
Polygon crescent() {
  Polygon polygon;
  for (const double width : {62.0, -28.0}) {
    for (int step = 0; step < 24; ++step) {
      const double angle = std::numbers::pi * step / 24;
      polygon.corners.push_back({76 - std::abs(width) * std::sin(angle),
                                 50 - std::copysign(47, width) * std::cos(angle)});
    }
  }
  return polygon;
}

// The first ones are the easiest for a child to draw.
std::array<Icon, 9> shapes() {
  return {Icon{disc(50, 50, 44)},
          Icon{box(10, 10, 90, 90)},
          Icon{{{{50, 8}, {97, 90}, {3, 90}}}},
          starIcon(),
          Icon{disc(29, 34, 25), disc(71, 34, 25), {{{10, 50}, {50, 26}, {90, 50}, {50, 94}}}},
          Icon{box(36, 5, 64, 95), box(5, 36, 95, 64)},
          Icon{{{{50, 0}, {84, 50}, {50, 100}, {16, 50}}}},
          Icon{crescent()},
          Icon{{{{50, 3}, {92, 50}, {66, 50}, {66, 96}, {34, 96}, {34, 50}, {8, 50}}}}};
}

std::array<Icon, 9> pictures() {
  const Icon sun{star({50, 50}, 10, 50, 27), cutOut(disc(50, 50, 29)), disc(50, 50, 24)};
  const Icon house{{{{50, 4}, {98, 48}, {84, 48}, {84, 94}, {16, 94}, {16, 48}, {2, 48}}},
                   cutOut(box(54, 60, 73, 89)),
                   cutOut(box(26, 56, 43, 73))};
  const Icon fish{oval({40, 50}, 39, 26),
                  {{{66, 50}, {99, 24}, {92, 50}, {99, 76}}},
                  {{{30, 28}, {56, 12}, {58, 32}}},
                  cutOut(disc(20, 44, 5))};
  const Icon tree{{{{50, 0},
                    {76, 32},
                    {64, 32},
                    {86, 58},
                    {70, 58},
                    {94, 84},
                    {6, 84},
                    {30, 58},
                    {14, 58},
                    {36, 32},
                    {24, 32}}},
                  box(42, 80, 58, 100)};
  const Icon boat{{{{2, 72}, {98, 72}, {80, 95}, {20, 95}}},
                  {{{48, 2}, {90, 66}, {48, 66}}},
                  {{{42, 18}, {42, 66}, {12, 66}}}};
  const Icon car{box(2, 48, 98, 74),
                 {{{14, 50}, {28, 22}, {68, 22}, {84, 50}}},
                 cutOut({{{26, 47}, {34, 30}, {45, 30}, {45, 47}}}),
                 cutOut({{{52, 47}, {52, 30}, {63, 30}, {73, 47}}}),
                 cutOut(disc(26, 75, 15)),
                 cutOut(disc(74, 75, 15)),
                 disc(26, 75, 11),
                 disc(74, 75, 11)};
  const Icon apple{oval({35, 60}, 27, 35),
                   oval({65, 60}, 27, 35),
                   box(46, 8, 52, 34),
                   {{{53, 20}, {62, 5}, {80, 2}, {72, 17}}}};
  const Icon key{disc(24, 50, 24), cutOut(disc(24, 50, 10)), box(44, 43, 99, 57),
                 box(69, 55, 79, 74), box(87, 55, 97, 78)};
  const Icon cat{oval({50, 58}, 43, 36),          {{{10, 48}, {12, 4}, {42, 26}}},
                 {{{90, 48}, {88, 4}, {58, 26}}}, cutOut(oval({33, 52}, 6, 9)),
                 cutOut(oval({67, 52}, 6, 9)),    cutOut({{{43, 67}, {57, 67}, {50, 76}}})};
  return {sun, house, fish, tree, boat, car, apple, key, cat};
}

}  // namespace

Icon starIcon() { return {star({50, 55}, 5, 52, 22)}; }

std::span<const Icon> iconsNamed(std::string_view name) {
  static const std::array kShapes = shapes();
  static const std::array kPictures = pictures();
  if (name == "shapes") return kShapes;
  return name == "pictures" ? kPictures : std::span<const Icon>();
}

void addIcon(const Icon& icon, Point middle, Points side, double shareOfInk, Page& page) {
  for (Polygon polygon : icon) {
    for (Point& corner : polygon.corners)
      corner = {middle.x + side * (corner.x - 50) / 100, middle.y + side * (corner.y - 50) / 100};
    polygon.share *= shareOfInk;
    page.polygons.push_back(std::move(polygon));
  }
}

}  // namespace ninefold::print
