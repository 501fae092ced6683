#include "formats/json/json_records.hpp"

#include <nlohmann/json.hpp>

#include "formats/constraint_text.hpp"
#include "formats/exchange/exchange.hpp"
#include "formats/format.hpp"
#include "formats/json/json_grids.hpp"
#include "formats/layout_text.hpp"
#include "formats/other_rules.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// Other programs use the key "constraints" too, for words and for objects of their own.
bool hasConstraints(const Json& record) {
  const Json::json_pointer firstKind("/constraints/0/kind");
  return (record.contains("cages") && !isUnset(record["cages"])) || record.contains(firstKind);
}

Notation notationOf(const Json& record, bool isOwn, const Notation& usual) {
  const std::string name = layoutNameIn(record);
  const bool hasRegions = record.contains("regions") && !isUnset(record["regions"]);
  const Constraints constraints =
      isOwn || hasConstraints(record) ? constraintsIn(record) : Constraints();
  if (name.empty() && !hasRegions && constraints.empty()) return usual;
  const std::optional<LayoutChoice>& asked = usual.options().layout;
  SharedLayout layout =
      name.empty() && !hasRegions && asked && !asked->drawsJigsaws
          ? withConstraints(asked->base, constraints)
          : layoutOfRecord(
                name, hasRegions ? std::optional(readRegions(record["regions"])) : std::nullopt,
                constraints);
  return isOwn ? Notation(layout) : usual.withLayout(layout);
}

Entry parsePuzzle(const Json& record, std::int64_t line, const Notation& notation) {
  for (const char* key : {"candidates", "puzzle", "Puzzle", "PUZZLE"}) {
    const std::string cells = stringAt(record, key);
    if (!cells.empty()) return notation.parse(cells, line);
  }
  if (hasConstraints(record) && !record.contains("puzzle"))
    return notation.parse(std::string(notation.cellCount(), '.'), line);
  const std::string earlierError = stringAt(record, "error");
  return Entry::invalid(
      line, earlierError.empty() ? "the record has no \"puzzle\" string" : earlierError);
}

Entry readRecord(Json record, std::int64_t line, const Notation& usual) {
  const bool isOwn = record.contains("schema") && record.contains("layout");
  const Notation notation = notationOf(record, isOwn, usual);
  Entry entry = parsePuzzle(record, line, notation);
  if (record.contains("rating")) entry.earlierLevel = stringAt(record["rating"], "level");
  const bool isHint = isOwn && record.contains("mistakes") && record["mistakes"].is_array();
  for (const auto& [name, value] : record.items()) {
    if (isHint && (name == "entries" || name == "nudge")) continue;
    if (name == "metadata" && value.is_object()) {
      addFields(value, entry);
    } else if (lowercase(name) != "puzzle" && name != "regions" && name != "cages" &&
               name != "grids" && (name != "constraints" || !hasConstraints(record)) &&
               (!isOwn || (!value.is_structured() && !isDerivedField(name)))) {
      addFields({{name, value}}, entry);
    }
  }
  entry.claimedSolution = notation.solutionOf(entry.claimedSolution);
  if (isOwn) entry.stored = std::make_shared<const Json>(std::move(record));
  return refusingOtherRules(std::move(entry));
}

}  // namespace

std::optional<Entry> readKnownObject(const Json& object, std::int64_t line,
                                     const Notation& notation) {
  for (const Format& format : allFormats()) {
    if (format.readObject == nullptr) continue;
    if (auto entry = format.readObject(object, line)) return entry;
  }
  const std::string cells = stringAt(object, "puzzle");
  const bool isOwn =
      object.contains("schema") && (object.contains("layout") || object.contains("error"));
  const bool givesLayout = !layoutNameIn(object).empty() || object.contains("regions") ||
                           !stringAt(object, "candidates").empty();
  // Under another key, any givens would be missed.
  const bool isConstrained =
      hasConstraints(object) &&
      (givesLayout || object.contains("constraints") || notation.options().layout) &&
      (!cells.empty() || (object.size() == 2 && givesLayout));
  if (isOwn || isConstrained || (!cells.empty() && givesLayout))
    return readRecord(object, line, notation);
  return std::nullopt;
}

Entry readJsonPuzzle(const std::string& text, std::int64_t line) {
  Entries entries = readJsonValue(text, line, Notation());
  return entries.empty() ? Entry::invalid(line, "the record has no puzzle")
                         : std::move(entries.front());
}

Entries readJsonValue(const std::string& text, std::int64_t line, const Notation& notation) {
  try {
    const Json value = parseJson(text);
    Entries entries = puzzlesInJson(value, text, line, notation);
    // What is called a puzzle may be too damaged to be known by its cells.
    if (entries.empty() && !stringAt(value, "puzzle").empty())
      return {readRecord(value, line, notation)};
    return entries;
  } catch (const LimitError& error) {
    throw LimitError(line, error.what());
  } catch (const LineError& error) {
    return {Entry::invalid(line + error.line() - 1, error.what())};
  } catch (const Error& error) {
    return {Entry::invalid(line, error.what())};
  }
}

void addFields(const Json& object, Entry& entry) {
  for (const auto& [name, value] : object.items()) {
    if (!value.is_null())
      entry.addField(name, value.is_string() ? value.get<std::string>() : jsonText(value));
  }
}

}  // namespace ninefold
