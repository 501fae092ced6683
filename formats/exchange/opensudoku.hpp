#pragma once

#include <memory>
#include <string>
#include <string_view>

#include "formats/entry.hpp"

namespace ninefold {

bool opensXml(std::string_view line);
std::unique_ptr<Parser> makeOpenSudokuParser();

// A file is its opening, any number of games, and its closing.
inline constexpr std::string_view kOpenSudokuOpening =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>ninefold</name>\n";
inline constexpr std::string_view kOpenSudokuClosing = "</opensudoku>\n";
std::string openSudokuGame(const Puzzle& puzzle, const std::vector<Field>& metadata);

}  // namespace ninefold
