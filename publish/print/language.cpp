#include "publish/print/language.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "grader/config/config.hpp"

namespace ninefold::print {
namespace {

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

std::string_view nameOfKey(std::string_view key) { return key.substr(key.find(' ') + 1); }

}  // namespace

Language::Language(const std::string& tagOrPath) : phrasebook_(Phrasebook::open(tagOrPath)) {
  const JsonNode& file = phrasebook_->file();
  const auto openLocale = [&] { return Locale::open(tag()); };
  const bool isFilesTag = tagOrPath.find_first_of("./") != std::string::npos;
  locale_ = isFilesTag ? file.require("tag").checked(openLocale) : openLocale();
  longDate_ = locale_->datePattern("yMMMMEEEEd");
  shortDate_ = locale_->datePattern("yMd");
  for (const auto& [name, english] : Phrasebook::english().words())
    fillers_[keyOf(name)] = fillersOf(english);
  replaceWords(file.require("words"));
}

void Language::replaceWords(const JsonNode& words, std::span<const std::string> levelNames) {
  std::vector<std::string_view> keys(levelNames.begin(), levelNames.end());
  for (const auto& [key, fillers] : fillers_) keys.push_back(nameOfKey(key));
  words.allowOnly(keys);
  for (const auto& [name, phrase] : words.members()) {
    const bool isLevel = std::ranges::count(levelNames, name) > 0;
    const std::string key = isLevel ? keyOfLevel(name) : keyOf(name);
    words_[key] = phrase.text();
    phrase.checked([&] { say(key, fillers_[key]); });
  }
}

std::string Language::say(const std::string& phrase, const Fillers& fillers) const {
  const auto own = words_.find(phrase);
  return locale_->phrase(own != words_.end() ? own->second : phrasebook_->word(nameOfKey(phrase)),
                         fillers);
}

std::map<std::string, std::string> Language::patternsStarting(std::string_view prefix) const {
  std::map<std::string, std::string> patterns;
  for (const auto& [name, fillers] : fillers_) {
    if (name.starts_with(prefix)) patterns[name.substr(prefix.size())] = say(name, fillers);
  }
  return patterns;
}

std::string Language::level(const std::string& name) const {
  return fillers_.contains(keyOfLevel(name)) ? say(keyOfLevel(name)) : levelInWords(name);
}

std::string Language::date(Date date, const std::optional<std::string>& format) const {
  if (!format && tag() != kPlainEnglish) return locale_->date(date, longDate_);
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
  if (tag() == kPlainEnglish || !patterns.contains(code.back())) return plain;
  const std::string name = locale_->date(date, patterns.at(code.back()));
  return code.find_first_of("^#") == std::string::npos ? name : locale_->upperCase(name);
}

}  // namespace ninefold::print
