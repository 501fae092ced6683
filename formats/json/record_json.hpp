#pragma once

#include <string>

#include "formats/record.hpp"

namespace ninefold {

// One line, without its end.
void appendJson(const Record& record, std::string& text);
std::string jsonOf(const Record& record);

}  // namespace ninefold
