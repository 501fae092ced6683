#pragma once

#include <charconv>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "support/error.hpp"

namespace ninefold {

constexpr bool isDigit(char symbol) { return symbol >= '0' && symbol <= '9'; }

constexpr char upperCase(char symbol) {
  return symbol >= 'a' && symbol <= 'z' ? static_cast<char>(symbol - 'a' + 'A') : symbol;
}

std::string_view trimmed(std::string_view text);
std::string lowercase(std::string_view text);
std::vector<std::string_view> split(std::string_view text, char separator);

// "a, b and c", or with another last word.
std::string listed(std::span<const std::string> items, std::string_view conjunction = "and");

std::string capitalised(std::string text);

// Lines of up to 80 columns that start at `indent`, with `label` in the margin of the first.
std::string wrapped(std::string_view label, std::string_view words, std::size_t indent);

// "a cage", "an odd cell".
std::string withArticle(std::string_view noun);

// "1 clue", "2 clues". `plural` is for nouns that do not just add an s.
std::string counted(long long count, std::string_view noun, std::string_view plural = {});

// C0, DEL and C1.
constexpr bool isControl(char32_t character) {
  return character < U' ' || (character >= 0x7F && character < 0xA0);
}

// Control characters, which could drive a terminal, become question marks.
std::string withoutControls(std::string_view text);

// Text from a user, made short and safe to show in a message.
std::string inQuotes(std::string_view text);

// "unknown level "mdium"; did you mean "medium"?", or the choices when none is close.
std::string unknownName(std::string_view kind, std::string_view name,
                        std::span<const std::string_view> choices);

// The position of `name` among `choices`, as an enumerator. Throws Error if it is not one.
template <class Enum>
Enum choiceNamed(std::string_view kind, std::string_view name,
                 std::span<const std::string_view> choices) {
  for (std::size_t at = 0; at < choices.size(); ++at) {
    if (choices[at] == name) return static_cast<Enum>(at);
  }
  throw Error(unknownName(kind, name, choices));
}

// The whole of `text` as a finite number.
template <class Number>
std::optional<Number> parseNumber(std::string_view text) {
  Number number{};
  const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
  return error == std::errc() && end == text.data() + text.size() ? std::optional(number)
                                                                  : std::nullopt;
}

template <>
std::optional<double> parseNumber(std::string_view text);

}  // namespace ninefold
