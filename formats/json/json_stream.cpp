// Cuts a stream of JSON into its top-level objects, so that only one is in memory at a time and a
// broken one does not take the others with it.
#include <algorithm>

#include <fmt/format.h>

#include "formats/json/json_records.hpp"
#include "formats/notation.hpp"
#include "formats/text/text_line.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::string_view kIpuzWrapper = "ipuz(";

class JsonParser : public Parser {
 public:
  explicit JsonParser(Notation notation) : notation_(std::move(notation)) {}

  void feed(Line line, Entries& out) override {
    if (startsAnother(trimmed(line.text))) abandonRecord(out);
    std::string_view rest = line.text;
    while (!rest.empty()) {
      if (open_.empty() && !startRecord(rest, line.number, out)) continue;
      takeRecordText(rest, line.number);
      if (open_.empty())
        out.push_back(readJsonPuzzle(std::exchange(record_, {}), firstLine_, notation_));
    }
    if (!open_.empty()) record_ += '\n';
    if (record_.size() > kLargestJson) {
      throw LimitError(firstLine_, fmt::format("the JSON is larger than the limit of {} MiB",
                                               kLargestJson >> 20U));
    }
    lastLine_ = line.number;
  }

  void finish(Entries& out) override {
    if (open_.empty() && outerLists_ > 0)
      out.push_back(Entry::invalid(lastLine_, "the JSON list is cut short"));
    abandonRecord(out);
  }

 private:
  // Inside an object, another can only follow a key. Inside a list, only its first key can tell.
  bool startsAnother(std::string_view line) const {
    if (open_.empty() || !line.starts_with('{')) return false;
    if (open_.back() == '{') return lastSymbol_ != ':' || namesRecord(line);
    return namesRecord(line);
  }

  static bool namesRecord(std::string_view line) {
    const std::string_view rest = trimmed(line.substr(1));
    return rest.starts_with("\"schema\"") || rest.starts_with("\"puzzle\"");
  }

  void abandonRecord(Entries& out) {
    if (!open_.empty()) out.push_back(Entry::invalid(firstLine_, "the JSON record is cut short"));
    open_.clear();
    record_.clear();
  }

  // Takes what stands between records. True when one starts.
  bool startRecord(std::string_view& rest, std::int64_t line, Entries& out) {
    firstLine_ = line;
    const char symbol = rest.front();
    if (symbol == '{') return true;
    outerLists_ = std::max(0, outerLists_ + (symbol == '[' ? 1 : symbol == ']' ? -1 : 0));
    requireDepth(line);
    std::size_t length = rest.starts_with(kIpuzWrapper) ? kIpuzWrapper.size() : 1;
    if (symbol == '"') {
      length = std::min(rest.find('"', 1), rest.size() - 1) + 1;
      out.push_back(notation_.parse(rest.substr(1, std::max<std::size_t>(length, 2) - 2), line));
    } else if (length == 1 && std::string_view("[], \t);").find(symbol) == std::string_view::npos) {
      out.push_back(Entry::invalid(line, fmt::format("{} is not a JSON record", inQuotes(rest))));
      length = rest.size();
    }
    rest.remove_prefix(length);
    return false;
  }

  // Moves text into the record, up to the brace that closes it or the end of the line.
  void takeRecordText(std::string_view& rest, std::int64_t line) {
    bool inString = false;
    std::size_t end = 0;
    do {
      const char symbol = rest[end++];
      if (symbol != ' ' && symbol != '\t') lastSymbol_ = symbol;
      if (symbol == '"') inString = !inString;
      if (inString && symbol == '\\') end = std::min(end + 1, rest.size());
      if (inString) continue;
      if (symbol == '{' || symbol == '[') open_ += symbol;
      if (symbol == '}' || symbol == ']') open_.pop_back();
      requireDepth(line);
    } while (end < rest.size() && !open_.empty());
    record_ += rest.substr(0, end);
    rest.remove_prefix(end);
  }

  void requireDepth(std::int64_t line) const {
    if (outerLists_ + std::ssize(open_) <= kDeepestJson) return;
    throw LimitError(line,
                     fmt::format("the JSON is nested deeper than the limit of {}", kDeepestJson));
  }

  Notation notation_;
  std::string record_;
  std::string open_;  // its brackets that are yet to be closed
  char lastSymbol_ = ' ';
  int outerLists_ = 0;
  std::int64_t firstLine_ = 0;
  std::int64_t lastLine_ = 0;
};

bool opensJson(std::string_view line, const Notation& notation) {
  if (trimmed(line).starts_with(kIpuzWrapper)) return true;
  const std::size_t first = line.find_first_not_of("[] \t");
  if (first == std::string_view::npos) return line.find('[') != std::string_view::npos;
  const bool listsPuzzles = line[first] == '"' && line.find('[') < first &&
                            isMeantAsPuzzle(line.substr(first + 1, notation.cellCount()), notation);
  return line[first] == '{' || listsPuzzles;
}

}  // namespace

std::unique_ptr<Parser> startJson(std::string_view line, const Notation& notation) {
  return opensJson(line, notation) ? std::make_unique<JsonParser>(notation) : nullptr;
}

}  // namespace ninefold
