#include "support/json.hpp"

#include <algorithm>
#include <set>
#include <vector>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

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

// Checks a text before it is built, so that a huge one costs neither memory nor time.
class Inspector : public Json::json_sax_t {
 public:
  explicit Inspector(std::string_view text) : text_(text) {}

  bool null() override { return countValue(); }
  bool boolean(bool /*value*/) override { return countValue(); }
  bool number_integer(number_integer_t /*value*/) override { return countValue(); }
  bool number_unsigned(number_unsigned_t /*value*/) override { return countValue(); }
  bool number_float(number_float_t /*value*/, const string_t& /*text*/) override {
    return countValue();
  }
  bool string(string_t& /*value*/) override { return countValue(); }
  bool binary(binary_t& /*value*/) override { return countValue(); }
  bool start_object(std::size_t /*size*/) override { return open(); }
  bool start_array(std::size_t /*size*/) override { return open(); }
  bool end_object() override { return close(); }
  bool end_array() override { return close(); }

  bool key(string_t& name) override {
    if (!keys_.back().insert(name).second) {
      throw LineError(lineAt(text_.rfind('"' + name + '"')),
                      fmt::format("the key {} appears twice", inQuotes(name)));
    }
    if (keys_.back().size() > kMostKeys)
      throw LimitError(1, fmt::format("a JSON object is past the limit of {} keys", kMostKeys));
    return true;
  }

  bool parse_error(std::size_t position, const std::string& /*token*/,
                   const Json::exception& error) override {
    throw LineError(lineAt(position - 1), causeOf(error));
  }

 private:
  static constexpr std::size_t kMostKeys = 1000;
  static constexpr int kMostValues = 1'000'000;

  bool countValue() {
    if (++values_ > kMostValues)
      throw LimitError(1, fmt::format("the JSON is past the limit of {} values", kMostValues));
    return true;
  }
  bool open() {
    keys_.emplace_back();
    if (keys_.size() > kDeepestJson)
      throw LimitError(1,
                       fmt::format("the JSON is nested deeper than the limit of {}", kDeepestJson));
    return countValue();
  }
  bool close() {
    keys_.pop_back();
    return true;
  }
  std::int64_t lineAt(std::size_t offset) const {
    return 1 + std::ranges::count(text_.substr(0, offset), '\n');
  }

  std::string_view text_;
  std::vector<std::set<std::string>> keys_;
  int values_ = 0;
};

}  // namespace

Json parseJson(std::string_view text) {
  Inspector inspector(text);
  Json::sax_parse(text, &inspector);
  return Json::parse(text);
}

Json parseJsonOrNull(std::string_view text) {
  try {
    return parseJson(text);
  } catch (const LineError&) {
    return nullptr;
  }
}

std::string stringAt(const Json& object, const std::string& key) {
  const auto found = object.find(key);
  return found != object.end() && found->is_string() ? found->get<std::string>() : "";
}

std::string jsonText(const Json& value, bool indented) {
  return value.dump(indented ? 2 : -1, ' ', false, Json::error_handler_t::replace);
}

}  // namespace ninefold
