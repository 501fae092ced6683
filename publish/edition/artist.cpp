#include "publish/edition/artist.hpp"

#include <fmt/format.h>

#include "support/io/output.hpp"
#include "support/text.hpp"

namespace ninefold {

Artist::Artist(const Plan& plan)
    : plan_(plan), look_{print::Press::open(plan.print.font), plan.print.symbols} {
  for (const Slot* slot : plan.everySlot()) {
    std::set<std::string> captions{slot->label};
    for (const Level& level : plan.config.levelsFor(slot->recipe.layout.name()))
      captions.insert(capitalised(level.name));
    const Puzzle everyDigit = withFirstRowInOrder(slot->recipe.layout.base);
    for (const std::string& caption : captions) {
      const Issued trial{{.number = plan.firstNumber.value_or(1), .label = caption},
                         parseDate("2027-09-29"),
                         everyDigit,
                         everyDigit.clues};
      print::solutionArtwork(itemOf(trial), plan.print.width, look_);
    }
  }
}

void Artist::draw(const Artwork& artwork, const std::filesystem::path& folder) const {
  const print::Item item = itemOf(*artwork.issued);
  const print::Item beside =
      artwork.previous == nullptr ? print::Item() : itemOf(*artwork.previous);
  const print::Page puzzle = print::puzzleArtwork(
      item, artwork.previous == nullptr ? nullptr : &beside, plan_.print.width, look_);
  const print::Page solution = print::solutionArtwork(item, plan_.print.width, look_);
  for (const std::string& extension : artwork.extensions) {
    const auto format = choiceNamed<print::ArtFormat>("format", extension, print::kArtFormatNames);
    writeFile(folder / fmt::format("{}.{}", artwork.stem, extension),
              look_.press->fileOf({&puzzle, 1}, format));
    writeFile(folder / fmt::format("{}-solution.{}", artwork.stem, extension),
              look_.press->fileOf({&solution, 1}, format));
  }
}

// An imported puzzle has no number until a run covers its date.
print::Item Artist::itemOf(const Issued& issued) const {
  return {issued.puzzle,
          issued.solution,
          plan_.title,
          issued.issue.number > 0 ? std::to_string(issued.issue.number) : "",
          formatDate(issued.date, plan_.print.dateFormat),
          issued.caption()};
}

}  // namespace ninefold
