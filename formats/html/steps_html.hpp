#pragma once

#include <string>

#include "formats/record.hpp"

namespace ninefold {

// A self-contained page that steps through explanations is its opening, any number of records, and
// kPageClosing. Without a title, it has the language's own.
std::string stepsPageOpening(const Phrasebook& language, const std::string& title);
std::string stepsPageRecord(const Record& record);

}  // namespace ninefold
