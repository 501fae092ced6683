#pragma once

#include <array>
#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "formats/csv/record_csv.hpp"
#include "formats/text/ink.hpp"
#include "support/io/output.hpp"

namespace ninefold {

enum class Format : std::uint8_t {
  kJsonLines,
  kJson,
  kCsv,
  kText,
  kLine,
  kHtml,
  kSdk,
  kSdm,
  kSs,
  kOpenSudoku,
  kIpuz,
  kSudokuPad,
  kDimacs
};

using FormatSet = BitSet<Format, std::uint32_t, 1>;

inline constexpr std::array<std::string_view, 13> kFormatNames{
    "jsonl", "json", "csv",        "text", "line",      "html",  "sdk",
    "sdm",   "ss",   "opensudoku", "ipuz", "sudokupad", "dimacs"};

struct RecordStyle {
  Format format = Format::kJsonLines;
  CsvColumns columns{};
  bool showsSolution = false;  // in `text` and `line`
  Palette palette{};
};

// Appends a record to a run of them. Safe on any thread.
void render(const Record& record, const RecordStyle& style, std::string& run);

// Gives the metadata of the first record columns of its own, as a table has the same in each row.
RecordStyle withColumnsFor(const std::vector<Field>& metadata, RecordStyle style);

// What a format needs before its first record, and after its last.
std::string openingOf(const RecordStyle& style);
std::string closingOf(Format format);

// Writes runs of rendered records, with what their format needs before, between and after.
class RecordWriter {
 public:
  RecordWriter(Output& output, const RecordStyle& style);

  void add(std::string_view run);
  void flush();
  // Completes the output and commits it.
  void finish();

 private:
  Output& output_;
  Format format_;
  std::string pending_;
  bool isEmpty_ = true;
};

}  // namespace ninefold
