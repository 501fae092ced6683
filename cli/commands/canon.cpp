#include <unordered_set>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/stream.hpp"
#include "common/symmetry/canonical.hpp"

namespace ninefold::cli {
namespace {

ExitStatus runCanon(const Arguments& arguments) {
  if (!arguments.has("unique"))
    return runStream(arguments, {canonicalRecord}, columnsWith({sourceColumns()}));
  std::unordered_set<Fingerprint, Fingerprint::Hash> seen;
  std::int64_t repeats = 0;
  const auto keepFirst = [&](Entry entry) -> Outcome {
    const Fingerprint fingerprint = entry.puzzle ? fingerprintOf(*entry.puzzle) : Fingerprint();
    return {losslessRecord(std::move(entry)), [&, fingerprint](const Record& record) {
              if (!record.puzzle || seen.insert(fingerprint).second) return true;
              logDetail(fmt::format("{}: a repeat", record.provenance.source->text()));
              ++repeats;
              return false;
            }};
  };
  const ExitStatus status = runStream(
      arguments, {.process = keepFirst, .copiesStored = true, .dropsPuzzles = true}, everyColumn());
  if (repeats == 0) return status;
  logNote(fmt::format("dropped {}", counted(repeats, "repeat")));
  return ExitStatus::kFellShort;
}

}  // namespace

Command canonCommand() {
  return {"canon",
          "[INPUT...]",
          "give the one form that a puzzle shares with all its disguises",
          withRecordOptions({
              {"unique", "", "drop repeats, disguised ones too, and keep the first as it came"},
          }),
          {{"samples/week.txt --format line", "the canonical form of each puzzle"},
           {"--unique old.jsonl new.jsonl -o all.jsonl", "merge two batches without repeats"}},
          runCanon};
}

}  // namespace ninefold::cli
