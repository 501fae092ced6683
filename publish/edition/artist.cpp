#include "publish/edition/artist.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "publish/web/play_page.hpp"
#include "support/io/output.hpp"
#include "support/text.hpp"

namespace ninefold {

namespace {

// An imported puzzle has no number until a run covers its date.
print::Item itemOf(const Issued& issued, const std::string& title, const PrintStyle& style) {
  const print::Language& language = style.look.language;
  return {issued.puzzle,
          issued.solution,
          title,
          issued.issue.number > 0 ? std::to_string(issued.issue.number) : "",
          language.date(issued.date, style.dateFormat),
          issued.issue.label.empty() ? language.level(issued.level) : issued.issue.label,
          issued.uncheckedRule};
}

// Without what would let a reader make the other days' puzzles, or name the editor's own files.
std::string dayRecord(const Issued& issued, const std::string& title) {
  Json record = issued.titledRecord(title);
  for (const char* name : {"seed", "index", "generator", "source", "metadata"}) record.erase(name);
  if (const std::string& words = issued.uncheckedRule.words; !words.empty())
    record["metadata"][print::UncheckedRule::kField] = words;
  return jsonText(record) + "\n";
}

void tryWords(const Slot& slot, const Plan& plan) {
  Puzzle everyDigit = withFirstRowInOrder(slot.recipe.layout.base);
  // A rule's words are what is tried, so it needs no constraints.
  everyDigit.layout = everyDigit.layout->with(slot.recipe.layout.rules, {});
  const print::Column column{slot.print.width, slot.print.isBare};
  for (const Level& level : plan.config.levelsFor(slot.recipe.layout.kind())) {
    const Issued trial{
        {.number = slot.numbering.value_or(plan.numbering).first.value_or(1), .label = slot.label},
        parseDate("2027-09-29"),
        everyDigit,
        everyDigit.clues,
        level.name};
    const print::Item item = itemOf(trial, slot.title, slot.print);
    print::puzzleArtwork(item, slot.print.showsPreviousSolution() ? &item : nullptr, column,
                         slot.print.look);
    print::solutionArtwork(item, column, slot.print.look);
  }
}

}  // namespace

// Slots of one width may share a hole in the page, so if one has a rule, all keep room for it.
Artist::Artist(const Plan& plan) : plan_(plan) {
  for (const Slot* slot : plan.everySlot()) {
    tryWords(*slot, plan);
    int& lines = ruleLinesByWidth_[slot->print.width];
    lines = std::max(lines, print::linesOfRule(slot->recipe.layout.kind()));
  }
}

print::Legibility Artist::draw(const Artwork& artwork, const std::filesystem::path& folder) const {
  const Issued& issued = *artwork.issued;
  const PrintStyle& style = plan_.printStyleOf(issued.date, issued.issue.slot);
  const print::Item item = itemOf(issued, plan_.titleOf(issued.date, issued.issue.slot), style);
  const print::Item beside =
      artwork.previous == nullptr ? print::Item() : itemOf(*artwork.previous, "", style);
  const print::Column column{
      style.width, style.isBare,
      ruleLinesByWidth_.contains(style.width) ? ruleLinesByWidth_.at(style.width) : 0,
      artwork.hasRoomForPrevious};
  const std::array pages{print::puzzleArtwork(item, artwork.previous == nullptr ? nullptr : &beside,
                                              column, style.look),
                         print::solutionArtwork(item, column, style.look)};
  const print::Imprint imprint = print::imprintOf(item, style.look.language);
  if (artwork.extensions.contains("json"))
    writeFile(folder / (artwork.stem + ".json"), dayRecord(issued, item.title));
  if (artwork.extensions.contains("html"))
    writeFile(
        folder / (artwork.stem + ".html"),
        web::playPage({&item, 1}, {style.look, item.title, plan_.reportUrl, plan_.theme}, rater_));
  for (const std::string& extension : artwork.extensions) {
    if (isForWeb(extension)) continue;
    const auto format = choiceNamed<print::ArtFormat>("format", extension, print::kArtFormatNames);
    const auto fileOf = [&](const print::Page& page) {
      return style.look.press().fileOf({&page, 1}, format, imprint);
    };
    writeFile(folder / fmt::format("{}.{}", artwork.stem, extension), fileOf(pages[0]));
    writeFile(folder / fmt::format("{}-solution.{}", artwork.stem, extension), fileOf(pages[1]));
  }
  return print::Legibility::of(pages);
}

}  // namespace ninefold
