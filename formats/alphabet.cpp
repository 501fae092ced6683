#include "formats/alphabet.hpp"

#include <algorithm>
#include <set>
#include <utility>

#include <fmt/format.h>

#include "common/layout.hpp"
#include "support/range.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::string_view kSymbolsInOrder = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

}  // namespace

std::string_view standardAlphabet(std::size_t size) { return kSymbolsInOrder.substr(1, size); }

std::string parseAlphabet(std::string_view text) {
  const auto numbers = parseRange<std::size_t>(text);
  if (numbers && numbers->least <= 1 && numbers->most > 9 &&
      numbers->most - numbers->least < kLargestSize)
    return std::string(kSymbolsInOrder.substr(numbers->least, numbers->most - numbers->least + 1));

  std::string alphabet;
  bool isSound = true;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const bool isRange = text.substr(at + 1).starts_with('-') && at + 2 < text.size();
    const std::size_t first = kSymbolsInOrder.find(upperCase(text[at]));
    at += isRange ? 2 : 0;
    const std::size_t last = kSymbolsInOrder.find(upperCase(text[at]));
    isSound = isSound && first <= last && last != std::string_view::npos;
    if (isSound) alphabet += kSymbolsInOrder.substr(first, last - first + 1);
  }
  if (!isSound || std::set(alphabet.begin(), alphabet.end()).size() != alphabet.size() ||
      alphabet.size() < kSmallestSize || alphabet.size() > kLargestSize) {
    throw Error(
        fmt::format("--alphabet takes {} to {} different digits and letters in order, as "
                    "in 0-F or WORDSCAPE, not {}",
                    kSmallestSize, kLargestSize, inQuotes(text)));
  }
  return alphabet;
}

std::string_view alphabetShownBy(std::string_view symbols, std::size_t size) {
  const std::string_view fromOne = standardAlphabet(size);
  const auto holds = [&](std::string_view any) {
    return symbols.find_first_of(any) != std::string_view::npos;
  };
  if (size <= 9) return fromOne;
  if (!holds("123456789")) return kSymbolsInOrder.substr(10, size);
  if (holds(fromOne.substr(size - 1)) || holds(lowercase(fromOne.substr(size - 1)))) return fromOne;
  if (!holds("0")) return {};
  if (holds(".-_*xX")) return kSymbolsInOrder.substr(0, size);
  return std::cmp_greater(std::ranges::count(symbols, '0'), size) ? fromOne : std::string_view();
}

std::string ambiguousAlphabet(std::size_t size) {
  return fmt::format(
      "the symbols could be 1-{0} or 0-{1}; say which with --alphabet 1-{0} or --alphabet 0-{1}",
      kSymbolsInOrder[size], kSymbolsInOrder[size - 1]);
}

}  // namespace ninefold
