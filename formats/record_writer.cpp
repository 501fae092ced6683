#include "formats/record_writer.hpp"

#include "formats/exchange/dimacs.hpp"
#include "formats/exchange/json_formats.hpp"
#include "formats/exchange/line_formats.hpp"
#include "formats/exchange/opensudoku.hpp"
#include "formats/exchange/sdk.hpp"
#include "formats/html/steps_html.hpp"
#include "formats/json/record_json.hpp"
#include "formats/notation.hpp"
#include "formats/text/record_text.hpp"

namespace ninefold {
namespace {

// Every record is rendered with this in front. The writer drops it from the very first.
std::string_view separatorOf(Format format) {
  if (format == Format::kJson) return ",\n";
  return format == Format::kText || format == Format::kSdk || format == Format::kSs ? "\n" : "";
}

void renderLine(const Record& record, bool showsSolution, std::string& run) {
  if (!record.allSolutions.empty()) {
    for (const Grid& grid : record.allSolutions) run.append(grid.text()).push_back('\n');
    return;
  }
  if (showsSolution && record.solution) {
    record.solution->appendTo(run);
  } else if (showsSolution || !record.puzzle) {
    run += nameOf(record.status);
  } else {
    record.puzzle->clues.appendTo(run);
  }
  run += '\n';
}

// Other programs' formats have no way to say that a puzzle was unreadable.
std::string foreignText(const Puzzle& puzzle, const Record& record, Format format) {
  std::vector<Field> metadata = record.metadata;
  if (!record.earlierLevel.empty()) metadata.push_back({"level", record.earlierLevel});
  if (format == Format::kSdk) return sdkText(puzzle, metadata);
  if (format == Format::kDimacs) return dimacsText(puzzle);
  if (format == Format::kSs) return simpleSudokuText(puzzle);
  if (format == Format::kOpenSudoku) return openSudokuGame(puzzle, metadata);
  if (format == Format::kIpuz) return ipuzText(puzzle, metadata) + "\n";
  return (format == Format::kSudokuPad ? sudokupadLink(puzzle, metadata)
                                       : withZeros(puzzle.clues)) +
         "\n";
}

}  // namespace

void render(const Record& record, const RecordStyle& style, std::string& run) {
  run += separatorOf(style.format);
  switch (style.format) {
    case Format::kJsonLines:
      appendJson(record, run);
      run += '\n';
      break;
    case Format::kJson:
      appendJson(record, run);
      break;
    case Format::kCsv:
      run.append(csvRowOf(record, style.columns)).push_back('\n');
      break;
    case Format::kText:
      run += textOf(record, style.showsSolution, style.palette);
      break;
    case Format::kHtml:
      run += stepsPageRecord(record);
      break;
    case Format::kLine:
      renderLine(record, style.showsSolution, run);
      break;
    default:
      if (record.puzzle) run += foreignText(*record.puzzle, record, style.format);
  }
}

RecordStyle withColumnsFor(const std::vector<Field>& metadata, RecordStyle style) {
  for (const Field& field : metadata) style.columns.metadata.push_back(field.name);
  return style;
}

std::string openingOf(const RecordStyle& style) {
  if (style.format == Format::kCsv) return csvHeaderOf(style.columns) + "\n";
  if (style.format == Format::kHtml) return std::string(stepsPageOpening());
  if (style.format == Format::kOpenSudoku) return std::string(kOpenSudokuOpening);
  return style.format == Format::kJson ? "[\n" : "";
}

std::string closingOf(Format format) {
  if (format == Format::kHtml) return std::string(stepsPageClosing());
  if (format == Format::kOpenSudoku) return std::string(kOpenSudokuClosing);
  return format == Format::kJson ? "\n]\n" : "";
}

RecordWriter::RecordWriter(Output& output, const RecordStyle& style)
    : output_(output), format_(style.format), pending_(openingOf(style)) {}

void RecordWriter::add(std::string_view run) {
  if (run.empty()) return;
  if (std::exchange(isEmpty_, false)) run.remove_prefix(separatorOf(format_).size());
  pending_ += run;
}

void RecordWriter::flush() {
  output_.write(pending_);
  pending_.clear();
}

void RecordWriter::finish() {
  pending_ += closingOf(format_);
  flush();
  output_.commit();
}

}  // namespace ninefold
