#pragma once

#include <string>
#include <string_view>

#include "formats/record.hpp"

namespace ninefold {

// A self-contained page that steps through explanations is its opening, any number of records, and
// its closing.
std::string_view stepsPageOpening();
std::string stepsPageRecord(const Record& record);
std::string_view stepsPageClosing();

}  // namespace ninefold
