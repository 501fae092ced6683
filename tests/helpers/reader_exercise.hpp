#pragma once

#include <string>

namespace ninefold::test {

// Gives any bytes to the readers of puzzles, configurations and times. They may refuse with an
// Error. Throws std::logic_error if a puzzle that was read does not survive being written.
void exerciseReaders(const std::string& bytes);

}  // namespace ninefold::test
