#pragma once

#include <functional>

#include "cli/inputs.hpp"
#include "cli/options.hpp"
#include "formats/record_writer.hpp"

namespace ninefold::cli {

// Runs on each record in input order, and says whether to write it.
using Admission = std::function<bool(const Record&)>;

// What a command does to each puzzle of its inputs.
struct Stream {
  // Runs on any thread.
  std::function<Record(Entry)> process;
  // If set, runs on any thread after that, and does the slow part of the admission that it returns.
  std::function<Admission(const Record&, const Json* stored)> prepare{};
  // One of ninefold's own records is written again as it came, with all its fields.
  bool copiesStored = false;
  // For records so large that few should be in memory at once.
  bool oneAtATime = false;
  // Runs after each group of records is admitted, before any is written.
  std::function<void()> afterChunk = [] {};

  // For an admission that needs no preparation.
  void admitBy(Admission admission) {
    prepare = [admission = std::move(admission)](const Record&, const Json*) { return admission; };
  }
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

// The operands, after any that are something else.
Inputs inputsOf(const Arguments& arguments, std::ptrdiff_t skipped = 0);

// Reads, processes and writes in constant memory, and logs each faulty puzzle.
ExitStatus runStream(const Arguments& arguments, const Stream& stream, Output& output,
                     RecordStyle style);

ExitStatus runStream(const Arguments& arguments, Inputs& inputs, const Stream& stream,
                     Output& output, RecordStyle style);

// The same, for a command that only gathers records, and writes none.
ExitStatus gatherStream(const Arguments& arguments, Inputs& inputs, const Stream& stream);

// Writes what is pending without running into the progress bar.
void flushClearOfStatus(RecordWriter& writer, const Output& output);

}  // namespace ninefold::cli
