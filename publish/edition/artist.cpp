#include "publish/edition/artist.hpp"

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "publish/print/puzzle_page.hpp"
#include "publish/web/play_page.hpp"
#include "support/io/output.hpp"
#include "support/text.hpp"

namespace ninefold {

namespace {

// An imported puzzle has no number until a run covers its date.
print::Item itemOf(const Issued& issued, const std::string& title, const PrintStyle& style,
                   const Config& config) {
  const print::Language& language = style.look.language;
  return {.puzzle = issued.puzzle,
          .solution = issued.solution,
          .title = title,
          .number = issued.issue.number > 0 ? std::to_string(issued.issue.number) : "",
          .date = language.date(issued.date, style.dateFormat),
          .level = issued.issue.label.empty() ? language.level(issued.level) : issued.issue.label,
          .uncheckedRule = issued.uncheckedRule,
          .stars = print::Stars::of(issued.level, config.levelsFor(issued.puzzle.layout->kind()))};
}

// Without what would let a reader make the other days' puzzles, or name the editor's own files.
std::string dayRecord(const Issued& issued, const std::string& title) {
  Json record = issued.titledRecord(title);
  for (const char* name : {"seed", "index", "generator", "source", "metadata"}) record.erase(name);
  if (const std::string& words = issued.uncheckedRule.words; !words.empty())
    record["metadata"][print::UncheckedRule::kField] = words;
  return jsonText(record) + "\n";
}

// Stands for any puzzle that the slot will have.
Issued trialOf(const Slot& slot, const Plan& plan, Date date, const std::string& level) {
  Puzzle everyDigit = withFirstRowInOrder(slot.recipe.layout.base);
  // A rule's words are what is tried, so it needs no constraints.
  everyDigit.layout = everyDigit.layout->with(slot.recipe.layout.rules, {});
  return {{.slot = slot.name,
           .number = slot.numbering.value_or(plan.numbering).first.value_or(1),
           .label = slot.label},
          date,
          everyDigit,
          everyDigit.clues,
          level};
}

void tryWords(const Slot& slot, const Plan& plan, std::set<std::string>& warnings) {
  const print::Column column{slot.print.width, slot.print.isBare};
  for (const Level& level : plan.config.levelsFor(slot.recipe.layout.kind())) {
    const Issued trial = trialOf(slot, plan, parseDate("2027-09-29"), level.name);
    const print::Item item = itemOf(trial, slot.title, slot.print, plan.config);
    const print::Page page = print::puzzleArtwork(
        item, slot.print.showsPreviousSolution() ? &item : nullptr, column, slot.print.look);
    for (const std::string& warning : print::resolutionWarnings({&page, 1}))
      warnings.insert(warning);
    print::solutionArtwork(item, column, slot.print.look);
  }
}

}  // namespace

// Slots of one width may share a hole in the page, so if one has a rule, all keep room for it.
Artist::Artist(const Plan& plan) : plan_(plan) {
  for (const Slot* slot : plan.everySlot()) {
    tryWords(*slot, plan, warnings_);
    int& lines = ruleLinesByWidth_[slot->print.width];
    lines = std::max(lines, print::linesOfRule(slot->recipe.layout.kind()));
  }
}

print::Legibility Artist::draw(const Artwork& artwork, const std::filesystem::path& folder) const {
  const Issued& issued = *artwork.issued;
  const PrintStyle& style = plan_.printStyleOf(issued.date, issued.issue.slot);
  const print::Item item =
      itemOf(issued, plan_.titleOf(issued.date, issued.issue.slot), style, plan_.config);
  const print::Item beside = artwork.previous == nullptr
                                 ? print::Item()
                                 : itemOf(*artwork.previous, "", style, plan_.config);
  const print::Column column{
      style.width, style.isBare,
      ruleLinesByWidth_.contains(style.width) ? ruleLinesByWidth_.at(style.width) : 0,
      artwork.hasRoomForPrevious, style.hasPreviousBelow};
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

print::Page Artist::pageOf(std::span<const Issued> day, std::span<const Issued> dayBefore) const {
  const print::Look& look = plan_.print.look;
  print::PuzzlePage page{plan_.page.value(), plan_.title,
                         look.language.date(day.front().date, plan_.print.dateFormat)};
  for (const auto& [issues, features] :
       {std::pair(day, &page.puzzles), {dayBefore, &page.solutions}}) {
    for (const Issued& issued : issues) {
      const PrintStyle& style = plan_.printStyleOf(issued.date, issued.issue.slot);
      std::string title = plan_.titleOf(issued.date, issued.issue.slot);
      if (title == plan_.title) title = style.look.nameOf(issued.puzzle.layout->kind());
      features->push_back({itemOf(issued, title, style, plan_.config), style.look});
    }
  }
  for (print::Feature& puzzle : page.puzzles) puzzle.item.date.clear();
  return print::compose(page, look);
}

std::string Artist::pdfOfPage(std::span<const Issued> day,
                              std::span<const Issued> dayBefore) const {
  const print::Page page = pageOf(day, dayBefore);
  return plan_.print.look.press().fileOf({&page, 1}, print::ArtFormat::kPdf,
                                         {plan_.title, formatDate(day.front().date)});
}

void Artist::tryPages(Date first, Date end) const {
  const auto trialsOn = [&](Date date) {
    std::vector<Issued> trials;
    for (const Slot& slot : plan_.slotsOn(date))
      trials.push_back(trialOf(slot, plan_, date, "beginner"));
    return trials;
  };
  std::set<std::pair<const Slots*, const Slots*>> tried;
  std::optional<Date> before;
  for (Date date = first - std::chrono::weeks(1); plan_.page && date < end;
       date += std::chrono::days(1)) {
    if (plan_.slotsOn(date).empty()) continue;
    try {
      if (date >= first &&
          tried.emplace(&plan_.slotsOn(date), before ? &plan_.slotsOn(*before) : nullptr).second)
        pageOf(trialsOn(date), before ? trialsOn(*before) : std::vector<Issued>());
    } catch (const Error& error) {
      throw Error(fmt::format("{}{}: {}", plan_.subfolder.empty() ? "" : plan_.subfolder + ", ",
                              formatDate(date), error.what()));
    }
    before = date;
  }
}

}  // namespace ninefold
