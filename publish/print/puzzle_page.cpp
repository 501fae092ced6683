#include "publish/print/puzzle_page.hpp"

#include <cmath>

#include "publish/print/arrangement.hpp"
#include "support/text.hpp"

namespace ninefold::print {
namespace {

// One press draws the whole page, and it has one credit.
Look onPage(Look own, const Look& page) {
  own.font = page.font;
  own.credit.clear();
  own.logo.reset();
  return own;
}

std::optional<Page> tryToCompose(const PuzzlePage& contents, Size size, const Look& look) {
  const Points typeSize = std::clamp(std::sqrt(size.width * size.height) / 90, 7.0, 14.0);
  Page page{{}, size};
  Typesetter type(look, page);
  const Measure head{{0, 2.1 * typeSize}, size.width, 1.1 * typeSize};
  type.caption({"", contents.date}, head);
  const Points dateWidth =
      head.size * (look.press().measure(contents.date, Weight::kRegular).advance + 1);
  type.caption({contents.title, "", Weight::kBold},
               {head.start, std::max(size.width - dateWidth, size.width / 4), 2.2 * typeSize});
  type.rule({kThinnestLine, 2.9 * typeSize}, size.width - 2 * kThinnestLine);
  Page foot{{}, {size.width, 0}};
  addCredit(foot, 0.85 * typeSize, look);

  std::vector<std::function<Page(Points)>> artworks;
  std::vector<Block> blocks;
  for (const auto* features : {&contents.puzzles, &contents.solutions}) {
    const bool isSolution = features == &contents.solutions;
    for (const Feature& feature : *features) {
      const auto& draw =
          artworks.emplace_back([&, isSolution, own = onPage(feature.look, look)](Points width) {
            return isSolution ? smallSolution(feature.item, width, 0.85 * typeSize, own)
                              : puzzleArtwork(feature.item, nullptr,
                                              {.width = width, .typeSize = typeSize}, own);
          });
      const Layout& layout = *feature.item.puzzle.layout;
      const Points least = isSolution ? leastWidthOfSolution(layout) : leastWidthOf(layout);
      // A narrower one is of no use, and its words might not fit at all.
      blocks.push_back({least,
                        [draw, least](Points width) {
                          return draw(std::max(width, least)).size.height +
                                 std::min(0.0, width - least);
                        },
                        isSolution});
    }
  }
  const Points top = 4 * typeSize;
  const auto [boxes, scale] = arrange(
      blocks, {{0, top}, {size.width, size.height - top - foot.size.height}}, 1.5 * typeSize);
  if (scale < 1) return std::nullopt;
  for (std::size_t at = 0; at < boxes.size(); ++at)
    type.inset(artworks[at](boxes[at].size.width), boxes[at].corner);
  const Point corner{0, size.height - foot.size.height};
  type.inset(std::move(foot), corner);
  return page;
}

}  // namespace

Page compose(const PuzzlePage& contents, const Look& look) {
  if (std::max(contents.puzzles.size(), contents.solutions.size()) > kMostPuzzlesPerPage)
    throw Error(fmt::format("a page holds up to {} puzzles", kMostPuzzlesPerPage));
  if (std::optional<Page> page = tryToCompose(contents, contents.size, look))
    return *std::move(page);
  for (double growth = 1.05;; growth *= 1.05) {
    const auto grown = [&](Points length) {
      return 5 * std::ceil(growth * length / kMillimetre / 5);
    };
    const double width = grown(contents.size.width);
    const double height = grown(contents.size.height);
    if (tryToCompose(contents, {width * kMillimetre, height * kMillimetre}, look))
      throw Error(fmt::format("the page is too small for {} and {} to be legible; {}x{}mm would do",
                              counted(std::ssize(contents.puzzles), "puzzle"),
                              counted(std::ssize(contents.solutions), "solution"), width, height));
  }
}

}  // namespace ninefold::print
