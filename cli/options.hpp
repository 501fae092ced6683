// The options that several commands share.
#pragma once

#include <string>
#include <string_view>
#include <vector>

#include "cli/arguments.hpp"
#include "formats/notation.hpp"
#include "formats/record_writer.hpp"
#include "generator/recipe.hpp"
#include "grader/config/config.hpp"

namespace ninefold::cli {

inline constexpr Option kConfigOption{"config", "NAME|FILE",
                                      "default, basic, explainer, release-1-1, or your own file"};
// It lists every rule.
Option layoutOption();
inline constexpr Option kInputLayoutOption{
    "layout", "NAME|FILE", "such as 9x9+diagonal, for puzzles that do not give their own"};
inline constexpr Option kAlphabetOption{"alphabet", "SYMBOLS",
                                        "the input's symbols in order, as 0-F or WORDSCAPE"};
inline constexpr Option kArchiveOption{"archive", "DB",
                                       "record the puzzles here, and repeat none that it holds"};
inline constexpr Option kLanguageOption{
    "language", "TAG|FILE", "en (default), de, fr, es, it, pt, nl, pl, ja, ar, or your own file"};
inline constexpr Option kReportUrlOption{
    "report-url", "URL", "where a finished page posts the solving time (default: nowhere)"};
inline constexpr Option kThemeOption{
    "theme", "NAME",
    "of a page to play on: light, dark, or auto (default) to follow the reader's device"};
inline constexpr Option kSeedOption{"seed", "N",
                                    "the same seed gives the same puzzles (default: a fresh one)"};
inline constexpr Option kThreadsOption{"threads", "N", "how many to use (default: all cores)"};
inline constexpr Option kOutputOption{"output", "FILE", "write here, once it is whole", 'o'};
inline constexpr Option kFormatOption{
    "format", "NAME",
    "jsonl, json, csv, text or line (default: by the extension of -o, else text on a terminal and "
    "jsonl in a pipe)"};

// A command's own options, then those for reading puzzles and writing records.
std::vector<Option> withRecordOptions(std::vector<Option> own, Option format = kFormatOption);

// Logs, once, that a language file had to borrow phrases.
void logBorrowing(const Phrasebook& language);

Config configOf(const Arguments& arguments);
void logStandIn(const Config& config);

ReadOptions readOptionsOf(const Arguments& arguments);
int threadsOf(const Arguments& arguments);
std::uint64_t seedOf(const Arguments& arguments);
std::string outputPathOf(const Arguments& arguments);
Ladder techniquesOf(const Arguments& arguments, std::string_view option);

// Those that hold any record, and those of one more use.
std::vector<std::string_view> recordFormatNames(Format::Use more = Format::Use::kAnyRecord);

// The one that the path's extension names, which must be on offer. Otherwise text on a terminal,
// and JSON Lines elsewhere.
const Format& formatOfFile(const std::string& path, const Output& output,
                           std::span<const std::string_view> offered);

// The one that --format or the output's extension asks for, among those that a command offers.
const Format& formatOf(const Arguments& arguments, const Output& output,
                       std::span<const std::string_view> offered);

// `more` are the formats that a command offers beyond those that hold any record.
RecordStyle styleOf(const Arguments& arguments, const Output& output, Columns columns,
                    Format::Use more = Format::Use::kAnyRecord);

// The file that an option names, or else the grid that was typed as its value.
std::optional<Input> gridInputOf(const Arguments& arguments, std::string_view option);

// Its text, for a grid that is read once a puzzle's layout is known.
std::optional<std::string> gridTextOf(const Arguments& arguments, std::string_view option);

}  // namespace ninefold::cli
