// Its source is compiled as C++17, because clang cannot compile qpdf 11's headers as C++20.
#pragma once

#include <map>
#include <string>
#include <vector>

namespace ninefold::print {

struct PdfDetails {
  std::map<std::string, std::string> information;  // by key, such as "/Title"; in UTF-8
  std::string languageTag;
  std::vector<std::string> bookmarks;  // one for each page; empty for none
};

// Cairo's PDF is in RGB, which a press would separate onto four plates. This moves it to the black
// plate, and adds what a printer and a reader look for.
std::string finishedPdf(const std::string& file, const PdfDetails& details);

}  // namespace ninefold::print
