#include "formats/csv/record_csv.hpp"

#include <algorithm>

#include <nlohmann/json.hpp>

#include "common/layouts/names.hpp"
#include "formats/csv/csv.hpp"
#include "formats/json/record_json.hpp"
#include "support/csv.hpp"
#include "support/json.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

const Json* findField(const Json& record, const std::string& name) {
  if (record.contains(name)) return &record[name];
  for (const char* part : {"rating", "source"}) {
    if (record.contains(part) && record[part].contains(name)) return &record[part][name];
  }
  return nullptr;
}

// A list or an object takes one cell: "pointing=2 naked_pair=1". A step is its words.
std::string flatten(const Json& value) {
  if (value.is_null()) return "";
  if (value.is_string()) return value.get<std::string>();
  if (!value.is_structured()) return value.dump();
  if (value.contains("text")) return flatten(value["text"]);
  std::string text;
  for (const auto& [key, member] : value.items()) {
    if (!text.empty()) text += member.is_structured() && value.is_array() ? "; " : " ";
    text += (value.is_object() ? key + "=" : "") + flatten(member);
  }
  return text;
}

}  // namespace

Columns columnsWith(std::initializer_list<Columns> more) {
  Columns columns{"puzzle", "solution", "status", "layout", "clues", "symmetry"};
  for (const Columns& group : more) columns.insert(columns.end(), group.begin(), group.end());
  columns.emplace_back("regions");
  return columns;
}

Columns ratingColumns() {
  return {"level",         "score",      "hardest",   "guesses", "backtracks",
          "basic_guesses", "techniques", "breakdown", "config"};
}

Columns sourceColumns() { return {"candidates", "file", "line", "error", "metadata"}; }

Columns originColumns() { return {"seed", "index", "generator"}; }

Columns issueColumns() { return {"date", "slot", "number", "publication", "label"}; }

Columns everyColumn() {
  return columnsWith({ratingColumns(), originColumns(), issueColumns(), sourceColumns()});
}

std::string csvHeaderOf(const CsvColumns& columns) {
  std::string header;
  for (const std::string_view name : columns.own) header.append(name).push_back(',');
  for (const std::string& name : columns.metadata) {
    const bool clashes = isDerivedField(name) || name == "metadata" ||
                         std::ranges::count(columns.own, lowercase(name)) > 0;
    header += csvCell(clashes ? std::string(kMetadataPrefix) + name : name) + ',';
  }
  header.pop_back();
  return header;
}

std::string csvRowOf(const Record& record, const CsvColumns& columns) {
  Json json = Json::parse(jsonOf(record));
  if (!json["metadata"].is_object()) json["metadata"] = Json::object();
  std::string extras;
  for (const std::string& name : columns.metadata) {
    extras += ',';
    if (!json["metadata"].contains(name)) continue;
    extras += csvCell(flatten(json["metadata"][name]));
    json["metadata"].erase(name);
  }
  json["metadata"] = json["metadata"].empty() ? "" : jsonText(json["metadata"]);
  // With no more than one blank, a spreadsheet would take the puzzle for a number.
  if (const std::string cells = stringAt(json, "puzzle"); parseNumber<double>(cells))
    json["puzzle"] = "'" + cells;
  if (json.contains("regions") && LayoutName::parse(stringAt(json, "layout")).fixesRegions())
    json.erase("regions");

  std::string row;
  for (const std::string_view column : columns.own) {
    if (const Json* field = findField(json, std::string(column))) row += csvCell(flatten(*field));
    row += ',';
  }
  row.pop_back();
  return row + extras;
}

}  // namespace ninefold
