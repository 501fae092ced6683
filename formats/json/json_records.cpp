#include "formats/json/json_records.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/exchange/json_formats.hpp"
#include "formats/layout_text.hpp"
#include "formats/notation.hpp"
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

Entry readRecord(const Json& record, const std::string& text, std::int64_t line,
                 const Notation& usual) {
  const bool isOwn = record.contains("schema") && record.contains("layout");
  const Notation notation = notationOf(record, isOwn, usual);
  Entry entry = parsePuzzle(record, line, notation);
  if (isOwn) entry.json = text;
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
  return refusingOtherRules(std::move(entry));
}

}  // namespace

Entry readJsonPuzzle(const std::string& text, std::int64_t line, const Notation& notation) {
  try {
    const Json document = parseJson(text);
    if (document.contains("kind") && document["kind"].is_array()) return readIpuz(document, line);
    if (document.contains("grid") && !document.contains("puzzle"))
      return readFPuzzles(document, line);
    return readRecord(document, text, line, notation);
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
