#pragma once

#include <atomic>
#include <map>
#include <memory>
#include <string>
#include <string_view>

#include "support/json_node.hpp"

namespace ninefold {

inline constexpr int kLanguageSchema = 2;

class Phrasebook;
using SharedPhrasebook = std::shared_ptr<const Phrasebook>;

// A language file. What it lacks comes from the built-in language of its tag, or else from English.
// It needs no print library, and is safe to share between threads.
class Phrasebook {
 public:
  using Phrases = std::map<std::string, std::string, std::less<>>;

  // A built-in language by its tag, such as "de" or "de-AT", or else a file. Throws Error.
  static SharedPhrasebook open(const std::string& tagOrPath);
  static SharedPhrasebook read(const JsonNode& file);
  static const Phrasebook& english();

  Phrasebook(JsonNode file, SharedPhrasebook fallback, std::string tag = {});

  const JsonNode& file() const { return file_; }
  const std::string& tag() const { return tag_; }
  bool isRightToLeft() const;

  // From the "words", which print and the playable page use.
  const std::string& word(std::string_view key) const { return find(&Phrasebook::words_, key, {}); }
  // From the "steps". A language may have several forms of a name, such as one for each case.
  const std::string& phrase(std::string_view key, std::string_view form = {}) const {
    return find(&Phrasebook::steps_, key, form);
  }

  // Only its own.
  const Phrases& words() const { return words_; }
  const Phrases& steps() const { return steps_; }

  // Empty unless it has had to borrow a phrase.
  std::string warning() const;

 private:
  const std::string& find(Phrases Phrasebook::* section, std::string_view key,
                          std::string_view form) const;

  JsonNode file_;
  SharedPhrasebook fallback_;  // none for a built-in language
  std::string tag_;
  Phrases words_;
  Phrases steps_;
  mutable std::atomic<bool> hasBorrowed_ = false;
};

}  // namespace ninefold
