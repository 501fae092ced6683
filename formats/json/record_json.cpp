#include <nlohmann/json.hpp>

#include "formats/json/json_records.hpp"
#include "formats/record_fields.hpp"
#include "support/encoding.hpp"

namespace ninefold {
namespace {

// Writes straight onto the text, because building a tree for each record would take a fifth of the
// time of grading it.
struct JsonAppender {
  std::string& out;

  // Keys are the program's own, and need no escapes.
  void key(std::string_view name) const {
    (out += out.back() == '{' ? "\"" : ",\"").append(name) += "\":";
  }
  void key(const RecordField& field) const {
    out += std::string_view(field.jsonKey).substr(out.back() == '{' ? 1 : 0);
  }

  void operator()(std::monostate /*absent*/) const {}
  void operator()(std::int64_t number) const { appendNumber(number, out); }
  void operator()(Score score) const { appendNumber(score, out); }
  void operator()(const Json& json) const { out += jsonText(json); }

  void operator()(const std::string& text) const { (*this)(std::string_view(text)); }

  void operator()(std::string_view text) const {
    if (isPrintableAscii<'"', '\\'>(text)) {
      ((out += '"') += text) += '"';
    } else {
      (*this)(Json(text));
    }
  }

  void operator()(GridText text) const {
    text.grid->appendTo(out += '"');
    out += '"';
  }

  void operator()(RegionLists lists) const {
    out += '[';
    for (const House region : lists.layout->regions()) {
      out += out.back() == '[' ? "[" : ",[";
      for (const Cell cell : lists.layout->shapeOf(region).cells) {
        appendNumber(static_cast<std::int64_t>(cell), out);
        out += ',';
      }
      out.back() = ']';
    }
    out += ']';
  }
  template <class Number>
  void operator()(const NamedNumbers<Number>& numbers) const {
    out += '{';
    for (const auto& [name, number] : numbers) {
      key(name);
      appendNumber(number, out);
    }
    out += '}';
  }
};

}  // namespace

void appendJson(const Record& record, std::string& text) {
  const JsonAppender append{text += '{'};
  for (const RecordPart& part : recordParts()) {
    if (!part.isIn(record)) continue;
    if (part.isNested) {
      append.key(part.name);
      text += '{';
    }
    for (const RecordField& field : part.fields) {
      const FieldValue value = field.valueIn(record);
      if (std::holds_alternative<std::monostate>(value)) continue;
      append.key(field);
      std::visit(append, value);
    }
    if (part.isNested) text += '}';
  }
  text += '}';
}

std::string jsonOf(const Record& record) {
  std::string text;
  appendJson(record, text);
  return text;
}

}  // namespace ninefold
