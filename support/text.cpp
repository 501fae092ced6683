#include "support/text.hpp"

#include <algorithm>
#include <numeric>

#include <fmt/format.h>

#include "support/encoding.hpp"

namespace ninefold {
namespace {

std::size_t editDistance(std::string_view from, std::string_view to) {
  std::vector<std::size_t> costs(to.size() + 1);
  std::iota(costs.begin(), costs.end(), 0);
  for (const char symbol : from) {
    std::size_t diagonal = costs[0]++;
    for (std::size_t at = 1; at < costs.size(); ++at) {
      const std::size_t replaced = diagonal + (symbol == to[at - 1] ? 0 : 1);
      diagonal = costs[at];
      costs[at] = std::min({replaced, costs[at] + 1, costs[at - 1] + 1});
    }
  }
  return costs.back();
}

bool continuesCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) == 0x80U; }

}  // namespace

std::string_view trimmed(std::string_view text) {
  constexpr std::string_view kSpace = " \t\r\n";
  const std::size_t first = text.find_first_not_of(kSpace);
  if (first == std::string_view::npos) return {};
  return text.substr(first, text.find_last_not_of(kSpace) - first + 1);
}

std::string lowercase(std::string_view text) {
  std::string lower(text);
  for (char& symbol : lower) {
    if (symbol >= 'A' && symbol <= 'Z') symbol = static_cast<char>(symbol - 'A' + 'a');
  }
  return lower;
}

std::vector<std::string_view> split(std::string_view text, char separator) {
  std::vector<std::string_view> parts;
  while (true) {
    const std::size_t end = text.find(separator);
    parts.push_back(text.substr(0, end));
    if (end == std::string_view::npos) return parts;
    text.remove_prefix(end + 1);
  }
}

std::string listed(std::span<const std::string> items, std::string_view conjunction) {
  std::string text;
  for (std::size_t at = 0; at < items.size(); ++at) {
    if (at > 0) text += at + 1 < items.size() ? ", " : fmt::format(" {} ", conjunction);
    text += items[at];
  }
  return text;
}

std::string capitalised(std::string text) {
  if (!text.empty()) text[0] = upperCase(text[0]);
  return text;
}

std::string wrapped(std::string_view label, std::string_view words, std::size_t indent) {
  constexpr std::size_t kWidth = 80;
  std::string text;
  std::string line = fmt::format("{:{}}", label, indent - 1);
  for (const std::string_view word : split(words, ' ')) {
    if (line.size() + word.size() >= kWidth) {
      text += line + "\n";
      line.assign(indent - 1, ' ');
    }
    line.append(" ").append(word);
  }
  return text + line + "\n";
}

std::string withArticle(std::string_view noun) {
  return (noun.find_first_of("aeiou") == 0 ? "an " : "a ") + std::string(noun);
}

std::string counted(long long count, std::string_view noun, std::string_view plural) {
  if (count == 1) return fmt::format("1 {}", noun);
  return plural.empty() ? fmt::format("{} {}s", count, noun) : fmt::format("{} {}", count, plural);
}

std::string withoutControls(std::string_view text) {
  if (isPrintableAscii(text)) return std::string(text);
  std::u32string shown = charactersOf(text);
  std::ranges::replace_if(shown, isControl, U'?');
  return utf8Of(shown);
}

std::string inQuotes(std::string_view text) {
  constexpr std::size_t kLongest = 40;
  std::size_t end = std::min(text.size(), kLongest);
  while (end > 0 && end < text.size() && continuesCharacter(text[end])) --end;
  return fmt::format("\"{}{}\"", withoutControls(text.substr(0, end)),
                     end < text.size() ? "..." : "");
}

std::string unknownName(std::string_view kind, std::string_view name,
                        std::span<const std::string_view> choices) {
  std::string complaint = fmt::format("unknown {} {}", kind, inQuotes(name));
  if (choices.empty()) return complaint;
  const std::string lower = lowercase(name.substr(0, 100));
  const auto distance = [&](std::string_view choice) { return editDistance(lower, choice); };
  const std::string_view nearest = *std::ranges::min_element(choices, {}, distance);
  if (distance(nearest) <= std::max<std::size_t>(2, nearest.size() / 3)) {
    return fmt::format("{}; did you mean \"{}\"?", complaint, nearest);
  }
  const std::vector<std::string> names(choices.begin(), choices.end());
  return fmt::format("{}; choose from {}", complaint, listed(names, "or"));
}

}  // namespace ninefold
