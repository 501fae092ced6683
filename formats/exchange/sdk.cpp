#include "formats/exchange/sdk.hpp"

#include <algorithm>
#include <array>

#include <fmt/format.h>

#include "formats/exchange/exchange.hpp"
#include "formats/notation.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kCellsInRow = 9;

constexpr std::array<std::pair<char, std::string_view>, 7> kSdkHeaders{{{'A', "author"},
                                                                        {'D', "title"},
                                                                        {'C', "comment"},
                                                                        {'B', "date"},
                                                                        {'S', "source"},
                                                                        {'L', "level"},
                                                                        {'U', "url"}}};

bool isLower(char symbol) { return upperCase(symbol) != symbol; }

// The field that a comment's first letter stands for. Empty if there is none.
std::string_view headerNameOf(std::string_view comment) {
  for (const auto& [letter, name] : kSdkHeaders) {
    if (letter == upperCase(comment[1])) return name;
  }
  return "";
}

// "#Sunday" and "#DAILY" are words, where "#DA puzzle" and "#B2027-03-08" can only be headers.
bool isPlainlyHeader(std::string_view comment) {
  const std::string_view word = comment.substr(1, comment.find(' ') - 1);
  const bool isInCapitals = word.size() > 3 && std::ranges::all_of(word, [](char symbol) {
                              return symbol >= 'A' && symbol <= 'Z';
                            });
  return !headerNameOf(comment).empty() &&
         (!isLower(comment[2]) || comment.starts_with("#Uhttp")) && !isInCapitals;
}

}  // namespace

Metadata fieldsOfComments(std::span<const std::string> comments) {
  const auto saysAnything = [](const std::string& comment) {
    return comment.size() > 2 && comment[0] == '#' && comment[1] != ' ' && comment[1] != '#';
  };
  const bool areHeaders = std::ranges::any_of(
      comments, [&](const std::string& one) { return saysAnything(one) && isPlainlyHeader(one); });
  Metadata fields;
  for (const std::string& comment : comments) {
    if (!saysAnything(comment)) continue;
    const std::size_t colon = comment.find(": ");
    if (colon < comment.find(' ') && isLower(comment[2])) {
      fields.push_back({lowercase(comment.substr(1, colon - 1)),
                        std::string(trimmed(comment.substr(colon + 1)))});
    } else if (areHeaders && !headerNameOf(comment).empty()) {
      fields.push_back(
          {std::string(headerNameOf(comment)), std::string(trimmed(comment.substr(2)))});
    } else if (!areHeaders) {
      fields.push_back({"comment", comment.substr(1)});
    }
  }
  return fields;
}

bool SdkSections::skips(std::string_view line) {
  if (isOutside_ && (line.starts_with('#') || (trimmed(line).empty() && skipped_ >= kCellsInRow)))
    *this = {};
  skipped_ += isOutside_ && !trimmed(line).empty() ? 1U : 0U;
  return isOutside_;
}

bool SdkSections::opens(std::string_view line) {
  line = trimmed(line);
  if (!line.starts_with('[') || !line.ends_with(']')) return false;
  const std::string name = lowercase(line.substr(1, line.size() - 2));
  const bool isKnown =
      name == "puzzle" || name == "state" || name == "pencilmarks" || name == "colours";
  if (!isKnown && (!hasSections_ || std::ranges::count_if(name, isDigitOrBlank) > 2)) return false;
  hasSections_ = true;
  skipped_ = 0;
  isOutside_ = name != "puzzle";
  return true;
}

std::string sdkText(const Puzzle& puzzle, const Metadata& metadata) {
  std::string text;
  for (const auto& [letter, name] : kSdkHeaders) {
    if (const std::string value = valueOf(metadata, name); !value.empty())
      text += fmt::format("#{}{}{}\n", letter,
                          isPlainlyHeader(std::string{'#', letter} + value) ? "" : " ",
                          withoutControls(value));
  }
  const std::string cells = puzzle.clues.text();
  for (std::size_t start = 0; start < cells.size(); start += kCellsInRow)
    text += cells.substr(start, kCellsInRow) + "\n";
  return text;
}

std::string simpleSudokuText(const Puzzle& puzzle, const Metadata& /*metadata*/) {
  const std::string cells = puzzle.clues.text();
  std::string text;
  for (std::size_t start = 0; start < cells.size(); start += 3) {
    if (start > 0 && start % (3 * kCellsInRow) == 0) text += "-----------\n";
    text += cells.substr(start, 3) + (start % kCellsInRow == 6 ? "\n" : "|");
  }
  return text;
}

}  // namespace ninefold
