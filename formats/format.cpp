#include "formats/format.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "formats/cell_text.hpp"
#include "formats/exchange/exchange.hpp"
#include "formats/html/steps_html.hpp"
#include "formats/html/web_page.hpp"
#include "formats/json/json_records.hpp"
#include "formats/text/record_text.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

using Style = const RecordStyle&;

void writeJson(const Record& record, Style /*style*/, std::string& out) { appendJson(record, out); }
void copyJson(const Json& stored, Style /*style*/, std::string& out) { out += jsonText(stored); }

template <auto Write>
constexpr auto kAsLine = [](const auto& record, Style style, std::string& out) {
  Write(record, style, out);
  out += '\n';
};

constexpr auto kWriteCsv = [](const auto& record, Style style, std::string& out) {
  appendCsvRow(record, style.columns, style.isForTerminal, out);
};

void writeText(const Record& record, Style style, std::string& out) {
  out += textOf(record, style.showsSolution, style.palette);
}

void writeCells(const Record& record, Style style, std::string& out) {
  if (const auto& search = record.analysis.search; search && !search->solutions.empty()) {
    for (const Grid& grid : search->solutions) out.append(grid.text()).push_back('\n');
    return;
  }
  if (const auto& list = record.analysis.puzzleList) {
    for (const Grid& grid : list->puzzles) out.append(grid.text()).push_back('\n');
    return;
  }
  if (style.showsSolution && record.solution) {
    record.solution->appendTo(out);
  } else if (style.showsSolution || !record.puzzle) {
    out += nameOf(record.status);
  } else {
    record.puzzle->clues.appendTo(out);
  }
  out += '\n';
}

// A line of digits for each puzzle, or for `solve` each solution, and nothing else.
void writeSdm(const Record& record, Style style, std::string& out) {
  if (style.showsSolution ? record.solution.has_value() : record.puzzle.has_value())
    out.append(withZeros(style.showsSolution ? *record.solution : record.puzzle->clues))
        .push_back('\n');
}

// Other programs' formats have no way to say that a puzzle was unreadable.
template <auto TextOf>
void writePuzzle(const Record& record, Style /*style*/, std::string& out) {
  if (record.puzzle) out += TextOf(*record.puzzle, record.provenance.metadata);
}

bool holdsNoRule(const Rule& /*rule*/) { return false; }

// clang-format off
std::vector<Format> listFormats() {
  using enum Format::Use;
  return {
    {.name = "jsonl", .use = kAnyRecord, .startFile = startJson,
     .write = kAsLine<writeJson>, .copy = kAsLine<copyJson>},
    {.name = "json", .use = kAnyRecord,
     .opening = [](Style) { return std::string("[\n"); },
     .write = writeJson, .copy = copyJson, .separator = ",\n", .closing = "\n]\n"},
    {.name = "csv", .use = kAnyRecord, .startFile = startCsv,
     .opening = [](Style style) { return csvHeaderOf(style.columns, style.isForTerminal); },
     .write = kWriteCsv, .copy = kWriteCsv},
    {.name = "text", .use = kAnyRecord, .write = writeText, .separator = "\n"},
    {.name = "line", .use = kAnyRecord, .holdsRule = holdsNoRule, .write = writeCells},
    {.name = "html", .use = kExplanation,
     .opening = [](Style style) { return stepsPageOpening(*style.language, style.title); },
     .write = [](const Record& record, Style, std::string& out) { out += stepsPageRecord(record); },
     .closing = kPageClosing},
    {.name = "sdk", .use = kExchange, .holdsOnlyClassic = true, .holdsOnlyOne = true,
     .write = writePuzzle<sdkText>, .separator = "\n"},
    {.name = "sdm", .use = kAnyRecord, .holdsOnlyClassic = true, .holdsRule = holdsNoRule,
     .write = writeSdm},
    {.name = "ss", .use = kExchange, .holdsOnlyClassic = true, .holdsOnlyOne = true,
     .write = writePuzzle<simpleSudokuText>, .separator = "\n"},
    {.name = "opensudoku", .use = kExchange, .holdsOnlyClassic = true, .startFile = startOpenSudoku,
     .opening = [](Style) { return std::string(kOpenSudokuOpening); },
     .write = writePuzzle<openSudokuGame>, .closing = kOpenSudokuClosing},
    {.name = "ipuz", .use = kExchange, .holdsRule = ipuzHolds,
     .dropsOverlaps = true, .holdsOnlyOne = true, .readObject = readIpuz, .write = writePuzzle<ipuzText>},
    {.name = "hodoku", .use = kOnlyRead, .readLine = readHodokuCase},
    {.name = "forum", .use = kOnlyRead, .readLine = readForumKiller},
    {.name = "sudokuwiki", .use = kOnlyRead, .readLine = readWikiKiller},
    {.name = "solo", .use = kOnlyRead, .readLine = readSoloId},
    {.name = "fpuzzles", .use = kOnlyRead, .readObject = readFPuzzles},
    {.name = "sudokupad", .use = kExchange, .holdsRule = fPuzzlesHolds, .dropsOverlaps = true,
     .readLine = readPuzzleLink, .write = writePuzzle<sudokupadLink>},
    {.name = "dimacs", .use = kExchange, .holdsRule = holdsNoRule, .holdsOnlyOne = true,
     .write = writePuzzle<dimacsText>},
  };
}
// clang-format on

}  // namespace

std::span<const Format> allFormats() {
  static const std::vector<Format> kFormats = listFormats();
  return kFormats;
}

const Rule* Format::droppedOf(const Rules& rules) const {
  const auto dropped =
      std::ranges::find_if(rules, [&](const Rule* rule) { return !holdsRule(*rule); });
  return dropped == rules.end() ? nullptr : *dropped;
}

std::string whyLeftOut(const Record& record, const RecordStyle& style) {
  const Format& format = *style.format;
  if (!record.puzzle) return "";
  if (format.dropsOverlaps && record.puzzle->layout->hasSeveralGrids())
    return fmt::format(
        "{} has no place for grids that overlap, so the {} puzzle is left out; try jsonl or csv",
        format.name, record.puzzle->layout->name());
  const Rule* const dropped = format.droppedOf(record.puzzle->layout->kind().rules);
  if (dropped == nullptr || style.showsSolution) return "";
  return fmt::format("{} has no place for {}, so the {} is left out; try jsonl or csv", format.name,
                     dropped->marks, dropped->noun);
}

const Format& formatNamed(std::string_view name) {
  const auto found = std::ranges::find(allFormats(), name, &Format::name);
  if (found == allFormats().end()) throw Error(unknownName("format", name, {}));
  return *found;
}

std::unique_ptr<Parser> startFile(std::string_view line, const Notation& notation) {
  for (const Format& format : allFormats()) {
    if (format.startFile == nullptr) continue;
    if (auto parser = format.startFile(line, notation)) return parser;
  }
  return nullptr;
}

}  // namespace ninefold
