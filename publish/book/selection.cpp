#include "publish/book/selection.hpp"

#include <algorithm>
#include <set>

#include <fmt/format.h>

#include "formats/puzzle_reader.hpp"
#include "publish/archive/import.hpp"

namespace ninefold {
namespace {

class Selector {
 public:
  Selector(const BookPlan& plan, Archive& archive)
      : plan_(plan), rater_(plan.config), archive_(archive) {}

  // In the file's own order.
  std::vector<Record> take(const Section& section, Selection& selection) {
    ReadOptions options{section.inputLayout};
    options.onWarning = [&](const Source& source, const std::string& warning) {
      selection.warnings.emplace_back(source, warning);
    };
    std::vector<Record> records;
    for (Entry& entry : readAllEntries(Input::open(section.input), options)) {
      if (section.count > 0 && std::ssize(records) == section.count) break;
      if (solutions_.size() >= kMostBookPuzzles)
        throw Error(fmt::format("a book has at most {} puzzles", kMostBookPuzzles));
      if (entry.puzzle) entry.puzzle->pencilMarks.clear();
      Record record = gradedRecord(std::move(entry), rater_);
      std::string fault = record.fault();
      if (fault.empty())
        fault = record.puzzle->clues == record.solution ? "the grid is already full"
                                                        : admit(archiveEntryOf(record));
      if (fault.empty()) {
        records.push_back(std::move(record));
      } else {
        selection.leftOut.push_back(
            fmt::format("{}: left out: {}", record.provenance.source->text(), fault));
      }
    }
    return records;
  }

  // Easiest first. `advice` says what to relax if there are too few.
  std::vector<Record> make(const Section& section, const BatchRequest& request,
                           const std::function<void()>& onPuzzle, std::string& advice) {
    std::vector<Record> records;
    const auto prepare = [&](Made made, std::uint64_t index) -> Offer {
      const Record record = recordOf(
          std::move(made), {request.seed, index, kGeneratorVersion, section.recipe.symmetry()});
      return [&, record, entry = archiveEntryOf(record)] {
        if (!admit(entry).empty()) return false;
        records.push_back(record);
        onPuzzle();
        return true;
      };
    };
    advice = makeBatch(section.recipe, plan_.config, request, {prepare}).advice;
    std::ranges::stable_sort(records, {}, [&](const Record& record) {
      const Rating& rating = *record.analysis.rating;
      return std::pair(&plan_.config.levelNamed(record.puzzle->layout->kind(), rating.level),
                       rating.score);
    });
    return records;
  }

 private:
  // Returns what the puzzle repeats. If nothing, the book now has it.
  std::string admit(const ArchiveEntry& entry) {
    if (const auto repeats = archive_.repeatsOf(entry, 1); !repeats.empty())
      return repeats.front().text();
    // An archive compares solutions only on classic 9x9. A 4x4 has too few for each to be new.
    const std::string solution = entry.solution.value().text();
    const bool isNewGrid =
        entry.puzzle.layout->size() == kSmallestSize || !solutions_.contains(solution);
    if (!isNewGrid || !chosen_.addIfNew(entry))
      return "the book already has this puzzle, or its solution grid";
    solutions_.insert(solution);
    return "";
  }

  const BookPlan& plan_;
  Rater rater_;
  Archive& archive_;
  Archive chosen_{"", Archive::Access::kWrite};
  std::set<std::string> solutions_;
};

}  // namespace

Selection selectPuzzles(const BookPlan& plan, BatchRequest request, Archive& archive,
                        const std::function<void()>& onPuzzle) {
  Selector selector(plan, archive);
  Selection selection{std::vector<std::vector<Record>>(plan.sections.size()), {}, {}};
  // Files go first, so that a generated puzzle gives way to a reader's own.
  for (std::size_t at = 0; at < plan.sections.size(); ++at) {
    if (!plan.sections[at].input.empty())
      selection.sections[at] = selector.take(plan.sections[at], selection);
  }
  std::int64_t number = 0;
  for (std::size_t at = 0; at < plan.sections.size(); ++at) {
    const Section& section = plan.sections[at];
    std::vector<Record>& records = selection.sections[at];
    std::string advice = section.input + " has no more sound, new puzzles";
    if (section.input.empty()) {
      request.count = static_cast<std::uint64_t>(section.count);
      records = selector.make(section, request, onPuzzle, advice);
      // Two sections with the same conditions would otherwise draw the same puzzles.
      request.seed = Random(request.seed, at).next() % kSeedLimit;
    }
    if (std::ssize(records) < std::max(section.count, 1))
      selection.shortfalls.push_back(fmt::format("section {} has only {}: {}", at + 1,
                                                 counted(std::ssize(records), "puzzle"), advice));
    for (Record& record : records) stamp(record, {.number = ++number, .label = section.label});
  }
  return selection;
}

}  // namespace ninefold
