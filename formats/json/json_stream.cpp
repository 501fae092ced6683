// Cuts JSON into values that are read one at a time, so that little is in memory and a broken value
// does not take the others with it. A value that grows large is opened, and its members are cut out
// in the same way.
//
// Only strings and brackets are followed here, and the library parses each piece. Its SAX interface
// cannot do the cutting: it cannot be fed a line at a time, and it cannot go on after an error.
#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/json/json_records.hpp"
#include "formats/other_rules.hpp"
#include "formats/pairing.hpp"
#include "formats/text/plain_text.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::string_view kIpuzWrapper = "ipuz(";
constexpr auto kNowhere = std::string_view::npos;

// Room for a puzzle and all that comes with it, but not for the 1,000 keys that an object may have.
constexpr std::size_t kLargestUnopened = 80'000;
constexpr std::size_t kMostOuterFields = 20;

bool startsWithKey(std::string_view object, std::initializer_list<std::string_view> keys) {
  const std::string_view rest =
      object.substr(std::min(object.find_first_not_of(" \t\n", 1), object.size()));
  return object.starts_with('{') && std::ranges::any_of(keys, [&](std::string_view key) {
           return rest.starts_with(fmt::format("\"{}\"", key));
         });
}

class JsonParser : public Parser {
 public:
  explicit JsonParser(Notation notation) : notation_(std::move(notation)) {}

  void feed(Line line, Entries& out) override {
    if (startsAnother(trimmed(line.text))) abandonValue(out);
    line_ = line.number;
    // Anything before the first bracket is a wrapper, such as "ipuz(" or "window.data = ".
    const std::size_t start =
        std::exchange(isFirstLine_, false) ? line.text.find_first_of("[{") : 0;
    take(line.text.substr(std::min(start, line.text.size())), out);
    inString_ = isEscaped_ = false;
    if (!value_.empty() && open_.empty() && outer_.empty()) endValue(out);
    if (!value_.empty()) value_ += '\n';
  }

  void finish(Entries& out) override {
    // The whole objects inside a value that is cut short can still be read.
    while (open_.size() > 1 && value_.find('}') != kNowhere && !isOnePuzzle()) openValue(out);
    if (open_.empty() && !value_.empty()) endValue(out);
    if (open_.empty() && !outer_.empty())
      out.push_back(Entry::invalid(line_, "the JSON list is cut short"));
    abandonValue(out);
  }

 private:
  // A list or an object whose members are being cut out.
  struct Outer {
    char bracket;
    Json fields = Json::object();  // the short members so far that hold no puzzle
    bool holdsSolutions = false;
  };

  // Inside an object, another can only follow a key. Inside a list, only its first key can tell.
  bool startsAnother(std::string_view line) const {
    if (open_.empty() || !line.starts_with('{')) return false;
    if (open_.back() == '{')
      return lastSymbol_ != ':' || (open_.size() == 1 && startsWithKey(line, {"schema", "puzzle"}));
    return open_.size() > 1 && startsWithKey(line, {"schema"});
  }

  void abandonValue(Entries& out) {
    if (!value_.empty()) out.push_back(Entry::invalid(firstLine_, "the JSON record is cut short"));
    open_.clear();
    value_.clear();
  }

  void take(std::string_view text, Entries& out) {
    for (const char symbol : text) {
      if (symbol == '\n') ++line_;
      if (inString_) {
        inString_ = symbol != '"' || isEscaped_;
        isEscaped_ = symbol == '\\' && !isEscaped_;
        value_ += symbol;
      } else if (!open_.empty() || !takeBetweenValues(symbol, out)) {
        takeInValue(symbol, out);
      }
    }
    if (value_.size() > kLargestJson)
      throw LimitError(firstLine_, fmt::format("the JSON is larger than the limit of {} MiB",
                                               kLargestJson >> 20U));
  }

  // False for a symbol that is part of a value.
  bool takeBetweenValues(char symbol, Entries& out) {
    if (symbol != ',' && symbol != ']' && symbol != '}')
      return value_.empty() && std::string_view(" \t\n);").find(symbol) != kNowhere;
    if (!value_.empty()) endValue(out);
    if (symbol != ',' && !outer_.empty()) outer_.pop_back();
    return true;
  }

  void takeInValue(char symbol, Entries& out) {
    if (value_.empty()) {
      firstLine_ = line_;
      hasOwnRules_ = false;
    }
    if (symbol == ':' && open_ == "{") {
      const std::string_view key = trimmed(value_);
      hasOwnRules_ =
          hasOwnRules_ || key.ends_with(R"("constraints")") || key.ends_with(R"("cages")");
    }
    value_ += symbol;
    if (symbol != ' ' && symbol != '\t' && symbol != '\n') lastSymbol_ = symbol;
    inString_ = symbol == '"';
    if (symbol == '{' || symbol == '[') {
      if (open_.empty()) bracketAt_ = value_.size() - 1;
      open_ += symbol;
    } else if (symbol == '}' || symbol == ']') {
      open_.pop_back();
      if (open_.empty()) endValue(out);
    }
    if (outer_.size() + open_.size() > kDeepestJson)
      throw LimitError(line_,
                       fmt::format("the JSON is nested deeper than the limit of {}", kDeepestJson));
    if (!open_.empty() && shouldOpen(symbol)) openValue(out);
  }

  // In a format with rules of its own, which must be seen whole.
  bool isOnePuzzle() const {
    return hasOwnRules_ ||
           startsWithKey(std::string_view(value_).substr(bracketAt_), {"schema", "size", "kind"}) ||
           value_.rfind("ipuz.org", 100) != kNowhere;
  }

  // A list of records is opened at once.
  bool shouldOpen(char symbol) const {
    if (symbol == '{' && open_ == "[{" && outer_.empty() &&
        value_.find_first_not_of("[ \t\n") == value_.size() - 1)
      return true;
    return value_.size() > kLargestUnopened && symbol == ',' && !isOnePuzzle();
  }

  void openValue(Entries& out) {
    const std::string text = std::exchange(value_, {});
    const std::string_view key = std::string_view(text).substr(0, bracketAt_);
    outer_.push_back({text[bracketAt_], Json::object(), namesSolution(key)});
    open_.clear();
    line_ = firstLine_ + std::ranges::count(key, '\n');
    take(std::string_view(text).substr(bracketAt_ + 1), out);
  }

  void endValue(Entries& out) {
    const bool isMember = !outer_.empty() && outer_.back().bracket == '{';
    const std::string text =
        isMember ? "{" + std::exchange(value_, {}) + "}" : std::exchange(value_, {});
    Entries entries = readJsonValue(text, firstLine_, notation_);
    // A list from source code may have None, or a comma at its end.
    if (text.starts_with('[') && entries.size() == 1 && !entries.front().puzzle) {
      if (Entries plain = puzzlesInText(text, firstLine_, notation_);
          !plain.empty() && plain.front().puzzle)
        entries = std::move(plain);
    }
    if (entries.empty() && isMember) {
      Json& fields = outer_.back().fields;
      if (text.size() < 300 && fields.size() < kMostOuterFields) fields.update(parseJson(text));
    } else if (entries.empty() && outer_.size() <= 1 &&
               text.find_first_not_of("[] \t\n") != kNowhere) {
      entries.push_back(text.starts_with('"')
                            ? notation_.parse(split(text, '"')[1], firstLine_)
                            : Entry::invalid(firstLine_, "the record has no puzzle"));
    }
    for (Entry& entry : entries) add(std::move(entry), out);
  }

  void add(Entry entry, Entries& out) {
    for (const Outer& outer : outer_) {
      if (outer.holdsSolutions && isFull(entry)) {
        if (!std::exchange(hasWarned_, true))
          notation_.warn(entry.source.line,
                         "these solutions are passed over, as they are too far from their puzzles");
        return;
      }
      for (const auto& [name, value] : outer.fields.items()) {
        if (!value.is_structured() && valueOf(entry.fields, name).empty())
          addFields({{name, value}}, entry);
        refuseRulesIn(name, value, entry);
      }
    }
    out.push_back(std::move(entry));
  }

  Notation notation_;
  std::vector<Outer> outer_;
  std::string value_;          // with its key, if it is a member of an object
  std::string open_;           // its brackets that are yet to be closed
  std::size_t bracketAt_ = 0;  // the first of those
  char lastSymbol_ = ' ';
  bool hasOwnRules_ = false;
  bool inString_ = false;
  bool isEscaped_ = false;
  bool isFirstLine_ = true;
  bool hasWarned_ = false;
  std::int64_t firstLine_ = 0;
  std::int64_t line_ = 0;
};

// One row in brackets, or a list with anything but JSON in it, is left to the plain-text reader.
bool opensJson(std::string_view line) {
  line = trimmed(line);
  const std::size_t bracket = line.find_first_of("[{");
  if (bracket == kNowhere) return false;
  const std::size_t first = line.find_first_not_of("[{ \t", bracket);
  const bool startsObject =
      first != kNowhere && line[first] == '"' && line.rfind('{', first) != kNowhere;
  if (bracket > 0)
    return line.starts_with(kIpuzWrapper) ||
           (startsObject && trimmed(line.substr(0, bracket)).ends_with('='));
  if (first == kNowhere || line[first] == '"' || line[first] == '}' || line[first] == ']')
    return true;
  if (line.rfind('{', first) != kNowhere) return !isDigit(line[first]);
  return line.starts_with("[[") && line.find_first_not_of("[]0123456789,-nul \t") == kNowhere &&
         line.find(',') != kNowhere;
}

}  // namespace

std::unique_ptr<Parser> startJson(std::string_view line, const Notation& notation) {
  return opensJson(line) ? std::make_unique<JsonParser>(notation) : nullptr;
}

}  // namespace ninefold
