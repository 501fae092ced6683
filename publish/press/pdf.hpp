// Its source is compiled as C++17, because clang cannot compile qpdf 11's headers as C++20.
#pragma once

#include <string>
#include <vector>

#include "publish/print/page.hpp"

namespace ninefold::print {

struct PdfDetails : Imprint {
  struct OfPage {
    std::string bookmark;
    Points bleed;
    const Insert* insert;
    std::size_t pageOfInsert;
  };

  std::string languageTag;
  std::vector<OfPage> pages{};
};

// Cairo's PDF is in RGB, which a press would separate as it pleased. This chooses the inks, and
// adds what a printer and a reader look for.
std::string finishedPdf(const std::string& file, const PdfDetails& details);

// Throws Error if it is damaged, or cannot be printed in black alone.
Insert insertOf(const std::string& file);

}  // namespace ninefold::print
