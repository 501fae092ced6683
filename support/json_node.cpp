#include "support/json_node.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/io/line_reader.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kLargestFile = std::size_t{1} << 20U;

// Counts the values that open before `wanted`. False if it is not inside `value`.
bool countValuesBefore(const Json& value, const Json* wanted, std::size_t& count) {
  if (&value == wanted) return true;
  ++count;
  return value.is_structured() && std::any_of(value.begin(), value.end(), [&](const Json& inner) {
           return countValuesBefore(inner, wanted, count);
         });
}

// Where the value with that many others before it starts. The library keeps no positions, but in
// valid JSON a value is any token that is neither punctuation nor followed by a colon.
std::size_t offsetOfValue(std::string_view text, std::size_t valuesBefore) {
  std::size_t at = 0;
  while ((at = text.find_first_not_of(" \t\n,:]}", at)) != std::string_view::npos) {
    std::size_t end = at + 1;
    if (text[at] == '"') {
      while (text[end] != '"') end += text[end] == '\\' ? 2U : 1U;
      ++end;
    } else if (text[at] != '{' && text[at] != '[') {
      end = std::min(text.find_first_of(" \t\n,]}", at), text.size());
    }
    const bool isKey = trimmed(text.substr(end)).starts_with(':');
    if (!isKey && valuesBefore-- == 0) return at;
    at = end;
  }
  return 0;
}

}  // namespace

struct JsonNode::Document {
  std::string name;
  std::string text;
  Json root;
};

JsonNode::JsonNode(std::shared_ptr<const Document> document, const Json& value, std::string path)
    : document_(std::move(document)), value_(&value), path_(std::move(path)) {}

JsonNode JsonNode::read(Input input) {
  const std::string name = input.name();
  LineReader lines(Input::ofText(name, input.readAll(kLargestFile)));
  try {
    std::string text;
    while (const auto line = lines.next()) text.append(line->text).push_back('\n');
    if (text.find('\0') != std::string::npos)
      throw LineError(1, "not valid JSON: it holds a zero byte");
    const auto document = std::make_shared<const Document>(Document{name, text, parseJson(text)});
    return {document, document->root, ""};
  } catch (const LineError& error) {
    throw Error(fmt::format("{}:{}: {}", name, error.line(), error.what()));
  }
}

JsonNode JsonNode::child(const Json& value, const std::string& step) const {
  const bool needsDot = !path_.empty() && !step.starts_with('[');
  return {document_, value, path_ + (needsDot ? "." : "") + step};
}

std::optional<JsonNode> JsonNode::find(std::string_view key) const {
  expect(value_->is_object(), "an object");
  const auto found = value_->find(std::string(key));
  if (found == value_->end()) return std::nullopt;
  return child(*found, found.key());
}

JsonNode JsonNode::require(std::string_view key) const {
  if (auto found = find(key)) return *found;
  refuse(fmt::format("\"{}\" is missing", key));
}

std::vector<std::pair<std::string, JsonNode>> JsonNode::members() const {
  expect(value_->is_object(), "an object");
  std::vector<std::pair<std::string, JsonNode>> members;
  for (const auto& [key, value] : value_->items()) members.emplace_back(key, child(value, key));
  return members;
}

std::vector<JsonNode> JsonNode::items() const {
  expect(value_->is_array(), "a list");
  std::vector<JsonNode> items;
  for (const Json& item : *value_) items.push_back(child(item, fmt::format("[{}]", items.size())));
  return items;
}

void JsonNode::allowOnly(std::initializer_list<std::string_view> keys) const {
  for (const auto& [key, value] : members()) {
    // Editors look under this key for a JSON Schema.
    if (key == "$schema" && path_.empty()) continue;
    if (std::ranges::find(keys, key) == keys.end()) value.refuse(unknownName("key", key, keys));
  }
}

void JsonNode::requireSchema(int version) const {
  const auto schema = find("schema");
  if (schema && schema->integer(1, 1'000'000) > version) {
    schema->refuse(fmt::format("this ninefold reads up to version {}; upgrade it", version));
  }
}

std::string JsonNode::text() const {
  expect(isText(), "text in quotes");
  return value_->get<std::string>();
}

double JsonNode::number() const {
  expect(value_->is_number(), "a number");
  return value_->get<double>();
}

int JsonNode::integer(int least, int most) const {
  expect(value_->is_number_integer() && number() >= least && number() <= most,
         fmt::format("a whole number from {} to {}", least, most));
  return value_->get<int>();
}

bool JsonNode::boolean() const {
  expect(value_->is_boolean(), "true or false");
  return value_->get<bool>();
}

bool JsonNode::isNull() const { return value_->is_null(); }

bool JsonNode::isText() const { return value_->is_string(); }

bool JsonNode::isList() const { return value_->is_array(); }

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
  std::size_t valuesBefore = 0;
  countValuesBefore(document_->root, value_, valuesBefore);
  const std::string_view text = document_->text;
  const auto line = 1 + std::ranges::count(text.substr(0, offsetOfValue(text, valuesBefore)), '\n');
  throw Error(
      fmt::format("{}:{}: {}{}{}", document_->name, line, path_, path_.empty() ? "" : ": ", cause));
}

}  // namespace ninefold
