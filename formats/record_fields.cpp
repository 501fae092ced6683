#include "formats/record_fields.hpp"

#include <cmath>
#include <functional>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/cell_text.hpp"
#include "formats/constraint_text.hpp"
#include "formats/layout_text.hpp"

namespace ninefold {
namespace {

template <class Items, class Convert>
Json listOf(const Items& items, Convert convert) {
  Json list = Json::array();
  for (const auto& item : items) list.push_back(convert(item));
  return list;
}

template <class Cells>
Json cellNames(const Cells& cells, const Record& record) {
  return listOf(cells, [&](Cell cell) { return record.puzzle->layout->nameOf(cell); });
}

template <class Sets>
Json listsOfCellNames(const Sets& sets, const Record& record) {
  return listOf(sets, [&](const auto& cells) { return cellNames(cells, record); });
}

Json candidateJson(Candidate candidate, const Record& record) {
  return {{"cell", record.puzzle->layout->nameOf(candidate.cell)},
          {"digit", valueOf(candidate.digit)}};
}

Json stepJson(const Step& step, const Record& record) {
  const Layout& layout = *record.puzzle->layout;
  const auto candidates = [&](const std::vector<Candidate>& list) {
    return listOf(list, [&](Candidate candidate) { return candidateJson(candidate, record); });
  };
  const auto house = [&](House one) {
    return Json{{"name", record.wording().nameOf(one)},
                {"cells", cellNames(layout.shapeOf(one).cells, record)}};
  };
  Json json{
      {"technique", nameOf(step.technique)},       {"text", record.wording().textOf(step)},
      {"placements", candidates(step.placements)}, {"eliminations", candidates(step.eliminations)},
      {"cells", cellNames(step.cells(), record)},  {"houses", listOf(step.houses, house)}};
  for (const auto& [from, to, isStrong] : step.links)
    json["links"].push_back(
        {{"from", candidates(from)}, {"to", candidates(to)}, {"strong", isStrong}});
  return json;
}

Json stepsOf(const std::vector<Step>& steps, const Record& record) {
  return listOf(steps, [&](const Step& step) { return stepJson(step, record); });
}

Json digitLists(const std::vector<DigitSet>& cells) {
  return listOf(cells, [](DigitSet digits) {
    return listOf(digits, [](Digit digit) { return valueOf(digit); });
  });
}

Json repairJson(const Repair& repair, const Record& record) {
  Json json{{"action", repair.actionName()}};
  json.update(candidateJson(repair.clue, record));
  return json;
}

Json changesOf(const Record& record) {
  return listOf(*record.analysis.changes,
                [&](const Repair& one) { return repairJson(one, record); });
}

Json spareConstraintsOf(const Record& record) {
  return listOf(record.analysis.proofreading->spareConstraints, [&](const Constraint& spare) {
    return Json{{"kind", spare.kind->name}, {"cells", cellNames(spare.cells, record)}};
  });
}

Json repairsOf(const Record& record) {
  Json repairs = listOf(record.analysis.proofreading->sumRepairs, [&](const SumRepair& repair) {
    return Json{{"action", "change_sum"},
                {"cell", record.puzzle->layout->nameOf(repair.constraint.cells.front())},
                {"sum", repair.sum}};
  });
  for (const Repair& repair : record.analysis.proofreading->repairs)
    repairs.push_back(repairJson(repair, record));
  return repairs;
}

FieldValue symmetryBreakOf(const Record& record) {
  const auto& broken = record.analysis.proofreading->symmetryBreak;
  if (!broken) return {};
  return Json{{"symmetry", nameOf(broken->symmetry)}, {"cells", cellNames(broken->cells, record)}};
}

Json repeatsOf(const Record& record) {
  return listOf(*record.analysis.repeats, [](const Repeat& repeat) {
    Json json{{"match", repeat.matchName()}, {"puzzle", repeat.puzzle}, {"added", repeat.added}};
    const Record issued{.provenance = {.issue = repeat.issue}};
    for (const RecordField& field : findRecordField("date")->part->fields) {
      const FieldValue value = field.valueIn(issued);
      if (const auto* text = std::get_if<std::string>(&value)) json[field.name] = *text;
      if (const auto* number = std::get_if<std::int64_t>(&value)) json[field.name] = *number;
      if (const auto* other = std::get_if<Json>(&value)) json[field.name] = *other;
    }
    if (repeat.source)
      json["source"] = {{"file", repeat.source->file}, {"line", repeat.source->line}};
    return json;
  });
}

Json metadataOf(const Record& record) {
  Json metadata;
  for (const auto& [name, value] : record.provenance.metadata) metadata[name] = value;
  return metadata;
}

NamedNumbers<std::int64_t> usesOf(const Rating& rating) {
  NamedNumbers<std::int64_t> uses;
  uses.reserve(rating.techniques.size());
  for (const auto& [technique, count] : rating.techniques)
    uses.emplace_back(nameOf(technique), count);
  return uses;
}

NamedNumbers<Score> termsOf(const Rating& rating) {
  NamedNumbers<Score> terms;
  terms.reserve(rating.breakdown.size());
  for (const auto& [name, points] : rating.breakdown) terms.emplace_back(name, Score{points});
  return terms;
}

// The words must last as long as the record.
FieldValue text(std::string_view words) {
  return FieldValue(std::in_place_type<std::string_view>, words);
}
FieldValue textIfAny(std::string words) { return words.empty() ? FieldValue() : std::move(words); }
FieldValue listIfAny(Json (*listIn)(const Layout&), const Record& record) {
  if (!record.puzzle->layout->isConstrained()) return {};
  Json list = listIn(*record.puzzle->layout);
  return list.empty() ? FieldValue() : std::move(list);
}

// A samurai's record is as it has always been.
bool hasGridsToList(const Layout& layout) {
  return layout.hasSeveralGrids() && layout.kind().grids != samuraiFootprint().grids();
}

FieldValue whole(std::integral auto number) { return static_cast<std::int64_t>(number); }

constexpr std::string_view kComparedPrefix = "compared_";

constexpr bool kTravels = true;
constexpr bool kNested = true;

// NOLINTBEGIN(bugprone-macro-parentheses): these keep each row of the table to one line
#define NINEFOLD_IF(condition) \
  []([[maybe_unused]] const Record& r) { return static_cast<bool>(condition); }
#define NINEFOLD_IS(...) []([[maybe_unused]] const Record& r) -> FieldValue { return __VA_ARGS__; }
// NOLINTEND(bugprone-macro-parentheses)

// clang-format off
template <std::optional<Rating> Analysis::* Member>
RecordPart ratingPart(std::string_view name) {
  return {name, NINEFOLD_IF(r.analysis.*Member), {
      {"level",             NINEFOLD_IS((r.analysis.*Member)->level)},
      {"score",             NINEFOLD_IS(Score{(r.analysis.*Member)->score})},
      {"hardest",           NINEFOLD_IS((r.analysis.*Member)->hardest ? text(nameOf(*(r.analysis.*Member)->hardest)) : Json())},
      {"guesses",           NINEFOLD_IS(whole((r.analysis.*Member)->guesses))},
      {"backtracks",        NINEFOLD_IS(whole((r.analysis.*Member)->backtracks))},
      {"basic_guesses",     NINEFOLD_IS(whole((r.analysis.*Member)->basicGuesses))},
      {"techniques",        NINEFOLD_IS(usesOf(*(r.analysis.*Member)))},
      {"breakdown",         NINEFOLD_IS(termsOf(*(r.analysis.*Member)))},
      {"config",            NINEFOLD_IS((r.analysis.*Member)->config)}}, kNested};
}

std::vector<RecordPart> listParts() {  // NOLINT(*-cognitive-complexity): it is a table
  return {
    {"version", NINEFOLD_IF(true), {
      {"schema",            NINEFOLD_IS(whole(kRecordSchema))}}},
    {"puzzle", NINEFOLD_IF(r.puzzle), {
      {"layout",            NINEFOLD_IS(text(r.puzzle->layout->name()))},
      {"puzzle",            NINEFOLD_IS(GridText{&r.puzzle->clues}), kTravels},
      {"grids",             NINEFOLD_IS(hasGridsToList(*r.puzzle->layout) ? gridsJson(*r.puzzle->layout) : FieldValue())},
      {"regions",           NINEFOLD_IS(r.puzzle->layout->isClassic() ? FieldValue() : RegionLists{r.puzzle->layout.get()})},
      {"cages",             NINEFOLD_IS(listIfAny(cagesJson, r))},
      {"constraints",       NINEFOLD_IS(listIfAny(constraintsJson, r))},
      {"candidates",        NINEFOLD_IS(textIfAny(pencilMarksText(*r.puzzle)))},
      {"solution",          NINEFOLD_IS(r.solution ? GridText{&*r.solution} : FieldValue()), kTravels}}},
    {"verdict", NINEFOLD_IF(r.status != Status::kUnchecked), {
      {"status",            NINEFOLD_IS(text(nameOf(r.status)))},
      {"error",             NINEFOLD_IS(r.puzzle ? FieldValue() : r.error)}}},
    {"clues", NINEFOLD_IF(r.puzzle), {
      {"clues",             NINEFOLD_IS(whole(r.puzzle->clues.clueCount()))},
      {"symmetry",          NINEFOLD_IS(text(nameOf(r.provenance.origin ? r.provenance.origin->symmetry : symmetryOf(*r.puzzle))))}}},
    {"source", NINEFOLD_IF(r.provenance.source), {
      {"file",              NINEFOLD_IS(text(r.provenance.source->file))},
      {"line",              NINEFOLD_IS(whole(r.provenance.source->line))}}, kNested},
    {"metadata", NINEFOLD_IF(!r.provenance.metadata.empty()), {
      {"metadata",          NINEFOLD_IS(metadataOf(r)), kTravels}}},
    {"search", NINEFOLD_IF(r.analysis.search), {
      {"solutions",         NINEFOLD_IS(whole(r.analysis.search->count))},
      {"all_solutions",     NINEFOLD_IS(r.analysis.search->solutions.empty() ? FieldValue() : listOf(r.analysis.search->solutions, std::mem_fn(&Grid::text)))},
      {"nodes",             NINEFOLD_IS(r.analysis.search->nodes ? whole(*r.analysis.search->nodes) : FieldValue())}}},
    {"unavoidable", NINEFOLD_IF(r.analysis.unavoidable), {
      {"sets",              NINEFOLD_IS(listsOfCellNames(r.analysis.unavoidable->sets, r))},
      {"disjoint_sets",     NINEFOLD_IS(listsOfCellNames(r.analysis.unavoidable->disjoint, r))},
      {"clue_bound",        NINEFOLD_IS(whole(r.analysis.unavoidable->disjoint.size()))}}},
    ratingPart<&Analysis::rating>("rating"),
    ratingPart<&Analysis::compared>("compared"),
    {"explanation", NINEFOLD_IF(r.analysis.explanation), {
      {"steps",             NINEFOLD_IS(stepsOf(r.analysis.explanation->steps, r))}}},
    {"stall", NINEFOLD_IF(r.analysis.explanation && r.analysis.explanation->stall), {
      {"stalled_cells",     NINEFOLD_IS(cellNames(r.analysis.explanation->stall->cells, r))},
      {"stalled_candidates", NINEFOLD_IS(digitLists(r.analysis.explanation->stall->candidates))}}},
    {"hint", NINEFOLD_IF(r.analysis.hint), {
      {"entries",           NINEFOLD_IS(r.analysis.hint->entries.text()), kTravels},
      {"mistakes",          NINEFOLD_IS(cellNames(r.analysis.hint->mistakes, r)), kTravels},
      {"nudge",             NINEFOLD_IS(textIfAny(r.wording().nudgeOf(*r.analysis.hint))), kTravels},
      {"steps",             NINEFOLD_IS(r.analysis.hint->mistakes.empty() ? stepsOf(r.analysis.hint->steps, r) : FieldValue())}}},
    {"proofreading", NINEFOLD_IF(r.analysis.proofreading), {
      {"clashes",           NINEFOLD_IS(listsOfCellNames(r.analysis.proofreading->clashes, r))},
      {"ambiguous_cells",   NINEFOLD_IS(cellNames(r.analysis.proofreading->ambiguousCells, r))},
      {"symmetry_break",    NINEFOLD_IS(symmetryBreakOf(r))},
      {"spare_clues",       NINEFOLD_IS(cellNames(r.analysis.proofreading->spareClues, r))},
      {"solution_is_right", NINEFOLD_IS(r.analysis.proofreading->solutionIsRight ? Json(*r.analysis.proofreading->solutionIsRight) : FieldValue())},
      {"repairs",           NINEFOLD_IS(repairsOf(r))},
      {"incomplete",        NINEFOLD_IS(r.analysis.proofreading->isIncomplete ? Json(true) : FieldValue())}}},
    {"draft", NINEFOLD_IF(r.analysis.proofreading), {
      {"true_candidates",   NINEFOLD_IS(digitLists(r.analysis.proofreading->candidates.digits))},
      {"unsure_cells",      NINEFOLD_IS(r.analysis.proofreading->candidates.unsure.empty() ? FieldValue() : cellNames(r.analysis.proofreading->candidates.unsure, r))},
      {"spare_constraints", NINEFOLD_IS(r.puzzle->layout->isConstrained() ? spareConstraintsOf(r) : FieldValue())}}},
    {"sums", NINEFOLD_IF(r.analysis.proofreading && r.puzzle->layout->hasSums()), {
      {"cage_faults",       NINEFOLD_IS(Json(r.analysis.proofreading->faultsOfSums))}}},
    {"constraints", NINEFOLD_IF(r.analysis.proofreading && !constraintsJson(*r.puzzle->layout).empty()), {
      {"constraint_faults", NINEFOLD_IS(Json(r.analysis.proofreading->faultsOfClues))}}},
    {"puzzles", NINEFOLD_IF(r.analysis.puzzleList), {
      {"puzzles",           NINEFOLD_IS(listOf(r.analysis.puzzleList->puzzles, std::mem_fn(&Grid::text))), kTravels},
      {"incomplete",        NINEFOLD_IS(r.analysis.puzzleList->whyIncomplete.empty() ? FieldValue() : Json(true))}}},
    {"origin", NINEFOLD_IF(r.provenance.origin), {
      {"seed",              NINEFOLD_IS(whole(r.provenance.origin->seed))},
      {"index",             NINEFOLD_IS(whole(r.provenance.origin->index))},
      {"generator",         NINEFOLD_IS(whole(r.provenance.origin->generator))}}},
    {"changes", NINEFOLD_IF(r.analysis.changes), {
      {"clue_changes",      NINEFOLD_IS(changesOf(r))}}},
    {"issue", NINEFOLD_IF(r.provenance.issue), {
      {"publication",       NINEFOLD_IS(textIfAny(r.provenance.issue->publication)), kTravels},
      {"date",              NINEFOLD_IS(textIfAny(r.provenance.issue->date)), kTravels},
      {"slot",              NINEFOLD_IS(textIfAny(r.provenance.issue->slot)), kTravels},
      {"number",            NINEFOLD_IS(r.provenance.issue->number > 0 ? whole(r.provenance.issue->number) : FieldValue()), kTravels},
      {"label",             NINEFOLD_IS(textIfAny(r.provenance.issue->label)), kTravels},
      {"revision",          NINEFOLD_IS(r.provenance.issue->revision > 0 ? whole(r.provenance.issue->revision) : FieldValue()), kTravels},
      {"withdrawn",         NINEFOLD_IS(r.provenance.issue->isWithdrawn ? Json(true) : FieldValue()), kTravels}}},
    {"repeats", NINEFOLD_IF(r.analysis.repeats), {
      {"repeat",            NINEFOLD_IS(Json(!r.analysis.repeats->empty()))},
      {"repeats",           NINEFOLD_IS(repeatsOf(r))}}},
  };
}
// clang-format on

}  // namespace

std::span<const RecordPart> recordParts() {
  static const std::vector<RecordPart> kParts = listParts();
  return kParts;
}

FieldValue FieldPlace::valueIn(const Record& record) const {
  return part->isIn(record) ? field->valueIn(record) : FieldValue();
}

FieldValue FieldPlace::valueIn(const Json& stored) const {
  const Json& holder = part->isNested && stored.contains(part->name) ? stored[part->name] : stored;
  return holder.contains(field->name) ? FieldValue(std::in_place_type<Json>, holder[field->name])
                                      : FieldValue();
}

std::optional<FieldPlace> findRecordField(std::string_view name) {
  for (const RecordPart& part : recordParts()) {
    for (const RecordField& field : part.fields) {
      if (field.name == name) return FieldPlace{&part, &field};
    }
  }
  return std::nullopt;
}

std::string FieldPlace::columnName() const {
  return (part->name == "compared" ? std::string(kComparedPrefix) : "").append(field->name);
}

bool isDerivedField(std::string_view name) {
  if (name.starts_with(kComparedPrefix)) name.remove_prefix(kComparedPrefix.size());
  const std::optional<FieldPlace> place = findRecordField(name);
  return place && !place->field->travels;
}

void appendNumber(std::int64_t number, std::string& text) {
  const fmt::format_int digits(number);
  text.append(digits.data(), digits.size());
}

// The same digits as the JSON library writes, without its slow search for the shortest form.
void appendNumber(Score score, std::string& text) {
  constexpr double kLargestExact = 1e12;
  if (score.value > kLargestExact) {
    text += jsonText(score.value);
    return;
  }
  const std::int64_t hundredths = std::llround(score.value * 100);
  appendNumber(hundredths / 100, text);
  text += '.';
  text += static_cast<char>('0' + hundredths / 10 % 10);
  if (hundredths % 10 != 0) text += static_cast<char>('0' + hundredths % 10);
}

}  // namespace ninefold
