// The one table of formats: what each is called, and how it is recognised, read and written.
#pragma once

#include <memory>
#include <optional>
#include <span>
#include <string>
#include <string_view>

#include "formats/csv/csv.hpp"
#include "formats/notation.hpp"
#include "formats/text/ink.hpp"
#include "formats/words/phrasebook.hpp"

namespace ninefold {

struct Format;

// Throws Error if there is none.
const Format& formatNamed(std::string_view name);

struct RecordStyle {
  const Format* format = &formatNamed("jsonl");
  CsvColumns columns{};
  bool showsSolution = false;  // in `text` and `line`
  bool isForTerminal = false;
  Palette palette{};
  SharedPhrasebook language{};  // of an explanation page, as is the title
  std::string title{};
};

struct Format {
  // Which commands write it.
  enum class Use : std::uint8_t { kAnyRecord, kExplanation, kExchange, kOnlyRead };

  std::string_view name;
  Use use;
  bool holdsOnlyClassic = false;
  bool (*holdsRule)(const Rule&) = [](const Rule&) { return true; };
  bool dropsOverlaps = false;
  bool holdsOnlyOne = false;  // as far as other programs are concerned

  // A format is read as a whole file, as one line of plain text, or as one object of a JSON file.
  // Each of these gives nothing for what is not in its format. With none, it is read as plain text.
  std::unique_ptr<Parser> (*startFile)(std::string_view line, const Notation&) = nullptr;
  std::optional<Entry> (*readLine)(Line) = nullptr;
  std::optional<Entry> (*readObject)(const Json&, std::int64_t line) = nullptr;

  // A file is its opening, its records with the separator between them, and its closing.
  std::string (*opening)(const RecordStyle&) = [](const RecordStyle&) { return std::string(); };
  void (*write)(const Record&, const RecordStyle&, std::string& out) = nullptr;
  // Writes a stored record with every field that it has, if the format has room for them.
  void (*copy)(const Json& stored, const RecordStyle&, std::string& out) = nullptr;
  std::string_view separator{};
  std::string_view closing{};

  // One of these rules that it cannot hold, if there is any.
  const Rule* droppedOf(const Rules& rules) const;
};

std::span<const Format> allFormats();

// Why the record is left out, if the format would make another puzzle of it. Otherwise empty.
std::string whyLeftOut(const Record& record, const RecordStyle& style);

// The parser of the first format whose file could start with this line. Null if there is none.
std::unique_ptr<Parser> startFile(std::string_view line, const Notation& notation);

}  // namespace ninefold
