#include "publish/print/explanation_pages.hpp"

#include <fmt/format.h>

#include "formats/words/placeholders.hpp"

namespace ninefold::print {
namespace {

// Pencil marks must be legible.
constexpr Points kLeastPitch = 25;
constexpr std::size_t kSinglesTogether = 6;

bool isSingle(const Step& step) {
  return kSingles.contains(step.technique) || nameOf(step.technique) == "cage_last_cell" ||
         nameOf(step.technique) == "rule_single";
}

std::string headingOf(const Record& record, std::size_t number, const Look& look) {
  const Phrasebook& phrases = look.language.phrasebook();
  std::string heading = valueOf(record.provenance.metadata, "title");
  if (heading.empty())
    heading = filledIn(phrases.phrase("page_puzzle"),
                       [&](auto /*name*/, auto /*form*/) { return std::to_string(number); });
  const std::optional<Rating>& rating = record.analysis.rating;
  return dotted(heading, rating ? look.language.level(rating->level) : "");
}

}  // namespace

std::vector<Figure> figuresOf(const Puzzle& puzzle, const Explanation& explanation,
                              std::size_t mostTogether, const Look& look) {
  const Wording wording(look.language.phrasebook(), *puzzle.layout, look.symbols);
  const std::span<const Step> steps = explanation.steps;
  std::vector<Figure> figures;
  PencilGrid position(puzzle);
  // Once a candidate has been struck out, a reader cannot tell the rest from the digits alone.
  bool needsMarks = !puzzle.pencilMarks.empty();
  for (std::size_t first = 0, end = 1; first < steps.size(); first = end++) {
    while (explanation.isPath && end < std::min(steps.size(), first + mostTogether) &&
           isSingle(steps[first]) && isSingle(steps[end]))
      ++end;
    needsMarks = needsMarks || !steps[first].eliminations.empty() || !steps[first].links.empty();
    Figure& figure = figures.emplace_back(
        Figure{{puzzle, position, steps.subspan(first, end - first), needsMarks}, {}});
    for (std::size_t at = first; at < end; ++at) {
      figure.paragraphs.push_back(fmt::format("{}. {}", at + 1, wording.textOf(steps[at])));
      if (explanation.isPath) position.apply(steps[at]);
    }
  }
  if (explanation.stall)
    figures.push_back(
        {{puzzle, position, {}, true}, {look.language.phrasebook().phrase("stalls")}});
  return figures;
}

std::string descriptionFor(Technique technique, const Layout& layout, const Look& look) {
  const std::string& description = descriptionOf(technique, look.language.phrasebook());
  const int size = layout.size();
  if (size == LayoutKind().size || !nameOf(technique).ends_with("rule_of_45")) return description;
  return description + " " +
         look.language.say("house_total", {{"digits", look.digitsOf(layout)},
                                           {"total", std::to_string(size * (size + 1) / 2)}});
}

std::string keyToFigures(const Look& look, bool hasMarks, bool hasArrows) {
  const Language& language = look.language;
  const std::string cell = Wording(language.phrasebook(), *Layout::classic()).nameOf(Cell{1});
  return language.say("step_key") + " " + language.say("cell_key", {{"cell", cell}}) +
         (hasMarks ? " " + language.say("marks_key") : "") +
         (hasArrows ? " " + language.phrasebook().phrase("page_arrows") : "");
}

Volume layOutExplanations(std::span<const Record> records, const PageStyle& style,
                          const Look& look) {
  const PageLayout layout(style, look, 1);
  const Phrasebook& phrases = look.language.phrasebook();
  Flow flow(layout, style.title, style.firstPage);
  flow.addParagraph(keyToFigures(look, true, true));
  for (std::size_t at = 0; at < records.size(); ++at) {
    const Puzzle& puzzle = records[at].puzzle.value();
    if (at > 0) flow.startPage();
    flow.addSubheading(headingOf(records[at], at + 1, look));
    if (!puzzle.layout->isClassic()) flow.addParagraph(look.ruleOf(*puzzle.layout));
    if (const std::string words = UncheckedRule::in(records[at].provenance.metadata, "").words;
        !words.empty())
      flow.addParagraph(words);
    const Explanation& explanation = records[at].analysis.explanation.value();
    if (explanation.steps.empty() && !explanation.stall)
      flow.addParagraph(phrases.phrase(explanation.isPath ? "solved" : "no_instance"));
    flow.addFigures(figuresOf(puzzle, explanation, kSinglesTogether, look), kLeastPitch);
  }
  Volume volume{std::move(flow).pages()};
  if (const std::string warning = smallTypeWarning(volume.pages); !warning.empty())
    volume.warnings.emplace_back(
        "the pencil marks of so large a grid are hard to read in print; an html page can zoom in "
        "on them");
  return volume;
}

}  // namespace ninefold::print
