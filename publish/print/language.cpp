#include "publish/print/language.hpp"

#include <algorithm>
#include <filesystem>

#include <fmt/format.h>

#include "grader/config/config.hpp"
#include "support/embedded.hpp"

namespace ninefold {

extern const EmbeddedFiles kBuiltInLanguages;

namespace print {
namespace {

constexpr int kLanguageSchema = 1;

// Plain "en" writes dates as the C library does, in the style of a British paper.
constexpr std::string_view kPlainEnglish = "en-GB";
constexpr std::string_view kEnglishDate = "%A %-d %B %Y";

constexpr std::array<std::string_view, 6> kLevelPhrases{"beginner", "easy",   "medium",
                                                        "hard",     "expert", "evil"};

// Each {name} that the English phrase has, standing for itself. A count must be a number.
Fillers fillersOf(std::string_view english) {
  Fillers fillers;
  if (english.starts_with("{count")) return {{"count", std::int64_t{1}}};
  for (const std::string_view part : split(english, '}')) {
    if (const std::size_t open = part.find('{'); open != std::string_view::npos)
      fillers[std::string(part.substr(open + 1))] = std::string(part.substr(open)) + '}';
  }
  return fillers;
}

// Levels are kept apart from phrases, as a level may have any name.
std::string keyOfLevel(std::string_view name) { return "level " + lowercase(name); }

std::string keyOf(const std::string& name) {
  return std::ranges::count(kLevelPhrases, name) > 0 ? keyOfLevel(name) : name;
}

// Any two tags are near in spelling, so a guess at the one that was meant would be no help.
void requireLanguageFile(const std::string& name) {
  std::error_code ignored;
  if (name == "-" || name.find_first_of("./") != std::string::npos ||
      std::filesystem::exists(name, ignored))
    return;
  const std::vector<std::string> tags(kBuiltInLanguages.names.begin(),
                                      kBuiltInLanguages.names.end());
  throw Error(fmt::format("unknown language {}; choose from {}, or name a file of your own",
                          inQuotes(name), listed(tags, "or")));
}

}  // namespace

Language::Language(const std::string& tagOrPath) {
  const std::string base = lowercase(tagOrPath.substr(0, tagOrPath.find_first_of("-_")));
  const bool isTag =
      tagOrPath.find_first_of("./") == std::string::npos && kBuiltInLanguages.find(base);
  if (!isTag) requireLanguageFile(tagOrPath);
  const JsonNode root =
      JsonNode::read(kBuiltInLanguages.open("language", isTag ? base : tagOrPath));
  root.requireSchema(kLanguageSchema);
  root.allowOnly({"schema", "tag", "note", "words"});
  if (isTag && base.size() < tagOrPath.size()) {
    setTag(tagOrPath);
  } else {
    root.require("tag").parsed([&](const std::string& tag) { setTag(tag); });
  }

  const JsonNode words = root.require("words");
  for (const auto& [name, english] :
       JsonNode::read(kBuiltInLanguages.open("language", "en")).require("words").members()) {
    // A file from before a phrase was added still serves for all that does not need the phrase.
    const bool isOptional =
        name.ends_with("_rule") || name.ends_with("_mark") || name.starts_with("play_");
    fillers_[keyOf(name)] = fillersOf(english.text());
    words_[keyOf(name)] = isOptional ? std::nullopt : std::optional(words.require(name).text());
  }
  replaceWords(words);
}

void Language::setTag(const std::string& tag) {
  tag_ = tag;
  std::ranges::replace(tag_, '_', '-');
  locale_ = Locale::open(tag_);
  longDate_ = locale_->datePattern("yMMMMEEEEd");
  shortDate_ = locale_->datePattern("yMd");
}

void Language::replaceWords(const JsonNode& words, std::span<const std::string> levelNames) {
  std::vector<std::string_view> keys(levelNames.begin(), levelNames.end());
  for (const auto& [key, phrase] : words_)
    keys.push_back(std::string_view(key).substr(key.find(' ') + 1));
  words.allowOnly(keys);
  for (const auto& [name, phrase] : words.members()) {
    const bool isLevel = std::ranges::count(levelNames, name) > 0;
    const std::string key = isLevel ? keyOfLevel(name) : keyOf(name);
    words_[key] = phrase.text();
    phrase.checked([&] { say(key, fillers_[key]); });
  }
}

std::string Language::say(const std::string& phrase, const Fillers& fillers) const {
  const std::optional<std::string>& pattern = words_.at(phrase);
  if (!pattern)
    throw Error(
        fmt::format("the language file for {} has no phrase {}; en.json lists all that it needs",
                    tag_, inQuotes(phrase)));
  return locale_->phrase(*pattern, fillers);
}

std::map<std::string, std::string> Language::patternsStarting(std::string_view prefix) const {
  std::map<std::string, std::string> patterns;
  for (const auto& [name, fillers] : fillers_) {
    if (name.starts_with(prefix)) patterns[name.substr(prefix.size())] = say(name, fillers);
  }
  return patterns;
}

std::string Language::level(const std::string& name) const {
  return words_.contains(keyOfLevel(name)) ? say(keyOfLevel(name)) : levelInWords(name);
}

std::string Language::date(Date date, const std::optional<std::string>& format) const {
  if (!format && tag_ != kPlainEnglish) return locale_->date(date, longDate_);
  const std::string codes = format.value_or(std::string(kEnglishDate));
  if (!codes.empty() && codes.find('%') == std::string::npos)
    throw Error(inQuotes(codes) + " has no date in it; use strftime's codes, as in \"%d/%m/%Y\"");
  std::string text;
  for (std::size_t at = 0; at < codes.size(); ++at) {
    const std::size_t last =
        codes[at] == '%' ? codes.find_first_not_of("-_^#0123456789EO", at + 1) : at;
    const std::string piece = codes.substr(at, std::min(last, codes.size()) - at + 1);
    text += codes[at] == '%' ? dateField(date, piece) : piece;
    at += piece.size() - 1;
  }
  return text;
}

// Numbers are the same in every language, so only names come from ICU.
std::string Language::dateField(Date date, const std::string& code) const {
  std::string plain = formatDate(date, code);
  if (plain.empty() || plain.ends_with(code))
    throw Error(inQuotes(code) + " is not one of strftime's codes, such as %d, %B or %Y");
  const bool standsAlone = code.find('O') != std::string::npos;
  const std::map<char, std::string> patterns{{'A', "EEEE"},
                                             {'a', "EEE"},
                                             {'B', standsAlone ? "LLLL" : "MMMM"},
                                             {'b', standsAlone ? "LLL" : "MMM"},
                                             {'h', "MMM"},
                                             {'c', longDate_},
                                             {'x', shortDate_}};
  if (tag_ == kPlainEnglish || !patterns.contains(code.back())) return plain;
  const std::string name = locale_->date(date, patterns.at(code.back()));
  return code.find_first_of("^#") == std::string::npos ? name : locale_->upperCase(name);
}

}  // namespace print
}  // namespace ninefold
