// What print-on-demand services accept. docs/books.md gives the sources.
#pragma once

#include "publish/print/page.hpp"
#include "support/range.hpp"

namespace ninefold {

enum class Paper : std::uint8_t { kWhite, kCream };
inline constexpr std::array<std::string_view, 2> kPaperNames{"white", "cream"};

inline constexpr std::array<std::string_view, 2> kPrinterNames{"kdp", "ingram"};

struct Printer {
  std::string_view title;
  print::Points smallestType;
  print::Points thinnestLine;
  print::Points leastMargin;
  print::PdfKind pdfKind;
  Range<int> (*pageCounts)(print::Size page, Paper paper);
  Range<print::Points> widths{};
  Range<print::Points> heights{};
  bool takesLastPage = false;  // for a barcode of its own, so that page must be blank
  bool setsSpine = false;      // by a template of its own

  // For a plan that names none. It changes nothing, but warns of what most would refuse.
  static const Printer& usual();

  // Throws Error, with the nearest valid name.
  static const Printer& named(std::string_view name);

  std::vector<std::string> warningsFor(print::Size page, Paper paper, int pageCount) const;
  // In words.
  std::string limitsFor(print::Size page, Paper paper) const;
};

print::Points spineOf(int pageCount, Paper paper);

}  // namespace ninefold
