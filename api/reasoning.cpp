// Explanations, hints and proofreading.

#include "formats/puzzle_reader.hpp"
#include "grader/explain/explanation.hpp"
#include "internals.hpp"

namespace ninefold {
namespace {

Grid onlySolutionOf(const Puzzle& puzzle) {
  const Record record = solvedRecord({.puzzle = puzzle});
  if (!record.solution) throw Error(record.fault());
  return *record.solution;
}

std::vector<Square> squaresOf(const std::vector<Cell>& cells, const Layout& layout) {
  std::vector<Square> squares;
  for (const Cell cell : cells) squares.push_back(squareOf(cell, layout));
  return squares;
}

std::vector<Mark> marksOf(const std::vector<Candidate>& candidates, const Layout& layout) {
  std::vector<Mark> marks;
  for (const auto [cell, digit] : candidates)
    marks.push_back({layout.rowOf(cell) + 1, layout.columnOf(cell) + 1, valueOf(digit)});
  return marks;
}

std::vector<DetailedDeduction> deductionsOf(const std::vector<Step>& steps, const Layout& layout,
                                            const Phrasebook& language) {
  const Wording wording(language, layout);
  std::vector<DetailedDeduction> deductions;
  for (const Step& step : steps) {
    DetailedDeduction& one = deductions.emplace_back(
        DetailedDeduction{{std::string(nameOf(step.technique)), wording.textOf(step),
                           marksOf(step.placements, layout), marksOf(step.eliminations, layout)},
                          squaresOf(step.cells(), layout),
                          {},
                          {}});
    for (const House house : step.houses)
      one.houses.push_back({wording.nameOf(house), squaresOf(layout.shapeOf(house).cells, layout)});
    for (const auto& [from, to, isStrong] : step.links)
      one.links.push_back({marksOf(from, layout), marksOf(to, layout), isStrong});
  }
  return deductions;
}

const Ladder& ladderFor(const Puzzle& puzzle, const Configuration& configuration) {
  return Internals::of(configuration).forLayout(*puzzle.layout).ladder();
}

}  // namespace

std::vector<Deduction> explain(const Sudoku& puzzle, const Configuration& configuration) {
  const std::vector<DetailedDeduction> path = explainInDetail(puzzle, configuration);
  return {path.begin(), path.end()};
}

std::vector<DetailedDeduction> explainInDetail(const Sudoku& puzzle,
                                               const Configuration& configuration) {
  return Explainer("en").explain(puzzle, configuration);
}

Advice hint(const Sudoku& puzzle, const std::string& entries, const Configuration& configuration) {
  return Explainer("en").hint(puzzle, entries, configuration);
}

struct Explainer::Data {
  SharedPhrasebook language;
};

Explainer::Explainer(const std::string& language)
    : data_(std::make_shared<const Data>(Data{Phrasebook::open(language)})) {}

std::vector<DetailedDeduction> Explainer::explain(const Sudoku& puzzle,
                                                  const Configuration& configuration) const {
  const Puzzle& own = Internals::of(puzzle);
  onlySolutionOf(own);
  return deductionsOf(ninefold::explain(own, ladderFor(own, configuration)), *own.layout,
                      *data_->language);
}

Advice Explainer::hint(const Sudoku& puzzle, const std::string& entries,
                       const Configuration& configuration) const {
  const Puzzle& own = Internals::of(puzzle);
  const Hint found = hintFor(own, onlySolutionOf(own),
                             entries.empty() ? own.clues : readEntries(entries, own.layout),
                             ladderFor(own, configuration));
  return {squaresOf(found.mistakes, *own.layout),
          Wording(*data_->language, *own.layout).nudgeOf(found),
          deductionsOf(found.steps, *own.layout, *data_->language)};
}

DraftPath Explainer::explainDraft(const Sudoku& draft, const Configuration& configuration) const {
  const Layout& layout = *Internals::of(draft).layout;
  const Record record =
      explainedDraft({.puzzle = Internals::of(draft)}, Internals::of(configuration));
  if (!record.analysis.explanation) throw Error(record.fault());
  const Stall stall = record.analysis.explanation->stall.value_or(Stall());
  return {deductionsOf(record.analysis.explanation->steps, layout, *data_->language),
          squaresOf(stall.cells, layout), numberListsOf(stall.candidates)};
}

std::string Explainer::name(const std::string& technique) const {
  return titleOf(techniqueNamed(technique), *data_->language);
}

std::string Explainer::description(const std::string& technique) const {
  return descriptionOf(techniqueNamed(technique), *data_->language);
}

std::string Explainer::warning() const { return data_->language->warning(); }

ProofReport check(const Sudoku& puzzle) {
  return checkInDetail(puzzle);  // NOLINT(*-slicing): the details are not wanted
}

DetailedProofReport checkInDetail(const Sudoku& puzzle) {
  const Puzzle& own = Internals::of(puzzle);
  const Layout& layout = *own.layout;
  const Record record = countedRecord({.puzzle = own}, kSolutionsCounted);
  if (!record.analysis.search) throw Error(record.error);
  const Proofreading proof = proofread(own, "");
  ProofReport report{record.analysis.search->count,
                     record.fault(),
                     {},
                     squaresOf(proof.ambiguousCells, layout),
                     squaresOf(proof.spareClues, layout),
                     {},
                     {},
                     proof.isIncomplete};
  for (const std::vector<Cell>& clash : proof.clashes)
    report.clashes.push_back(squaresOf(clash, layout));
  if (proof.symmetryBreak) report.symmetryBreak = squaresOf(proof.symmetryBreak->cells, layout);
  for (const auto& [constraint, sum] : proof.sumRepairs)
    report.repairs.push_back({"change_sum", squareOf(constraint.cells.front(), layout), sum});
  for (const Repair& repair : proof.repairs) report.repairs.push_back(remedyOf(repair, layout));
  return {report, numberListsOf(proof.candidates.digits),
          squaresOf(proof.candidates.unsure, layout), publicFormOf(proof.spareConstraints)};
}

}  // namespace ninefold
