// The one list of a record's fields. The JSON writer, the CSV writer and the readers all use it.
#pragma once

#include <span>
#include <string>
#include <string_view>
#include <utility>
#include <variant>
#include <vector>

#include "formats/record.hpp"
#include "support/json.hpp"

namespace ninefold {

// A score, or a term of one. It is never negative, and has two decimals.
struct Score {
  double value;
};

struct RegionLists {
  const Layout* layout;
};

struct GridText {
  const Grid* grid;
};

template <class Number>
using NamedNumbers = std::vector<std::pair<std::string_view, Number>>;

// The commonest values have types of their own, because building them as JSON trees is slow. An
// absent field is the first of these.
using FieldValue =
    std::variant<std::monostate, std::string, std::string_view, GridText, RegionLists, std::int64_t,
                 Score, NamedNumbers<std::int64_t>, NamedNumbers<Score>, Json>;

struct RecordField {
  std::string_view name;
  FieldValue (*valueIn)(const Record&);  // only for a record that has the field's part
  bool travels = false;                  // it is read back, where others are worked out afresh
  std::string jsonKey = ",\"" + std::string(name) + "\":";
};

// Fields that a record has together, or not at all.
struct RecordPart {
  std::string_view name;
  bool (*isIn)(const Record&);
  std::vector<RecordField> fields;
  bool isNested = false;  // in JSON, its fields are an object under its name
};

// In the order in which JSON has them.
std::span<const RecordPart> recordParts();

// A field, with its part.
struct FieldPlace {
  const RecordPart* part;
  const RecordField* field;

  FieldValue valueIn(const Record& record) const;
  FieldValue valueIn(const Json& stored) const;
  std::string columnName() const;
};

std::optional<FieldPlace> findRecordField(std::string_view name);

// Whether ninefold works this field out afresh, so that a reader can drop it.
bool isDerivedField(std::string_view name);

void appendNumber(std::int64_t number, std::string& text);
void appendNumber(Score score, std::string& text);

}  // namespace ninefold
