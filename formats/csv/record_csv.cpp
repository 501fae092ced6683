#include <algorithm>

#include <nlohmann/json.hpp>

#include "common/layouts/names.hpp"
#include "formats/csv/csv.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// A list or an object takes one cell: "pointing=2 naked_pair=1". A step is its words.
struct Flatten {
  std::string operator()(std::monostate /*absent*/) const { return ""; }
  std::string operator()(const std::string& text) const { return text; }
  std::string operator()(std::int64_t number) const { return std::to_string(number); }

  std::string operator()(Score score) const {
    std::string text;
    appendNumber(score, text);
    return text;
  }

  template <class Number>
  std::string operator()(const NamedNumbers<Number>& numbers) const {
    std::string text;
    for (const auto& [name, number] : numbers)
      appendNumber(number, text.append(text.empty() ? "" : " ").append(name).append("="));
    return text;
  }

  std::string operator()(const Json& value) const {
    if (value.is_null()) return "";
    if (value.is_string()) return value.get<std::string>();
    if (!value.is_structured()) return value.dump();
    if (value.contains("text")) return (*this)(value["text"]);
    std::string text;
    for (const auto& [key, member] : value.items()) {
      if (!text.empty()) text += member.is_structured() && value.is_array() ? "; " : " ";
      text += (value.is_object() ? key + "=" : "") + (*this)(member);
    }
    return text;
  }
};

// Cages come after every other column, so that a program that counts columns still finds those.
bool hasCagesColumn(const CsvColumns& columns) {
  return std::ranges::any_of(columns.own,
                             [](FieldPlace column) { return column.field->name == "regions"; });
}

// `record` is a Record, or the JSON of a stored one.
std::vector<std::string> cellsOf(const auto& record, const CsvColumns& columns) {
  static const FieldPlace kMetadata = findRecordField("metadata").value();
  static const FieldPlace kLayout = findRecordField("layout").value();
  static const FieldPlace kCages = findRecordField("cages").value();
  const auto textOf = [&](FieldPlace place) {
    return std::visit(Flatten(), place.valueIn(record));
  };

  FieldValue found = kMetadata.valueIn(record);
  Json* const metadata = std::get_if<Json>(&found);
  std::vector<std::string> cells(columns.own.size());
  for (const std::string& name : columns.metadata) {
    const bool isThere = metadata != nullptr && metadata->contains(name);
    cells.push_back(isThere ? Flatten()((*metadata)[name]) : "");
    if (isThere) metadata->erase(name);
  }
  std::ranges::transform(columns.own, cells.begin(), [&](FieldPlace column) -> std::string {
    const std::string_view name = column.field->name;
    if (name == "metadata")
      return metadata != nullptr && metadata->is_object() && !metadata->empty()
                 ? jsonText(*metadata)
                 : "";
    std::string text = textOf(column);
    // With no more than one blank, a spreadsheet would take the puzzle for a number.
    if (name == "puzzle" && parseNumber<double>(text)) return "'" + text;
    if (name == "regions" && !text.empty() && LayoutName::parse(textOf(kLayout)).fixesRegions())
      return "";
    return text;
  });
  if (hasCagesColumn(columns)) cells.push_back(textOf(kCages));
  return cells;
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

std::vector<std::string> csvHeaderOf(const CsvColumns& columns) {
  std::vector<std::string> own;
  for (const FieldPlace& column : columns.own) own.push_back(column.columnName());
  std::vector<std::string> header = own;
  for (const std::string& name : columns.metadata) {
    const bool clashes =
        isDerivedField(name) || name == "metadata" || std::ranges::count(own, lowercase(name)) > 0;
    header.push_back(clashes ? std::string(kMetadataPrefix) + name : name);
  }
  if (hasCagesColumn(columns)) header.emplace_back("cages");
  return header;
}

std::vector<std::string> csvRowOf(const Record& record, const CsvColumns& columns) {
  return cellsOf(record, columns);
}

std::vector<std::string> csvRowOf(const Json& stored, const CsvColumns& columns) {
  return cellsOf(stored, columns);
}

}  // namespace ninefold
