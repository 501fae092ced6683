// Other programs' formats, for the table in formats/format.cpp. A reader gives nothing for what is
// not in its format. A writer gives whole lines, with what metadata the format has a place for.
#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <string_view>

#include "common/layouts/regions.hpp"
#include "formats/entry.hpp"
#include "formats/notation.hpp"
#include "support/json.hpp"

namespace ninefold {

std::optional<Entry> readHodokuCase(Line line);
std::optional<Entry> readForumKiller(Line line);
std::optional<Entry> readWikiKiller(Line line);
std::optional<Entry> readSoloId(Line line);
std::optional<Entry> readPuzzleLink(Line line);

// These two throw Error with the cause for a puzzle that they cannot take.
std::optional<Entry> readIpuz(const Json& document, std::int64_t line);
std::optional<Entry> readFPuzzles(const Json& document, std::int64_t line);

std::unique_ptr<Parser> startOpenSudoku(std::string_view line, const Notation& notation);

std::string sdkText(const Puzzle& puzzle, const Metadata& metadata);
std::string simpleSudokuText(const Puzzle& puzzle, const Metadata& metadata);
std::string ipuzText(const Puzzle& puzzle, const Metadata& metadata);
bool ipuzHolds(const Rule& rule);
bool fPuzzlesHolds(const Rule& rule);
std::string sudokupadLink(const Puzzle& puzzle, const Metadata& metadata);

// A graph to colour: a vertex for each cell, and an edge between peers. An "n" line gives a clue.
std::string dimacsText(const Puzzle& puzzle, const Metadata& metadata);

inline constexpr std::string_view kOpenSudokuOpening =
    "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n<opensudoku>\n  <name>ninefold</name>\n";
inline constexpr std::string_view kOpenSudokuClosing = "</opensudoku>\n";
std::string openSudokuGame(const Puzzle& puzzle, const Metadata& metadata);

// Cages of these shapes. Throws Error unless each has a sum in just one of its cells.
Constraints cagesWithSums(const Regions& shapes, const std::vector<int>& sumsByCell);

// What ipuz and f-puzzles have in common:

// The size of a grid given as a list of rows.
int sizeOfRows(const Json& rows);

// Its cells, each turned into a symbol by `symbolOfCell`.
std::string cellsOfRows(const Json& rows, const std::function<char(const Json&)>& symbolOfCell);

// Whether a key's value switches nothing on: null, false, or an empty string, list or object.
bool isUnset(const Json& value);

}  // namespace ninefold
