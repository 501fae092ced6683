#include "publish/book/printer.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold {
namespace {

using print::kInch;

Range<int> kdpPageCounts(print::Size page, Paper paper) {
  const bool isCream = paper == Paper::kCream;
  constexpr int kFewest = 24;
  if (page.width > 8.4 * kInch) return {kFewest, isCream ? 550 : 590};
  if (page.height > 11.5 * kInch) return {kFewest, isCream ? 730 : 780};
  if (page.width > 8.2 * kInch) return {kFewest, isCream ? 750 : 800};
  return {kFewest, isCream ? 776 : 828};
}

Range<int> ingramPageCounts(print::Size /*page*/, Paper paper) {
  return {18, paper == Paper::kCream ? 1050 : 1200};
}

}  // namespace

const Printer& Printer::usual() {
  static const Printer kUsual{"a print-on-demand service", 0,
                              print::kThinnestLine,        kInch / 4,
                              print::PdfKind::kPlain,      kdpPageCounts};
  return kUsual;
}

const Printer& Printer::named(std::string_view name) {
  static const std::array kPrinters{Printer{"KDP",
                                            7,
                                            0.75,
                                            kInch / 4,
                                            print::PdfKind::kBare,
                                            kdpPageCounts,
                                            {4 * kInch, 8.5 * kInch},
                                            {6 * kInch, 11.7 * kInch}},
                                    Printer{"IngramSpark",
                                            0,
                                            print::kThinnestLine,
                                            kInch / 2,
                                            print::PdfKind::kPdfX,
                                            ingramPageCounts,
                                            {},
                                            {},
                                            true,
                                            true}};
  return kPrinters.at(choiceNamed<std::size_t>("printer", lowercase(name), kPrinterNames));
}

std::vector<std::string> Printer::warningsFor(print::Size page, Paper paper, int pageCount) const {
  std::vector<std::string> warnings;
  if (widths.excess(page.width) != 0 || heights.excess(page.height) != 0)
    warnings.push_back(fmt::format(
        "{} prints pages from {:g}x{:g}in to {:g}x{:g}in; change \"page\"", title,
        widths.least / kInch, heights.least / kInch, widths.most / kInch, heights.most / kInch));
  const Range<int> counts = pageCounts(page, paper);
  if (const int excess = counts.excess(pageCount); excess != 0)
    warnings.push_back(fmt::format(
        "the book has {} pages, and {} binds {} to {} of this size on {} paper; {}", pageCount,
        title, counts.least, counts.most, kPaperNames.at(static_cast<std::size_t>(paper)),
        excess < 0 ? fmt::format("add puzzles to fill {} more", -excess)
                   : fmt::format("save {} with fewer puzzles, or more on a page", excess)));
  return warnings;
}

std::string Printer::limitsFor(print::Size page, Paper paper) const {
  const Range<int> counts = pageCounts(page, paper);
  return fmt::format(
      "{} binds {} to {} pages of this size on {} paper, with margins of at least {:g} in{}", title,
      counts.least, counts.most, kPaperNames.at(static_cast<std::size_t>(paper)),
      leastMargin / kInch,
      smallestType > 0 ? fmt::format(" and type of at least {:g} pt", smallestType) : "");
}

print::Points spineOf(int pageCount, Paper paper) {
  return pageCount * (paper == Paper::kCream ? 0.0025 : 0.002252) * kInch;
}

}  // namespace ninefold
