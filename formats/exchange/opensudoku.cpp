#include <algorithm>
#include <array>

#include <fmt/format.h>
#include <pugixml.hpp>

#include "formats/cell_text.hpp"
#include "formats/exchange/exchange.hpp"
#include "formats/notation.hpp"
#include "support/html.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kLargestXml = std::size_t{16} << 20U;
constexpr std::ptrdiff_t kMostTags = 250'000;
constexpr int kDeepestXml = 64;
constexpr std::array kGameAttributes{"title", "date", "level", "label"};
// Every game gets a copy of what its collection says of itself.
constexpr std::size_t kMostInheritedBytes = 600;

// A game that has been played starts with "version: N". Then each cell has its value, one or two
// kinds of note, and whether the player may change it, with a bar after each.
std::string givensOf(std::string_view data) {
  if (!data.starts_with("version:")) return std::string(data);
  data.remove_prefix(std::min(
      data.find_first_of("0123456789", data.find_first_of(" \n", data.find_first_of("0123456789"))),
      data.size()));
  const std::vector<std::string_view> fields = split(data, '|');
  const std::size_t perCell =
      std::max<std::size_t>((fields.size() + 1) / Notation().cellCount(), 3);
  std::string givens;
  for (std::size_t at = 0; at + perCell <= fields.size(); at += perCell)
    givens += fields[at + perCell - 1] == "0" ? fields[at] : "0";
  return givens;
}

class OpenSudokuParser : public Parser {
 public:
  void feed(Line line, Entries& /*out*/) override {
    if (lineStarts_.empty()) firstLine_ = line.number;
    lineStarts_.push_back(std::ssize(text_));
    text_.append(line.text).push_back('\n');
    tags_ += std::ranges::count(line.text, '<');
    if (text_.size() > kLargestXml || tags_ > kMostTags) {
      throw LimitError(line.number, fmt::format("the XML is past the limit of {} MiB or {} tags",
                                                kLargestXml >> 20U, kMostTags));
    }
  }

  // The games before any damage are still there to be read.
  void finish(Entries& out) override {
    pugi::xml_document document;
    const pugi::xml_parse_result result =
        document.load_buffer(text_.data(), text_.size(), pugi::parse_default, pugi::encoding_utf8);
    for (const pugi::xml_node root : document.children()) collect(root, {}, 1, out);
    if (!result)
      out.push_back(Entry::invalid(lineAt(result.offset),
                                   fmt::format("not valid XML: {}", result.description())));
  }

 private:
  void collect(pugi::xml_node node, Metadata inherited, int depth, Entries& out) const {
    const std::int64_t line = lineAt(node.offset_debug());
    if (depth > kDeepestXml)
      throw LimitError(line,
                       fmt::format("the XML is nested deeper than the limit of {}", kDeepestXml));
    const std::string_view tag = node.name();
    if (tag == "game") {
      Entry entry = Notation().parse(givensOf(trimmed(node.attribute("data").value())), line);
      for (const char* name : kGameAttributes) {
        if (const pugi::xml_attribute own = node.attribute(name)) entry.addField(name, own.value());
      }
      for (const auto& [name, value] : inherited) entry.addField(name, value);
      out.push_back(std::move(entry));
      return;
    }
    if (tag == "folder") inherit("folder", node.attribute("name").value(), inherited);
    for (const char* name :
         {"name", "author", "description", "comment", "created", "source", "level", "sourceURL"}) {
      inherit(name, node.child_value(name), inherited);
    }
    for (const pugi::xml_node child : node.children()) collect(child, inherited, depth + 1, out);
  }

  static void inherit(std::string_view name, std::string_view value, Metadata& inherited) {
    std::size_t bytes = value.size();
    for (const Field& field : inherited) bytes += field.value.size() + 40;
    if (!trimmed(value).empty() && bytes <= kMostInheritedBytes)
      inherited.push_back({std::string(name), std::string(trimmed(value))});
  }

  std::int64_t lineAt(std::ptrdiff_t offset) const {
    return firstLine_ +
           std::max<std::ptrdiff_t>(
               std::ranges::upper_bound(lineStarts_, offset) - lineStarts_.begin() - 1, 0);
  }

  std::string text_;
  std::vector<std::ptrdiff_t> lineStarts_;
  std::int64_t firstLine_ = 1;
  std::ptrdiff_t tags_ = 0;
};

}  // namespace

std::unique_ptr<Parser> startOpenSudoku(std::string_view line, const Notation& /*notation*/) {
  const bool opensXml =
      trimmed(line).starts_with("<?xml") || trimmed(line).starts_with("<opensudoku");
  return opensXml ? std::make_unique<OpenSudokuParser>() : nullptr;
}

std::string openSudokuGame(const Puzzle& puzzle, const Metadata& metadata) {
  std::string game = fmt::format("  <game data=\"{}\"", withZeros(puzzle.clues));
  for (const char* name : kGameAttributes) {
    if (const std::string value = valueOf(metadata, name); !value.empty())
      game += fmt::format(" {}=\"{}\"", name, escapedMarkup(value));
  }
  return game + "/>\n";
}

}  // namespace ninefold
