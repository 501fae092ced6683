#include "cli/file_kinds.hpp"

#include <algorithm>
#include <filesystem>
#include <map>

#include <fmt/format.h>

#include "formats/format.hpp"
#include "publish/print/press.hpp"
#include "support/text.hpp"

namespace ninefold::cli {
namespace {

bool isListed(std::string_view kind, std::string_view list) {
  return std::ranges::count(split(list, ' '), kind) > 0;
}

bool isArtwork(std::string_view kind) {
  return std::ranges::count(print::kArtFormatNames, kind) > 0;
}

constexpr std::string_view kOtherPictures =
    "jpg jpeg gif bmp tif tiff webp ps ai doc docx odt rtf epub pptx";

// How to get a file of this kind, or the nearest thing to it. Empty for a kind that is not known.
std::string sourceOfKind(std::string_view kind) {
  if (isArtwork(kind)) return "ninefold print makes those from puzzles";
  if (isListed(kind, kOtherPictures)) return "ninefold print makes pdf, svg, eps and png";
  if (isListed(kind, "xlsx xls ods numbers tsv"))
    return "for a spreadsheet, write the puzzles to a .csv file";
  if (isListed(kind, "db sqlite sqlite3")) return "ninefold archive add makes an archive";
  if (isListed(kind, "xml yaml yml toml")) return "ninefold convert --help lists the formats";
  if (isListed(kind, "gz bz2 xz zst zip 7z tar")) return "pipe the output to a compressor";
  const auto format = std::ranges::find(allFormats(), kind, &Format::name);
  if (format == allFormats().end()) return "";
  if (format->write == nullptr) return "that format is only read";
  return format->use == Format::Use::kExplanation
             ? "ninefold play and ninefold explain make web pages"
             : "ninefold convert writes puzzles in that format";
}

}  // namespace

std::string kindOfFile(const std::string& path) {
  static const std::map<std::string, std::string> kAliases{
      {"txt", "text"}, {"htm", "html"}, {"ndjson", "jsonl"}, {"cnf", "dimacs"}};
  const std::string extension =
      lowercase(std::filesystem::path(path).extension().string()).erase(0, 1);
  if (kAliases.contains(extension)) return kAliases.at(extension);
  return sourceOfKind(extension).empty() ? "" : extension;
}

void requireKind(const std::string& path, std::span<const std::string_view> written) {
  const std::string kind = kindOfFile(path);
  if (kind.empty() || std::ranges::count(written, kind) > 0) return;
  const std::vector<std::string> names(written.begin(), written.end());
  throw Error(fmt::format("{} would hold {}, not {}; {}", path, listed(names, "or"), kind,
                          sourceOfKind(kind)));
}

bool isForTheEye(const std::string& path) {
  const std::string kind = kindOfFile(path);
  return isArtwork(kind) || isListed(kind, kOtherPictures);
}

}  // namespace ninefold::cli
