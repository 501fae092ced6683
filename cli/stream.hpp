#pragma once

#include <functional>

#include "cli/inputs.hpp"
#include "cli/options.hpp"
#include "formats/record_writer.hpp"

namespace ninefold::cli {

// What a command does to each puzzle of its inputs.
struct Stream {
  // Runs on any thread.
  std::function<Record(Entry)> process;
  // If set, runs on each record in input order, and says whether to write it.
  std::function<bool(const Record&)> admit{};
  // For records so large that few should be in memory at once.
  bool oneAtATime = false;
  // Runs after each group of records is admitted, before any is written.
  std::function<void()> afterChunk = [] {};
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

// Writes what is pending without running into the progress bar.
void flushClearOfStatus(RecordWriter& writer, const Output& output);

}  // namespace ninefold::cli
