#include "publish/print/pages.hpp"

#include <algorithm>
#include <cmath>
#include <tuple>

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold::print {

namespace {

// Print-on-demand services ask for an inside margin of 3/8 inch, and 1/8 more past each of these
// numbers of pages. Ours starts wider, and grows at the same points.
int thicknessOf(int pageCount) {
  return static_cast<int>(std::ranges::count_if(std::array{150, 300, 500, 700},
                                                [&](int pages) { return pageCount > pages; }));
}

Points leastInsideMargin(int pageCount) { return (3 + thicknessOf(pageCount)) * kInch / 8; }

Margins marginsFor(const PageStyle& style, int pageCount) {
  const Points usual = std::max(
      {0.075 * std::min(style.page.width, style.page.height), 7 * kMillimetre, style.leastMargin});
  Margins margins = style.margins.value_or(Margins{usual, usual, usual});
  const Points forBinding = 0.55 * usual + thicknessOf(pageCount) * kInch / 10;
  if (!margins.inside)
    margins.inside = std::max(margins.outside + forBinding, leastInsideMargin(pageCount));
  return margins;
}

}  // namespace

PageLayout::PageLayout(const PageStyle& style, const Look& look, int pageCount)
    : style_(style),
      look_(look),
      pageCount_(pageCount),
      margins_(marginsFor(style, pageCount)),
      typeSize_(look.isLargePrint ? kLargePrintText
                                  : std::clamp(style.page.width / 46, 8.0, 24.0)) {}

Box PageLayout::areaOf(int number) const {
  const Points inside = margins_.inside.value_or(0);
  return {{number % 2 == 1 ? inside : margins_.outside, margins_.top},
          {style_.page.width - inside - margins_.outside,
           style_.page.height - margins_.top - margins_.bottom}};
}

void PageLayout::addPageNumber(Typesetter& type, int number) const {
  const auto [corner, size] = areaOf(number);
  const std::string digits = std::to_string(number);
  type.caption(number % 2 == 1 ? Caption{"", digits} : Caption{digits},
               {{corner.x, corner.y + size.height - 0.25 * typeSize_}, size.width, typeSize_});
}

// The heading is at the outer edge, where a reader who thumbs through will see it.
void PageLayout::addRunningHead(Typesetter& type, const std::string& heading, int number) const {
  const auto [corner, size] = areaOf(number);
  const Measure measure{{corner.x, corner.y + 1.1 * typeSize_}, size.width, 1.15 * typeSize_};
  const Points smallest = std::max(look_.leastType(), 0.9 * typeSize_);
  const std::string outer = type.shortened(heading, Weight::kBold, {{}, size.width, smallest});
  const Points spare =
      size.width - smallest * (1.1 + look_.press().measure(outer, Weight::kBold).advance);
  const std::string inner = type.shortened(style_.title, Weight::kRegular, {{}, spare, smallest});
  type.caption(number % 2 == 1 ? Caption{inner, outer, Weight::kRegular, Weight::kBold}
                               : Caption{outer, inner, Weight::kBold},
               measure);
  type.rule({corner.x, corner.y + 1.7 * typeSize_}, size.width);
}

std::vector<std::string> PageLayout::marginWarnings() const {
  const Points inside = std::max(leastInsideMargin(pageCount_), style_.leastMargin);
  std::vector<std::string> warnings;
  for (const auto& [side, margin, least] : {std::tuple("top", margins_.top, style_.leastMargin),
                                            {"outside", margins_.outside, style_.leastMargin},
                                            {"bottom", margins_.bottom, style_.leastMargin},
                                            {"inside", margins_.inside.value_or(0), inside}}) {
    if (margin < least - 0.1)
      warnings.push_back(fmt::format(
          "the {} margin is {:.1f} mm; at {}, a printer asks for {} in ({:.1f} mm) or more", side,
          margin / kMillimetre, counted(pageCount_, "page"), least / kInch,
          std::ceil(10 * least / kMillimetre) / 10));
  }
  return warnings;
}

}  // namespace ninefold::print
