// The one place where steps are put into words.
#pragma once

#include <string>

#include "formats/words/phrasebook.hpp"
#include "grader/explain/hint.hpp"

namespace ninefold {

// All that it is given must outlive it. `symbols` stand for the digits, if there are enough.
class Wording {
 public:
  Wording(const Phrasebook& language, const Layout& layout,
          std::span<const std::string> symbols = {})
      : language_(language), layout_(layout), symbols_(symbols) {}

  // The technique, the reason, and what to place and remove.
  std::string textOf(const Step& step) const;
  // The same without what to place and remove.
  std::string reasonOf(const Step& step) const;
  // Where to look. Empty if the player has a mistake.
  std::string nudgeOf(const Hint& hint) const;

  std::string nameOf(Cell cell) const;
  std::string nameOf(const Constraint& constraint, std::string_view form = {}) const;
  std::string nameOf(House house) const { return nameOf(std::vector{house}, ""); }
  std::string say(const Sentence& sentence) const;

 private:
  using Texts = std::vector<std::pair<std::string_view, std::string>>;

  std::string fill(std::string_view key, const Texts& texts, std::string_view form = {}) const;
  std::string joined(const std::vector<std::string>& items, std::string_view lastJoin) const;
  std::string textOf(const Filler::Value& value, std::string_view form) const;
  std::string nameOf(const std::vector<House>& houses, std::string_view form) const;
  std::string nameWithinGrid(House house, std::string_view form) const;
  std::string inGrid(std::string name, std::size_t grid) const;
  std::string sumsOf(const std::vector<Filler::Digits>& ways) const;

  const Phrasebook& language_;
  const Layout& layout_;
  std::span<const std::string> symbols_;
};

// "X-wing".
const std::string& titleOf(Technique technique, const Phrasebook& language);
// Two sentences that need no puzzle beside them.
const std::string& descriptionOf(Technique technique, const Phrasebook& language);

}  // namespace ninefold
