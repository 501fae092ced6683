// What the commands that make a PDF share.
#pragma once

#include <optional>

#include "cli/options.hpp"
#include "publish/print/legibility.hpp"

namespace ninefold::cli {

inline constexpr Option kPageOption{
    "page", "SIZE", "a4 (default for PDF), b5, letter, or WxH with its unit, as 6x9in"};
inline constexpr Option kMarginsOption{"margins", "LENGTH[,...]",
                                       "one length, or the top, outside, bottom and inside"};
inline constexpr Option kLargePrintOption{"large-print", "", "heavier, larger digits and words"};
inline constexpr Option kFontOption{"font", "NAME|FILE", "(default: Liberation Sans)"};
inline constexpr Option kCreditOption{"credit", "TEXT", "a line under the puzzle"};
inline constexpr Option kLogoOption{"logo", "IMAGE", "a PNG or a JPEG, printed in grey"};
inline constexpr Option kRecordsOption{"records", "FILE", "also write the puzzles' records here"};

// From --language, --font, --large-print, --credit and --logo.
print::Look lookOf(const Arguments& arguments);

// Throws Error unless the path could be that of a PDF.
void requirePdf(const std::string& path, std::string_view option);

// The file of --records, if there is one. It is opened at once, so that a wrong name costs no work.
class RecordsFile {
 public:
  explicit RecordsFile(const Arguments& arguments);
  void write(const std::vector<std::vector<Record>>& groups);

 private:
  std::optional<Output> output_;
  const Format* format_ = nullptr;
};

void logWarnings(const print::Volume& volume, const print::Look& look);

}  // namespace ninefold::cli
