#include "publish/book/cover_designs.hpp"

#include <set>

#include "formats/drawing/grid_drawing.hpp"

namespace ninefold {
namespace {

using print::Box;
using print::Colour;
using print::Points;

constexpr int kAcross = 6;  // tiles of a mosaic

// Places are shares of the trimmed front.
class Designer {
 public:
  Designer(const BookPlan& plan, std::span<const print::Item> items, const print::Look& look)
      : plan_(plan), items_(items), look_(look) {}

  // One puzzle on a card, with the title above it.
  print::Page card() {
    Panel panel(look_, sheet_, colours_.ground);
    const Points side = std::min(0.68 * trim_.width, 0.45 * trim_.height);
    const Point middle = at(0.5, 0.61);
    if (plan_.cover.image) {
      panel.picture(plan_.cover.image, band(0.37, 0.86));
    } else {
      const std::vector<Puzzle> puzzles = puzzlesForCards(items_, panel, side);
      panel.card(puzzles.back(), middle, side, 5, colours_);
      panel.card(puzzles.front(), middle, side, -4, colours_);
    }
    addBadge(panel, {middle.x + 0.46 * side, middle.y + 0.38 * side});
    panel.write(titles(colours_.onGround, colours_.accent), textBox(0.05, 0.34),
                Alignment::kCentred);
    panel.write({author(colours_.onGround)}, textBox(0.885, 0.96), Alignment::kCentred);
    return std::move(panel).page();
  }

  // A corner of a solution as large tiles, with the title below it.
  print::Page mosaic() {
    Panel panel(look_, sheet_, print::kWhite.towards(colours_.pale, 0.6));
    const Box art = band(0, 0.54);
    plan_.cover.image ? panel.picture(plan_.cover.image, art) : addTiles(panel, art);
    panel.write(titles(colours_.deep, colours_.deep), textBox(0.57, 0.86),
                Alignment::kLeftAndMiddle);
    panel.fill(band(0.885, 1), colours_.ground);
    panel.write({author(colours_.onGround)}, textBox(0.9, 0.965), Alignment::kLeftAndMiddle);
    addBadge(panel, {trim_.width - tilePitch(), art.size.height - tilePitch()});
    return std::move(panel).page();
  }

  // Three puzzles held like a hand of cards, between two bands.
  print::Page fan() {
    Panel panel(look_, sheet_, colours_.pale);
    panel.fill(band(0, 0.4), colours_.ground);
    if (plan_.cover.image) {
      panel.picture(plan_.cover.image, band(0.4, 0.885));
    } else {
      const Points side = std::min(0.46 * trim_.width, 0.31 * trim_.height);
      const std::vector<Puzzle> puzzles = puzzlesForCards(items_, panel, side);
      panel.card(puzzles[1 % puzzles.size()], at(0.31, 0.595), side, -12, colours_);
      panel.card(puzzles.back(), at(0.69, 0.595), side, 12, colours_);
      panel.card(puzzles.front(), at(0.5, 0.68), side, 0, colours_);
    }
    panel.fill(band(0.4, 0.408), colours_.accent);
    panel.fill(band(0.885, 1), colours_.ground);
    panel.write(titles(colours_.onGround, colours_.accent), textBox(0.05, 0.37),
                Alignment::kCentred);
    panel.write({author(colours_.onGround)}, textBox(0.9, 0.965), Alignment::kCentred);
    addBadge(panel, at(0.82, 0.79));
    return std::move(panel).page();
  }

 private:
  Point at(double across, double down) const {
    return {across * trim_.width, kBleed + down * trim_.height};
  }

  // From side to side, and into the bleed where it reaches an edge.
  Box band(double top, double bottom) const {
    const Points from = top == 0 ? 0 : at(0, top).y;
    return {{0, from}, {sheet_.width, (bottom == 1 ? sheet_.height : at(0, bottom).y) - from}};
  }

  Box textBox(double top, double bottom) const {
    return {at(0.08, top), {0.84 * trim_.width, (bottom - top) * trim_.height}};
  }

  std::vector<Passage> titles(Colour ink, Colour lesserInk) const {
    return {{plan_.style.title, 0.17 * trim_.width, ink, Weight::kBold},
            {plan_.subtitle, 0.05 * trim_.width, lesserInk, Weight::kRegular, 0.4}};
  }

  Passage author(Colour ink) const {
    return {plan_.author, 0.044 * trim_.width, ink, Weight::kBold};
  }

  void addBadge(Panel& panel, Point middle) const {
    const Points width = std::max(0.24 * std::min(trim_.width, trim_.height), 80.0);
    middle.x = std::min(middle.x, trim_.width - width / 2 - kBleed);
    panel.disc(middle, width + 5, colours_.ground);
    panel.disc(middle, width, colours_.accent);
    std::vector<Passage> words{{look_.language.say("puzzles", {{"count", std::ssize(items_)}}),
                                0.22 * width, colours_.ground, Weight::kBold}};
    if (plan_.look.isLargePrint)
      words.push_back(
          {look_.language.say("large_print"), 0.13 * width, colours_.ground, Weight::kBold, 0.1});
    panel.write(words,
                {{middle.x - 0.38 * width, middle.y - 0.33 * width}, {0.76 * width, 0.66 * width}},
                Alignment::kCentred);
  }

  Points tilePitch() const { return trim_.width / kAcross; }

  // A tile's colour, and that of its digit if it has one.
  struct Tone {
    Colour face;
    std::optional<Colour> ink{};
  };

  Tone toneOf(int row, int column, Random& random) const {
    const std::array tones{Tone{colours_.ground, colours_.onGround},
                           Tone{colours_.ground.towards(print::kWhite, 0.25)},
                           Tone{colours_.deep.towards(print::kBlack, 0.25), print::kWhite},
                           Tone{colours_.ground.towards(print::kWhite, 0.6)}};
    const Tone drawn = tones.at(random.below(tones.size()));
    return (row + 2 * column) % 7 == 6 ? Tone{colours_.accent, colours_.ground} : drawn;
  }

  // The top row runs off the page.
  void addTiles(Panel& panel, Box box) const {
    const print::Item& item = items_.front();
    const Layout& layout = *item.puzzle.layout;
    const Place corner = layout.footprint().grids().front();
    const Points pitch = tilePitch();
    const Points gap = 0.04 * pitch;
    const GridStyle style{.pitch = pitch, .heavy = 0, .thin = 0, .symbols = look_.symbols};
    Random random(hashOf(item.solution.text()));
    for (int row = 0; row * pitch < box.size.height; ++row) {
      const Points top = box.size.height - (row + 1) * pitch + gap;
      for (int column = 0; column < kAcross; ++column) {
        const Points left = column == 0 ? 0 : column * pitch + gap / 2;
        const Points right = column + 1 == kAcross ? sheet_.width : (column + 1) * pitch - gap / 2;
        const auto [face, ink] = toneOf(row, column, random);
        panel.fill({{left, top}, {right - left, pitch - gap}}, face);
        const bool isUnderBadge = row < 2 && column >= kAcross - 2;
        const bool isNearTrim = top < kBleed + gap;
        if (!ink || isUnderBadge || isNearTrim) continue;
        const Digit digit = item.solution[layout.cellAt(corner.row + row % layout.size(),
                                                        corner.column + column % layout.size())];
        panel.write({{symbolFor(digit, layout, style), 0.6 * pitch, *ink, Weight::kBold}},
                    {{column * pitch, top}, {pitch, pitch - gap}}, Alignment::kCentred);
      }
    }
  }

  const BookPlan& plan_;
  std::span<const print::Item> items_;
  const print::Look& look_;
  Colours colours_{plan_.cover.colour};
  print::Size trim_ = plan_.style.page;
  print::Size sheet_{trim_.width + kBleed, trim_.height + 2 * kBleed};
};

}  // namespace

std::vector<Puzzle> puzzlesForCards(std::span<const print::Item> items, const Panel& panel,
                                    Points side) {
  constexpr std::size_t kMostCards = 3;
  std::vector<const print::Item*> chosen;
  std::set<std::string> kinds;
  for (const print::Item& item : items) {
    if (chosen.size() < kMostCards && kinds.insert(item.kind).second &&
        panel.suitsCard(item.puzzle, side))
      chosen.push_back(&item);
  }
  if (chosen.empty()) chosen.push_back(&items.front());
  for (const print::Item& item : items) {
    if (chosen.size() < kMostCards && item.kind == chosen.front()->kind && &item != chosen.front())
      chosen.push_back(&item);
  }
  std::vector<Puzzle> puzzles;
  for (const print::Item* item : chosen) puzzles.push_back(item->puzzle);
  return puzzles;
}

print::Page frontCover(const BookPlan& plan, std::span<const print::Item> items,
                       const print::Look& look) {
  // In the order of CoverDesign.
  constexpr std::array kDesigns{&Designer::card, &Designer::mosaic, &Designer::fan};
  return (Designer(plan, items, look).*kDesigns.at(indexOf(plan.cover.design)))();
}

}  // namespace ninefold
