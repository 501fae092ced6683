#pragma once

#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "support/io/input.hpp"
#include "support/json.hpp"
#include "support/range.hpp"

namespace ninefold {

// A value in a JSON file that a person wrote. Asking it for the wrong type throws an Error that
// names the file, the line and the key.
class JsonNode {
 public:
  // An input with no name is a caller's options, so its errors name only the key.
  static JsonNode read(Input input);

  std::optional<JsonNode> find(std::string_view key) const;
  JsonNode require(std::string_view key) const;
  std::vector<std::pair<std::string, JsonNode>> members() const;
  std::vector<JsonNode> items() const;

  // Refuses any other key, and suggests the nearest of these.
  void allowOnly(const std::vector<std::string_view>& keys) const;
  // Returns the "schema", which is 1 if left out. Refuses one newer than `version`.
  int requireSchema(int version) const;

  const Json& json() const { return *value_; }
  std::string text() const;
  double number() const;
  int integer(int least, int most) const { return static_cast<int>(wideInteger(least, most)); }
  std::int64_t wideInteger(std::int64_t least, std::int64_t most) const;
  bool boolean() const;
  bool isNull() const;
  bool isText() const;
  bool isList() const;
  bool isObject() const;

  // The items of a list, or else the value itself.
  std::vector<JsonNode> oneOrMore() const;

  // What `parse` makes of the value. An Error that it throws gains the file, line and key.
  template <class Parse>
  auto checked(const Parse& parse) const {
    try {
      return parse();
    } catch (const Error& error) {
      refuse(error.what());
    }
  }

  // The same for text, which `parse` is given.
  template <class Parse>
  auto parsed(const Parse& parse) const {
    return checked([&, words = text()] { return parse(words); });
  }

  template <class Number>
  Range<Number> range() const {
    const auto range = parseRange<Number>(isText() ? text() : fmt::format("{}", number()));
    if (!range) refuse("expected a number, or a range from low to high such as \"24-28\"");
    return *range;
  }

  [[noreturn]] void refuse(std::string_view cause) const;

 private:
  struct Document;

  JsonNode(std::shared_ptr<const Document> document, const Json& value);
  void expect(bool holds, std::string_view type) const;

  std::shared_ptr<const Document> document_;
  const Json* value_;
};

}  // namespace ninefold
