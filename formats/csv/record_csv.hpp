#pragma once

#include <initializer_list>
#include <string>
#include <string_view>
#include <vector>

#include "formats/record.hpp"

namespace ninefold {

// JSON fields by name, wherever they nest: "level" is the rating's.
using Columns = std::vector<std::string_view>;

// The puzzle's own columns, then each group of `more`, then its regions.
Columns columnsWith(std::initializer_list<Columns> more);
Columns ratingColumns();
Columns originColumns();
Columns issueColumns();
Columns sourceColumns();
// For records that pass through, and may be of any kind.
Columns everyColumn();

struct CsvColumns {
  Columns own{};
  // Metadata with columns of its own. The rest goes in the "metadata" column, as JSON.
  std::vector<std::string> metadata{};
};

// Each is one line, without its end.
std::string csvHeaderOf(const CsvColumns& columns);
std::string csvRowOf(const Record& record, const CsvColumns& columns);

}  // namespace ninefold
