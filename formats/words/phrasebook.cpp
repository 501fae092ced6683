#include "formats/words/phrasebook.hpp"

#include <algorithm>
#include <array>
#include <filesystem>
#include <mutex>

#include <fmt/format.h>

#include "formats/words/placeholders.hpp"
#include "support/embedded.hpp"
#include "support/text.hpp"

namespace ninefold {

extern const EmbeddedFiles kBuiltInLanguages;

namespace {

// "de" from "de-AT".
std::string languageOfTag(std::string_view tag) {
  return lowercase(tag.substr(0, tag.find_first_of("-_")));
}

// Each is parsed when it is first wanted.
SharedPhrasebook builtInPhrasebook(const std::string& language) {
  static std::mutex mutex;
  static std::map<std::string, SharedPhrasebook> parsed;
  const std::lock_guard lock(mutex);
  SharedPhrasebook& book = parsed[language];
  if (!book)
    book = std::make_shared<const Phrasebook>(
        JsonNode::read(kBuiltInLanguages.open("language", language)), nullptr);
  return book;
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

// A key may be a form of another, as "house_row:in" is.
void requireLikeEnglish(const std::string& key, const std::string& phrase) {
  const Phrasebook::Phrases& english = Phrasebook::english().steps();
  const auto model = english.find(key.substr(0, key.find(':')));
  if (model == english.end()) {
    std::vector<std::string_view> keys;
    for (const auto& [known, words] : english) keys.push_back(known);
    throw Error(unknownName("key", key, keys));
  }
  if (withoutControls(phrase) != phrase) throw Error("a phrase may hold no control character");
  if (placeholdersOf(phrase) != placeholdersOf(model->second))
    throw Error(fmt::format("{} must have just the {{names}} that the English has: {}",
                            inQuotes(phrase), model->second));
}

}  // namespace

SharedPhrasebook Phrasebook::open(const std::string& tagOrPath) {
  const std::string language = languageOfTag(tagOrPath);
  if (tagOrPath.find_first_of("./") == std::string::npos && kBuiltInLanguages.find(language)) {
    const SharedPhrasebook plain = builtInPhrasebook(language);
    return language.size() == tagOrPath.size()
               ? plain
               : std::make_shared<const Phrasebook>(plain->file(), nullptr, tagOrPath);
  }
  requireLanguageFile(tagOrPath);
  return read(JsonNode::read(Input::open(tagOrPath)));
}

SharedPhrasebook Phrasebook::read(const JsonNode& file) {
  file.requireSchema(kLanguageSchema);
  file.allowOnly({"schema", "tag", "note", "words", "steps"});
  if (const auto steps = file.find("steps")) {
    for (const auto& [key, phrase] : steps->members())
      phrase.parsed([&, &name = key](const std::string& text) { requireLikeEnglish(name, text); });
  }
  const std::string own = languageOfTag(file.require("tag").text());
  return std::make_shared<const Phrasebook>(
      file, builtInPhrasebook(kBuiltInLanguages.find(own) ? own : "en"));
}

const Phrasebook& Phrasebook::english() {
  static const SharedPhrasebook kEnglish = builtInPhrasebook("en");
  return *kEnglish;
}

Phrasebook::Phrasebook(JsonNode file, SharedPhrasebook fallback, std::string tag)
    : file_(std::move(file)),
      fallback_(std::move(fallback)),
      tag_(tag.empty() ? file_.require("tag").text() : std::move(tag)) {
  std::ranges::replace(tag_, '_', '-');
  for (const auto& [key, word] : file_.require("words").members()) words_[key] = word.text();
  if (const auto steps = file_.find("steps")) {
    for (const auto& [key, phrase] : steps->members()) steps_[key] = phrase.text();
  }
}

bool Phrasebook::isRightToLeft() const {
  return std::ranges::count(std::array{"ar", "fa", "he", "ur"}, languageOfTag(tag_)) > 0;
}

std::string Phrasebook::warning() const {
  if (!hasBorrowed_) return "";
  return fmt::format("the language file for {} lacks some phrases, so they are taken from {}.json",
                     withoutControls(tag_), languageOfTag(fallback_->tag()));
}

const std::string& Phrasebook::find(Phrases Phrasebook::* section, std::string_view key,
                                    std::string_view form) const {
  const Phrases& own = this->*section;
  auto found = form.empty() ? own.end() : own.find(fmt::format("{}:{}", key, form));
  if (found == own.end()) found = own.find(key);
  if (found != own.end()) return found->second;
  if (!fallback_)
    throw std::logic_error(fmt::format("the language {} has no phrase {}", tag_, key));
  hasBorrowed_ = true;
  return fallback_->find(section, key, form);
}

}  // namespace ninefold
