#pragma once

#include <concepts>
#include <string>
#include <string_view>

#include "support/json.hpp"

namespace ninefold {

// Writes a JSON object straight onto a text. Building each record as a tree first took a fifth of
// the time of grading it. Anything but plain words and numbers still goes through the library.
class ObjectWriter {
 public:
  explicit ObjectWriter(std::string& text) : text_(text) { text_ += '{'; }

  // Keys are the program's own, and need no escapes.
  ObjectWriter& addText(std::string_view key, std::string_view text);
  ObjectWriter& addNumber(std::string_view key, std::integral auto number) {
    return addWhole(key, static_cast<std::int64_t>(number));
  }
  // For a number that is not negative, and is rounded to two decimals.
  ObjectWriter& addHundredths(std::string_view key, double number);
  ObjectWriter& add(std::string_view key, const Json& value);
  // The inner object is to be closed before this one goes on.
  ObjectWriter open(std::string_view key);

  void close() { text_ += '}'; }

 private:
  ObjectWriter& addWhole(std::string_view key, std::int64_t number);
  void addKey(std::string_view key);

  std::string& text_;
};

}  // namespace ninefold
