#include "formats/text/heading.hpp"

#include <algorithm>
#include <array>
#include <regex>
#include <utility>

#include "formats/exchange/sdk.hpp"
#include "formats/other_rules.hpp"
#include "formats/pairing.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kMostHeadings = 12;

// "Monday: the beast" is a title, unless one stands above it.
std::optional<Field> fieldOfWords(const std::string& words, bool hasTitle) {
  constexpr std::array kNames{"level", "difficulty", "rating",  "author", "source",
                              "rules", "rule",       "variant", "type"};
  constexpr std::array kLevels{"beginner", "easy",      "medium", "moderate",
                               "hard",     "difficult", "expert", "evil"};
  const std::string lower = lowercase(words);
  if (hasTitle && std::ranges::count(kLevels, lower) > 0) return Field{"level", words};
  if (hasTitle && lower.starts_with("by ")) return Field{"author", words.substr(3)};
  const std::size_t colon = words.find(':');
  if (colon == std::string::npos) return std::nullopt;
  const Field field{std::string(trimmed(lower.substr(0, colon))),
                    std::string(trimmed(words.substr(colon + 1)))};
  const bool isName =
      std::ranges::count(kNames, field.name) > 0 || field.name == "title" || field.name == "date" ||
      (hasTitle && std::ranges::none_of(field.name, isDigit) && !namesSolution(field.name));
  return isName && !field.value.empty() ? std::optional(field) : std::nullopt;
}

}  // namespace

void Heading::addWords(const std::string& words) {
  const Field field =
      fieldOfWords(words, !title.empty()).value_or(Field{isDate(words) ? "date" : "title", words});
  if (field.name == "date") {
    date = field.value;
    return;
  }
  const Field other =
      field.name == "title" ? Field{"heading", std::exchange(title, field.value)} : field;
  if (!other.value.empty() && fields.size() < kMostHeadings) fields.push_back(other);
}

void Heading::addComment(const std::string& comment) {
  // ninefold's own text has its fields in such comments, and this one must not be lost.
  if (const std::string start = "# " + std::string(kUncheckedRule) + ": ";
      comment.starts_with(start)) {
    fields.push_back({std::string(kUncheckedRule), comment.substr(start.size())});
  } else if (comments.size() < kMostHeadings && !comment.starts_with("# |")) {  // not a drawing
    comments.push_back(comment);
  }
}

void Heading::addTo(Entry& entry) const {
  if (!layoutFault.empty()) entry = Entry::invalid(entry.source.line, layoutFault);
  for (const auto& [name, value] : fieldsOfComments(comments)) entry.addField(name, value);
  if (!title.empty()) entry.addField("title", title);
  if (!date.empty()) entry.addField("date", date);
  for (const auto& [name, value] : fields) entry.addField(name, value);
  if (!entry.fields.empty()) entry = refusingOtherRules(std::move(entry));
}

bool isDate(std::string_view text) {
  static const std::regex kDate(
      R"((19|20)\d\d[-./]\d\d[-./]\d\d|\d\d[-.]\d\d[-.](19|20)\d\d|\d\d?/\d\d?/\d{2,4})");
  return text.size() <= 10 && std::regex_match(text.begin(), text.end(), kDate);
}

}  // namespace ninefold
