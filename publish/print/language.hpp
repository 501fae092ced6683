#pragma once

#include <map>
#include <optional>
#include <string>

#include "formats/words/phrasebook.hpp"
#include "publish/print/press.hpp"

namespace ninefold::print {

// Every word that ninefold adds to a page, in print or on the web. config/languages/en.json lists
// the phrases.
class Language {
 public:
  // A built-in language by its tag, such as "de" or "de-AT", or else a file. Throws Error.
  explicit Language(const std::string& tagOrPath = "en");

  // Replaces phrases, and the names of levels. Throws Error, naming the file, line and key.
  void replaceWords(const JsonNode& words, std::span<const std::string> levelNames = {});

  const Phrasebook& phrasebook() const { return *phrasebook_; }
  const std::string& tag() const { return phrasebook_->tag(); }
  bool isRightToLeft() const { return locale_->isRightToLeft(); }

  std::string say(const std::string& phrase, const Fillers& fillers = {}) const;
  std::string list(std::span<const std::string> items) const { return locale_->list(items); }

  // The phrases whose names start so, by the rest of their names. Each {name} is left to be filled.
  std::map<std::string, std::string> patternsStarting(std::string_view prefix) const;

  // A level that has no phrase is printed as words, so "super_tough" becomes "Super tough".
  std::string level(const std::string& name) const;

  // In strftime's codes, or else in the language's own long form. Throws Error for a format that
  // has no code, or an unknown one.
  std::string date(Date date, const std::optional<std::string>& format = {}) const;

 private:
  std::string dateField(Date date, const std::string& code) const;

  SharedPhrasebook phrasebook_;
  std::shared_ptr<const Locale> locale_;
  std::map<std::string, std::string> words_;  // the file's own, and the user's
  std::map<std::string, Fillers> fillers_;
  std::string longDate_;  // ICU's patterns
  std::string shortDate_;
};

}  // namespace ninefold::print
