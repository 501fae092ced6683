#include <algorithm>

#include <nlohmann/json.hpp>

#include "common/layouts/regions.hpp"
#include "formats/csv/csv.hpp"
#include "rules/layout_names.hpp"
#include "support/csv.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// A list or an object takes one cell: "pointing=2 naked_pair=1". A step is its words.
struct Flatten {
  std::string& out;

  void operator()(std::monostate /*absent*/) const {}
  void operator()(const std::string& text) const { out += text; }
  void operator()(std::string_view text) const { out += text; }
  void operator()(GridText text) const { text.grid->appendTo(out); }
  void operator()(RegionLists lists) const { (*this)(Json(regionsOf(*lists.layout))); }
  void operator()(std::int64_t number) const { appendNumber(number, out); }
  void operator()(Score score) const { appendNumber(score, out); }

  template <class Number>
  void operator()(const NamedNumbers<Number>& numbers) const {
    const std::size_t start = out.size();
    for (const auto& [name, number] : numbers)
      appendNumber(number, out.append(out.size() == start ? "" : " ").append(name).append("="));
  }

  void operator()(const Json& value) const {
    if (value.contains("text")) {
      (*this)(value["text"]);
    } else if (value.is_structured()) {
      const std::size_t start = out.size();
      for (const auto& [key, member] : value.items()) {
        if (out.size() > start) out += member.is_structured() && value.is_array() ? "; " : " ";
        if (value.is_object()) out += key + "=";
        (*this)(member);
      }
    } else if (!value.is_null()) {
      out += value.is_string() ? value.get<std::string>() : value.dump();
    }
  }
};

// Writes a row straight onto the text, cell by cell.
class RowWriter {
 public:
  RowWriter(std::string& out, bool isForTerminal) : out_(out), isForTerminal_(isForTerminal) {}

  void add(const FieldValue& value) { std::visit(Flatten{out_}, value); }
  std::string_view cell() const { return std::string_view(out_).substr(start_); }
  void replace(const std::string& text) { out_.replace(start_, std::string::npos, text); }

  // A file keeps any control characters in a user's text, but a terminal would obey them.
  void endCell() {
    if (isForTerminal_) replace(withoutControls(cell()));
    escapeCsvCell(out_, start_);
    start_ = (out_ += ',').size();
  }

  void endRow() { out_.back() = '\n'; }

 private:
  std::string& out_;
  bool isForTerminal_;
  std::size_t start_ = out_.size();
};

// Cages come after every other column, so that a program that counts columns still finds those. A
// header is written before its rows are known, so any other constraints share that column.
bool hasCagesColumn(const CsvColumns& columns) {
  return std::ranges::any_of(columns.own,
                             [](FieldPlace column) { return column.field->name == "regions"; });
}

void appendConstraints(const auto& record, RowWriter& row) {
  static const FieldPlace kCages = findRecordField("cages").value();
  static const FieldPlace kConstraints = findRecordField("constraints").value();
  row.add(kCages.valueIn(record));
  const FieldValue others = kConstraints.valueIn(record);
  if (!row.cell().empty() && std::holds_alternative<Json>(others)) row.add(std::string("; "));
  row.add(others);
  row.endCell();
}

// `record` is a Record, or the JSON of a stored one.
void appendRow(const auto& record, const CsvColumns& columns, RowWriter row) {
  static const FieldPlace kMetadata = findRecordField("metadata").value();
  static const FieldPlace kLayout = findRecordField("layout").value();

  const FieldValue found = kMetadata.valueIn(record);
  const Json* const metadata = std::get_if<Json>(&found);
  for (const FieldPlace& column : columns.own) {
    const std::string_view name = column.field->name;
    if (name != "metadata") {
      row.add(column.valueIn(record));
    } else if (metadata != nullptr && metadata->is_object()) {
      Json rest = *metadata;
      for (const std::string& own : columns.metadata) rest.erase(own);
      if (!rest.empty()) row.add(jsonText(rest));
    }
    // With no more than one blank, a spreadsheet would take the puzzle for a number.
    if (name == "puzzle" && row.cell().find('.') == row.cell().rfind('.') &&
        parseNumber<double>(row.cell()))
      row.replace("'" + std::string(row.cell()));
    if (name == "regions" && !row.cell().empty()) {
      std::string layout;
      std::visit(Flatten{layout}, kLayout.valueIn(record));
      if (parseLayoutName(layout).fixesRegions()) row.replace("");
    }
    row.endCell();
  }
  for (const std::string& name : columns.metadata) {
    if (metadata != nullptr && metadata->contains(name))
      row.add(FieldValue(std::in_place_type<Json>, (*metadata)[name]));
    row.endCell();
  }
  if (hasCagesColumn(columns)) appendConstraints(record, row);
  row.endRow();
}

}  // namespace

Columns columnsNamed(std::initializer_list<std::string_view> names) {
  Columns columns;
  for (const std::string_view name : names) columns.push_back(findRecordField(name).value());
  return columns;
}

Columns columnsWith(std::initializer_list<Columns> more) {
  Columns columns = columnsNamed({"puzzle", "solution", "status", "layout", "clues", "symmetry"});
  for (const Columns& group : more) columns.insert(columns.end(), group.begin(), group.end());
  columns.push_back(findRecordField("regions").value());
  return columns;
}

Columns columnsOfPart(std::string_view name) {
  Columns columns;
  const RecordPart& part = *std::ranges::find(recordParts(), name, &RecordPart::name);
  for (const RecordField& field : part.fields) columns.push_back({&part, &field});
  return columns;
}

Columns issueColumns() { return columnsNamed({"date", "slot", "number", "publication", "label"}); }

Columns sourceColumns() {
  return columnsNamed({"candidates", "file", "line", "error", "metadata"});
}

// The newest comes last, so that a program that counts columns still finds the others.
Columns everyColumn() {
  Columns columns = columnsWith(
      {columnsOfPart("rating"), columnsOfPart("origin"), issueColumns(), sourceColumns()});
  columns.push_back(findRecordField("withdrawn").value());
  return columns;
}

std::string csvHeaderOf(const CsvColumns& columns, bool isForTerminal) {
  std::vector<std::string> own;
  for (const FieldPlace& column : columns.own) own.push_back(column.columnName());
  std::vector<std::string> header = own;
  for (const std::string& name : columns.metadata) {
    const bool clashes =
        isDerivedField(name) || name == "metadata" || std::ranges::count(own, lowercase(name)) > 0;
    header.push_back(clashes ? std::string(kMetadataPrefix) + name : name);
  }
  if (hasCagesColumn(columns)) header.emplace_back("cages");

  std::string line;
  RowWriter row(line, isForTerminal);
  for (const std::string& name : header) {
    row.add(name);
    row.endCell();
  }
  row.endRow();
  return line;
}

void appendCsvRow(const Record& record, const CsvColumns& columns, bool isForTerminal,
                  std::string& out) {
  appendRow(record, columns, {out, isForTerminal});
}

void appendCsvRow(const Json& stored, const CsvColumns& columns, bool isForTerminal,
                  std::string& out) {
  appendRow(stored, columns, {out, isForTerminal});
}

}  // namespace ninefold
