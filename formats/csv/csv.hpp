#pragma once

#include <initializer_list>
#include <memory>
#include <string>
#include <string_view>
#include <vector>

#include "formats/notation.hpp"
#include "formats/record_fields.hpp"

namespace ninefold {

// In front of a column that came with the puzzles, where ninefold has one of the same name.
inline constexpr std::string_view kMetadataPrefix = "metadata.";

// A parser for the rows under this line, if it could be a table's header. A header alone proves
// nothing, since "Puzzle, Monday" may be a title: a row with a puzzle must confirm it.
std::unique_ptr<Parser> startCsv(std::string_view line, const Notation& notation);

using Columns = std::vector<FieldPlace>;

// Each name must be in the list of a record's fields.
Columns columnsNamed(std::initializer_list<std::string_view> names);

// The puzzle's own columns, then each group of `more`, then its regions.
Columns columnsWith(std::initializer_list<Columns> more);

// Every field of a part, such as "rating".
Columns columnsOfPart(std::string_view name);

// These two are not in the order that JSON has.
Columns issueColumns();
Columns sourceColumns();

// For records that pass through, and may be of any kind.
Columns everyColumn();

struct CsvColumns {
  Columns own{};
  // Metadata with columns of its own. The rest goes in the "metadata" column, as JSON.
  std::vector<std::string> metadata{};
};

// Whole lines.
std::string csvHeaderOf(const CsvColumns& columns, bool isForTerminal);
void appendCsvRow(const Record& record, const CsvColumns& columns, bool isForTerminal,
                  std::string& out);
void appendCsvRow(const Json& stored, const CsvColumns& columns, bool isForTerminal,
                  std::string& out);

}  // namespace ninefold
