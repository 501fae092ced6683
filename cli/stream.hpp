#pragma once

#include <functional>

#include "cli/options.hpp"
#include "formats/record_writer.hpp"

namespace ninefold::cli {

// What a command makes of one puzzle.
struct Outcome {
  // Runs in input order, may add to the record, and says whether to write it.
  using Admission = std::function<bool(Record&)>;

  Outcome(Record made, Admission admission = {})
      : record(std::move(made)), admit(std::move(admission)) {}

  Record record;
  Admission admit;
};

// What a command does to each puzzle of its inputs.
struct Stream {
  // Runs on any thread.
  std::function<Outcome(Entry)> process;
  // If set, it serves for bare lines. It is given one record again and again, with new clues.
  std::function<void(Record&)> reprocess{};

  // One of ninefold's own records is written again as it came, with all its fields.
  bool copiesStored = false;
  // The user asked for some puzzles to be left out, so a file may be replaced without them.
  bool dropsPuzzles = false;
  // For records so large that few should be in memory at once.
  bool oneAtATime = false;
  bool showsOwnProgress = false;

  // Nothing is written until all is read, and then the lowest score comes first.
  bool sortsByScore = false;
  // Runs after each group of records is admitted, before any is written.
  std::function<void()> afterChunk = [] {};
  std::ptrdiff_t firstInput = 0;  // among the operands
};

// What `work` makes of an entry's puzzle. An Error makes that entry invalid, and spares the others.
template <class Work>
auto tryOn(Entry& entry, Work work) -> decltype(work(*entry.puzzle)) {
  try {
    if (entry.puzzle) return work(*entry.puzzle);
  } catch (const Error& error) {
    entry.puzzle.reset();
    entry.error = error.what();
  }
  return {};
}

// Reads, processes and writes in constant memory, and logs each faulty puzzle. With no output, the
// records are only admitted.
ExitStatus runStream(const Arguments& arguments, const Stream& stream, Output* output,
                     RecordStyle style = {});

// The same, to the output and in the format that the options ask for.
ExitStatus runStream(const Arguments& arguments, const Stream& stream, Columns columns);

// Writes what is pending without running into the progress bar.
void flushClearOfStatus(RecordWriter& writer, const Output& output);

}  // namespace ninefold::cli
