// How other programs' files, and setters' prose, name rules.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "common/layout.hpp"

namespace ninefold {

// Each takes words in any letter case, with or without spaces and hyphens between their parts.

// Rules and houses that a puzzle lacks, as they are named by some words. Empty if there is none.
std::string unknownRuleIn(std::string_view words);
const Rule* missingRuleIn(std::string_view words, const Layout& layout);
std::string missingHousesIn(std::string_view words, const Layout& layout);

// Whether a key starts with the name of any of those, as "antiKnight" and "has_cages" do.
bool isKeyOfMissingRule(std::string_view key, const Layout& layout);

// Whether prose speaks of something that the layout does not account for, such as shaded cells.
bool hintsAtRule(std::string_view prose, const Layout& layout);

// "ruleType" and "rule_type" become "rule" and "type".
std::vector<std::string> wordsOf(std::string_view text);

}  // namespace ninefold
