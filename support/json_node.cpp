#include "support/json_node.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/io/line_reader.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kLargestFile = std::size_t{1} << 20U;

struct Place {
  std::size_t valuesBefore = 0;  // that open before it in the text
  std::string path;              // such as levels[2].name
};

// False if `wanted` is not inside `value`.
bool findPlace(const Json& value, const Json* wanted, Place& place) {
  if (&value == wanted) return true;
  ++place.valuesBefore;
  if (!value.is_structured()) return false;
  for (const auto& [key, inner] : value.items()) {
    if (!findPlace(inner, wanted, place)) continue;
    const bool needsDot = !place.path.empty() && !place.path.starts_with('[');
    place.path.insert(0, (value.is_array() ? "[" + key + "]" : key) + (needsDot ? "." : ""));
    return true;
  }
  return false;
}

}  // namespace

struct JsonNode::Document {
  std::string name;
  std::string text;
  Json root;
};

JsonNode::JsonNode(std::shared_ptr<const Document> document, const Json& value)
    : document_(std::move(document)), value_(&value) {}

JsonNode JsonNode::read(Input input) {
  const std::string name = input.name();
  LineReader lines(Input::ofText(name, input.readAll(kLargestFile)));
  try {
    std::string text;
    while (const auto line = lines.next()) text.append(line->text).push_back('\n');
    if (text.find('\0') != std::string::npos)
      throw LineError(1, "not valid JSON: it holds a zero byte");
    const auto document = std::make_shared<const Document>(Document{name, text, parseJson(text)});
    return {document, document->root};
  } catch (const LineError& error) {
    throw Error(fmt::format("{}:{}: {}", name, error.line(), error.what()));
  }
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
  expect(value_->is_object(), "an object");
  const auto found = value_->find(key);
  if (found == value_->end()) return std::nullopt;
  return JsonNode(document_, *found);
}

JsonNode JsonNode::require(std::string_view key) const {
  if (auto found = find(key)) return *found;
  refuse(fmt::format("\"{}\" is missing", key));
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::members() const {
  expect(value_->is_object(), "an object");
  std::vector<std::pair<std::string, JsonNode>> members;
  for (const auto& [key, value] : value_->items())
    members.emplace_back(key, JsonNode(document_, value));
  return members;
}

std::vector<JsonNode> JsonNode::items() const {
  expect(value_->is_array(), "a list");
  std::vector<JsonNode> items;
  for (const Json& item : *value_) items.push_back({document_, item});
  return items;
}

void JsonNode::allowOnly(const std::vector<std::string_view>& keys) const {
  expect(value_->is_object(), "an object");
  for (const auto& [key, value] : value_->items()) {
    // Editors look under this key for a JSON Schema.
    if (key == "$schema") continue;
    if (std::ranges::find(keys, key) == keys.end())
      JsonNode(document_, value).refuse(unknownName("key", key, keys));
  }
}

int JsonNode::requireSchema(int version) const {
  const auto schema = find("schema");
  const int own = schema ? schema->integer(1, 1'000'000) : 1;
  if (own > version)
    schema->refuse(fmt::format("this ninefold reads up to version {}; upgrade it", version));
  return own;
}

std::string JsonNode::text() const {
  expect(isText(), "text in quotes");
  return value_->get<std::string>();
}

double JsonNode::number() const {
  expect(value_->is_number(), "a number");
  return value_->get<double>();
}

std::int64_t JsonNode::wideInteger(std::int64_t least, std::int64_t most) const {
  expect(value_->is_number_integer() && number() >= static_cast<double>(least) &&
             number() <= static_cast<double>(most),
         fmt::format("a whole number from {} to {}", least, most));
  return value_->get<std::int64_t>();
}

bool JsonNode::boolean() const {
  expect(value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

bool JsonNode::isNull() const { return value_->is_null(); }

bool JsonNode::isText() const { return value_->is_string(); }

bool JsonNode::isList() const { return value_->is_array(); }
bool JsonNode::isObject() const { return value_->is_object(); }

std::vector<JsonNode> JsonNode::oneOrMore() const {
  return isList() ? items() : std::vector{*this};
}

void JsonNode::expect(bool holds, std::string_view type) const {
  if (holds) return;
  const std::string found = value_->is_object()  ? "an object"
                            : value_->is_array() ? "a list"
                            : isText()           ? inQuotes(value_->get<std::string>())
                                                 : value_->dump();
  refuse(fmt::format("expected {}, found {}", type, found));
}

void JsonNode::refuse(std::string_view cause) const {
  Place place;
  findPlace(document_->root, value_, place);
  const std::string fault = (place.path.empty() ? "" : place.path + ": ") + std::string(cause);
  if (document_->name.empty()) throw Error(fault);
  throw Error(fmt::format("{}:{}: {}", document_->name,
                          lineOfJsonValue(document_->text, place.valuesBefore), fault));
}

}  // namespace ninefold
