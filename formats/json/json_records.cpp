#include "formats/json/json_records.hpp"

#include <nlohmann/json.hpp>

#include "formats/exchange/exchange.hpp"
#include "formats/format.hpp"
#include "formats/layout_text.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

Notation notationOf(const Json& record, bool isOwn, const Notation& usual) {
  const std::string name = stringAt(record, "layout");
  const bool hasRegions = record.contains("regions") && !isUnset(record["regions"]);
  if (name.empty() && !hasRegions) return usual;
  SharedLayout layout = layoutOfRecord(
      name, hasRegions ? std::optional(readRegions(record["regions"])) : std::nullopt);
  return isOwn ? Notation(layout) : usual.withLayout(layout);
}

Entry parsePuzzle(const Json& record, std::int64_t line, const Notation& notation) {
  for (const char* key : {"candidates", "puzzle", "Puzzle", "PUZZLE"}) {
    const std::string cells = stringAt(record, key);
    if (!cells.empty()) return notation.parse(cells, line);
  }
  const std::string earlierError = stringAt(record, "error");
  return Entry::invalid(
      line, earlierError.empty() ? "the record has no \"puzzle\" string" : earlierError);
}

Entry readRecord(Json record, std::int64_t line, const Notation& usual) {
  const bool isOwn = record.contains("schema") && record.contains("layout");
  const Notation notation = notationOf(record, isOwn, usual);
  Entry entry = parsePuzzle(record, line, notation);
  if (record.contains("rating")) entry.earlierLevel = stringAt(record["rating"], "level");
  for (const auto& [name, value] : record.items()) {
    if (name == "metadata" && value.is_object()) {
      addFields(value, entry);
    } else if (lowercase(name) != "puzzle" && name != "regions" &&
               (!isOwn || (!value.is_structured() && !isDerivedField(name)))) {
      addFields({{name, value}}, entry);
    }
  }
  entry.claimedSolution = notation.solutionOf(entry.claimedSolution);
  if (isOwn) entry.stored = std::make_shared<const Json>(std::move(record));
  return refusingOtherRules(std::move(entry));
}

}  // namespace

Entry readJsonPuzzle(const std::string& text, std::int64_t line, const Notation& notation) {
  try {
    Json document = parseJson(text);
    for (const Format& format : allFormats()) {
      if (format.readObject == nullptr) continue;
      if (auto entry = format.readObject(document, line)) return std::move(*entry);
    }
    return readRecord(std::move(document), line, notation);
  } catch (const LimitError& error) {
    throw LimitError(line, error.what());
  } catch (const LineError& error) {
    return Entry::invalid(line + error.line() - 1, error.what());
  } catch (const Error& error) {
    return Entry::invalid(line, error.what());
  }
}

void addFields(const Json& object, Entry& entry) {
  for (const auto& [name, value] : object.items()) {
    if (!value.is_null())
      entry.addField(name, value.is_string() ? value.get<std::string>() : jsonText(value));
  }
}

}  // namespace ninefold
