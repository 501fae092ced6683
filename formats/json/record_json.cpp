#include "formats/json/record_json.hpp"

#include <nlohmann/json.hpp>

#include "common/layouts/regions.hpp"
#include "formats/notation.hpp"
#include "support/object_writer.hpp"

namespace ninefold {
namespace {

void addRating(const Rating& rating, ObjectWriter json) {
  json.addText("level", rating.level).addHundredths("score", rating.score);
  if (rating.hardest) {
    json.addText("hardest", nameOf(*rating.hardest));
  } else {
    json.add("hardest", nullptr);
  }
  json.addNumber("guesses", rating.guesses)
      .addNumber("backtracks", rating.backtracks)
      .addNumber("basic_guesses", rating.basicGuesses);

  ObjectWriter techniques = json.open("techniques");
  for (const auto& [technique, count] : rating.techniques)
    techniques.addNumber(nameOf(technique), count);
  techniques.close();
  ObjectWriter breakdown = json.open("breakdown");
  for (const auto& [name, points] : rating.breakdown) breakdown.addHundredths(name, points);
  breakdown.close();
  json.addText("config", rating.config).close();
}

Json toJson(const std::vector<Candidate>& candidates, const Layout& layout) {
  Json list = Json::array();
  for (const auto [cell, digit] : candidates) {
    list.push_back({{"cell", layout.nameOf(cell)}, {"digit", valueOf(digit)}});
  }
  return list;
}

Json toJson(const Explanation& explanation, const Layout& layout) {
  Json steps = Json::array();
  for (const Step& step : explanation.steps) {
    steps.push_back({{"technique", nameOf(step.technique)},
                     {"text", step.text},
                     {"placements", toJson(step.placements, layout)},
                     {"eliminations", toJson(step.eliminations, layout)}});
  }
  return steps;
}

Json toJson(const std::vector<WideCells>& sets, const Layout& layout) {
  Json lists = Json::array();
  for (const WideCells& set : sets) {
    Json& names = lists.emplace_back();
    for (const Cell cell : set) names.push_back(layout.nameOf(cell));
  }
  return lists;
}

// Only what is known of it.
Json toJson(const Issue& issue) {
  const Json all{{"publication", issue.publication},
                 {"date", issue.date},
                 {"slot", issue.slot},
                 {"number", issue.number},
                 {"label", issue.label}};
  Json known = Json::object();
  for (const auto& [key, value] : all.items()) {
    if (value.is_string() ? !stringAt(all, key).empty() : value > 0) known[key] = value;
  }
  return known;
}

Json toJson(const std::vector<Repeat>& repeats) {
  Json list = Json::array();
  for (const Repeat& repeat : repeats) {
    list.push_back({{"match", repeat.match}, {"puzzle", repeat.puzzle}, {"added", repeat.added}});
    list.back().update(toJson(repeat.issue));
  }
  return list;
}

void addProofreading(const Proofreading& proof, const Layout& layout, ObjectWriter& json) {
  const auto namesOf = [&](const std::vector<Cell>& cells) {
    Json names = Json::array();
    for (const Cell cell : cells) names.push_back(layout.nameOf(cell));
    return names;
  };
  Json clashes = Json::array();
  for (const std::vector<Cell>& clash : proof.clashes) clashes.push_back(namesOf(clash));
  json.add("clashes", clashes).add("ambiguous_cells", namesOf(proof.ambiguousCells));
  if (const auto& broken = proof.symmetryBreak) {
    json.add("symmetry_break",
             {{"symmetry", nameOf(broken->symmetry)}, {"cells", namesOf(broken->cells)}});
  }
  json.add("spare_clues", namesOf(proof.spareClues));
  if (proof.solutionIsRight) json.add("solution_is_right", *proof.solutionIsRight);
  Json repairs = Json::array();
  for (const Repair& repair : proof.repairs) {
    repairs.push_back({{"action", repair.actionName()},
                       {"cell", layout.nameOf(repair.clue.cell)},
                       {"digit", valueOf(repair.clue.digit)}});
  }
  json.add("repairs", repairs);
  if (proof.isIncomplete) json.add("incomplete", true);
}

void addPuzzle(const Record& record, const Puzzle& puzzle, ObjectWriter& json) {
  json.addText("layout", puzzle.layout->name()).addText("puzzle", puzzle.clues.text());
  if (!puzzle.layout->isClassic()) json.add("regions", regionsOf(*puzzle.layout));
  if (!puzzle.pencilMarks.empty()) json.addText("candidates", pencilMarksText(puzzle));
  if (record.solution) json.addText("solution", record.solution->text());
  if (record.status != Status::kUnchecked) json.addText("status", nameOf(record.status));
  json.addNumber("clues", puzzle.clues.clueCount())
      .addText("symmetry", nameOf(record.symmetry ? *record.symmetry : symmetryOf(puzzle)));
}

void addFindings(const Record& record, ObjectWriter& json) {
  if (record.solutionCount) json.addNumber("solutions", *record.solutionCount);
  if (!record.allSolutions.empty()) {
    Json grids;
    for (const Grid& grid : record.allSolutions) grids.push_back(grid.text());
    json.add("all_solutions", grids);
  }
  if (record.nodes) json.addNumber("nodes", *record.nodes);
  if (const auto& found = record.unavoidable; found && record.puzzle) {
    json.add("sets", toJson(found->sets, *record.puzzle->layout))
        .add("disjoint_sets", toJson(found->disjoint, *record.puzzle->layout))
        .addNumber("clue_bound", found->disjoint.size());
  }
  if (record.rating) addRating(*record.rating, json.open("rating"));
  if (record.explanation && record.puzzle)
    json.add("steps", toJson(*record.explanation, *record.puzzle->layout));
  if (record.proofreading && record.puzzle)
    addProofreading(*record.proofreading, *record.puzzle->layout, json);
}

}  // namespace

void appendJson(const Record& record, std::string& text) {
  if (!record.verbatim.empty()) {
    text += jsonText(parseJson(record.verbatim));
    return;
  }
  ObjectWriter json(text);
  json.addNumber("schema", kRecordSchema);
  if (record.puzzle) {
    addPuzzle(record, *record.puzzle, json);
  } else {
    json.addText("status", nameOf(record.status)).addText("error", record.error);
  }
  if (const auto& source = record.source)
    json.open("source").addText("file", source->file).addNumber("line", source->line).close();
  if (!record.metadata.empty()) {
    Json metadata;
    for (const auto& [name, value] : record.metadata) metadata[name] = value;
    json.add("metadata", metadata);
  }
  addFindings(record, json);
  if (const auto& origin = record.origin)
    json.addNumber("seed", origin->seed)
        .addNumber("index", origin->index)
        .addNumber("generator", origin->generator);
  if (record.issue) {
    const Json issue = toJson(*record.issue);
    for (const auto& [key, value] : issue.items()) json.add(key, value);
  }
  if (const auto& repeats = record.repeats)
    json.add("repeat", !repeats->empty()).add("repeats", toJson(*repeats));
  json.close();
}

std::string jsonOf(const Record& record) {
  std::string text;
  appendJson(record, text);
  return text;
}

}  // namespace ninefold
