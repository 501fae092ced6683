#include "support/object_writer.hpp"

#include <algorithm>
#include <cmath>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

namespace ninefold {
namespace {

bool needsEscapes(std::string_view text) {
  unsigned found = 0;
  for (const char symbol : text) {
    const auto byte = static_cast<unsigned char>(symbol);
    found |= static_cast<unsigned>(byte < ' ') | static_cast<unsigned>(byte > '~') |
             static_cast<unsigned>(byte == '"') | static_cast<unsigned>(byte == '\\');
  }
  return found != 0;
}

}  // namespace

ObjectWriter& ObjectWriter::addText(std::string_view key, std::string_view text) {
  if (needsEscapes(text)) return add(key, text);
  addKey(key);
  text_ += '"';
  text_ += text;
  text_ += '"';
  return *this;
}

[[gnu::flatten]] ObjectWriter& ObjectWriter::addWhole(std::string_view key, std::int64_t number) {
  addKey(key);
  const fmt::format_int digits(number);
  text_.append(digits.data(), digits.size());
  return *this;
}

ObjectWriter& ObjectWriter::addHundredths(std::string_view key, double number) {
  constexpr double kLargestExact = 1e12;
  if (number > kLargestExact) return add(key, number);
  const std::int64_t hundredths = std::llround(number * 100);
  addWhole(key, hundredths / 100);
  text_ += '.';
  text_ += static_cast<char>('0' + hundredths / 10 % 10);
  if (hundredths % 10 != 0) text_ += static_cast<char>('0' + hundredths % 10);
  return *this;
}

ObjectWriter& ObjectWriter::add(std::string_view key, const Json& value) {
  addKey(key);
  text_ += jsonText(value);
  return *this;
}

ObjectWriter ObjectWriter::open(std::string_view key) {
  addKey(key);
  return ObjectWriter(text_);
}

[[gnu::flatten]] void ObjectWriter::addKey(std::string_view key) {
  if (text_.back() != '{') text_ += ',';
  text_ += '"';
  text_ += key;
  text_ += '"';
  text_ += ':';
}

}  // namespace ninefold
