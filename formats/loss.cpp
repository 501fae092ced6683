#include "formats/loss.hpp"

#include <unordered_set>

#include <fmt/format.h>

#include "formats/cell_text.hpp"
#include "formats/layout_text.hpp"
#include "formats/puzzle_reader.hpp"
#include "support/random.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// Something that an entry holds, and cannot be worked out again from its puzzle alone.
struct Fact {
  std::string name;
  std::uint64_t key;
};

// The first is the puzzle itself. A rating may change, but may not go.
std::vector<Fact> factsOf(const Entry& entry) {
  const std::string puzzle = entry.puzzle->clues.text() + layoutComment(*entry.puzzle->layout);
  std::vector<Fact> facts{{"the puzzle", hashOf(puzzle)}};
  const auto add = [&](std::string name, const std::string& value) {
    if (!value.empty()) facts.push_back({std::move(name), hashOf(puzzle + value)});
  };
  add("the pencil marks", pencilMarksText(*entry.puzzle));
  add("the placed digits", entry.position ? pencilMarksText(*entry.position) : "");
  add("the solution", entry.claimedSolution);
  add("the rating", entry.earlierLevel.empty() ? "" : "is rated");
  for (const auto& [name, value] : entry.fields) add("the field " + inQuotes(name), value);
  return facts;
}

template <class Visit>
void forEachEntry(Input input, const ReadOptions& options, Visit visit) {
  PuzzleReader reader(std::move(input), options);
  for (Entries entries; reader.read(1024, entries), !entries.empty(); entries.clear())
    std::ranges::for_each(entries, visit);
}

}  // namespace

std::string firstLoss(Input before, Input after, const ReadOptions& options, bool mayDropPuzzles) {
  std::unordered_set<std::uint64_t> kept;
  // ninefold writes its own symbols, whatever it read.
  forEachEntry(std::move(after), {options.layout}, [&](const Entry& entry) {
    if (!entry.puzzle) return;
    for (const Fact& fact : factsOf(entry)) kept.insert(fact.key);
  });
  std::string loss;
  forEachEntry(std::move(before), options, [&](const Entry& entry) {
    if (!loss.empty() || (!entry.puzzle && entry.stored)) return;
    if (!entry.puzzle) {
      loss = fmt::format("the unreadable text of line {}", entry.source.line);
      return;
    }
    const std::vector<Fact> facts = factsOf(entry);
    if (mayDropPuzzles && kept.erase(facts.front().key) == 0) return;
    for (const Fact& fact : std::span(facts).subspan(mayDropPuzzles ? 1 : 0)) {
      if (loss.empty() && !kept.contains(fact.key))
        loss = fmt::format("{} of line {}", fact.name, entry.source.line);
    }
  });
  return loss;
}

}  // namespace ninefold
