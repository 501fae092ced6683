#include "support/json.hpp"

#include <algorithm>
#include <sstream>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// The library's messages start with an exception id and a position, and may end with raw input.
std::string causeOf(const Json::exception& error) {
  std::string_view message = error.what();
  const std::size_t dash = message.find(" - ");
  message.remove_prefix(dash == std::string_view::npos ? message.find("] ") + 2 : dash + 3);
  return fmt::format("not valid JSON: {}",
                     message.substr(0, message.find("; last read")).substr(0, 200));
}

std::int64_t lineAt(std::string_view text, std::size_t offset) {
  return 1 + std::ranges::count(text.substr(0, offset), '\n');
}

// Builds the tree as the library would, but stops at once at a limit or a repeated key.
class TreeBuilder : public Json::json_sax_t {
 public:
  TreeBuilder(std::string_view text, Json& root) : text_(text), next_(&root) {}

  // An object or a list counts as a value as soon as it opens.
  void stopAfter(std::size_t values) { lastValue_ = values; }

  bool null() override { return add(nullptr); }
  bool boolean(bool value) override { return add(value); }
  bool number_integer(number_integer_t value) override { return add(value); }
  bool number_unsigned(number_unsigned_t value) override { return add(value); }
  bool number_float(number_float_t value, const string_t& /*text*/) override { return add(value); }
  bool string(string_t& value) override { return add(std::move(value)); }
  bool binary(binary_t& /*value*/) override { return false; }
  bool start_object(std::size_t /*size*/) override { return open(Json::object()); }
  bool start_array(std::size_t /*size*/) override { return open(Json::array()); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    auto& members = open_.back()->get_ref<Json::object_t&>();
    if (members.count(name) > 0) {
      throw LineError(lineAt(text_, text_.rfind('"' + name + '"')),
                      fmt::format("the key {} appears twice", inQuotes(name)));
    }
    // If the library grew the object itself, it would copy every member whole.
    if (members.size() == members.capacity()) {
      Json::object_t larger;
      larger.reserve(2 * members.size() + 4);
      std::ranges::move(members, std::back_inserter(larger));
      members.swap(larger);
    }
    next_ = &members.emplace_back(name, nullptr).second;
    if (members.size() > kMostKeys)
      throw LimitError(1, fmt::format("a JSON object is past the limit of {} keys", kMostKeys));
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    throw LineError(lineAt(text_, position - 1), causeOf(error));
  }

 private:
  static constexpr std::size_t kUsualItems = 4;  // so that a short list never has to grow
  static constexpr std::size_t kMostKeys = 1000;
  static constexpr std::size_t kMostValues = 1'000'000;

  bool add(Json value) {
    if (++values_ > kMostValues)
      throw LimitError(1, fmt::format("the JSON is past the limit of {} values", kMostValues));
    if (!open_.empty() && open_.back()->is_array()) next_ = &open_.back()->emplace_back();
    *next_ = std::move(value);
    return values_ != lastValue_;
  }

  bool open(Json container) {
    if (!add(std::move(container))) return false;
    if (next_->is_array()) next_->get_ref<Json::array_t&>().reserve(kUsualItems);
    open_.push_back(next_);
    if (open_.size() > kDeepestJson)
      throw LimitError(1,
                       fmt::format("the JSON is nested deeper than the limit of {}", kDeepestJson));
    return true;
  }

  bool close() {
    open_.pop_back();
    return true;
  }

  std::string_view text_;
  Json* next_;  // where the next value goes
  std::vector<Json*> open_;
  std::size_t values_ = 0;
  std::size_t lastValue_ = SIZE_MAX;
};

}  // namespace

Json parseJson(std::string_view text) {
  Json root;
  TreeBuilder builder(text, root);
  Json::sax_parse(text, &builder);
  return root;
}

Json parseJsonOrNull(std::string_view text) {
  try {
    return parseJson(text);
  } catch (const LineError&) {
    return nullptr;
  }
}

// The library keeps no positions, but a stream shows how far it had read when it was stopped.
std::int64_t lineOfJsonValue(const std::string& text, std::size_t valuesBefore) {
  Json root;
  TreeBuilder builder(text, root);
  builder.stopAfter(valuesBefore + 1);
  std::istringstream stream(text);
  Json::sax_parse(stream, &builder);
  stream.clear();
  // The last character read may be the line break that ended a number.
  return lineAt(text, static_cast<std::size_t>(stream.tellg()) - 1);
}

std::string stringAt(const Json& object, const std::string& key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

std::string jsonText(const Json& value, bool indented) {
  std::string text = value.dump(indented ? 2 : -1, ' ', false, Json::error_handler_t::replace);
  // The library leaves DEL and the C1 controls as they are, and a terminal would obey them.
  if (text.find_first_of("\x7F\xC2") == std::string::npos) return text;
  std::string escaped;
  for (const char32_t character : charactersOf(text)) {
    escaped += isControl(character) && character != U'\n'
                   ? fmt::format("\\u{:04x}", static_cast<unsigned>(character))
                   : utf8Of(character);
  }
  return escaped;
}

std::string jsonForScript(const Json& json) {
  std::string text;
  for (const char symbol : jsonText(json))
    text += symbol == '<' ? "\\u003c" : std::string_view(&symbol, 1);
  return text;
}

}  // namespace ninefold
