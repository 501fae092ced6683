#include "publish/book/hints.hpp"

namespace ninefold {

Hints::Hints(const BookPlan& plan, const Selection& selection) {
  const print::Language& language = plan.look.language;
  const Rater rater(plan.config);
  TechniqueSet used;
  for (const std::vector<Record>& records : selection.sections) {
    for (const Record& record : records) {
      const Puzzle& puzzle = record.puzzle.value();
      const Step first =
          hintFor(puzzle, *record.solution, puzzle.clues, rater.forLayout(*puzzle.layout).ladder())
              .steps.at(0);
      const Cell cell =
          first.placements.empty() ? first.cells().at(0) : first.placements.front().cell;
      const Technique hardest = record.analysis.rating.value().hardest.value_or(first.technique);
      used |= {first.technique, hardest};
      hints_.push_back(
          {std::to_string(record.provenance.issue.value().number),
           language.say("hint", {{"row", std::to_string(puzzle.layout->rowOf(cell) + 1)},
                                 {"column", std::to_string(puzzle.layout->columnOf(cell) + 1)},
                                 {"first", titleOf(first.technique, language.phrasebook())},
                                 {"hardest", titleOf(hardest, language.phrasebook())}})});
    }
  }
  for (const Technique technique : used) named_.push_back(technique);
}

std::vector<print::Page> Hints::pages(const print::PageLayout& layout, int number) const {
  const print::Language& language = layout.look().language;
  print::Flow flow(layout, language.say("hints"), number);
  flow.addParagraph(language.say("hints_key"));
  flow.addList(hints_);
  std::string before;
  for (const Technique technique : named_) {
    // Two techniques may share a name, as the hidden singles do.
    const std::string& title = titleOf(technique, language.phrasebook());
    if (std::exchange(before, title) != title) flow.addSubheading(title);
    flow.addParagraph(descriptionOf(technique, language.phrasebook()));
  }
  return std::move(flow).pages();
}

}  // namespace ninefold
