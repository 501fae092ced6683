#include "cli/stream.hpp"

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/inputs.hpp"
#include "cli/progress.hpp"
#include "support/pipeline.hpp"

namespace ninefold::cli {
namespace {

// The results of one task.
struct Chunk {
  struct Held {
    Admission admit;
    Record record;
    std::size_t textEnd;
  };

  std::string text;
  std::vector<Held> held;  // only if they have to be admitted
  std::vector<std::string> faults;
  std::size_t puzzles = 0;
};

Chunk process(Entries& entries, const Stream& stream, const RecordStyle& style) {
  Chunk chunk;
  chunk.puzzles = entries.size();
  for (Entry& entry : entries) {
    const std::shared_ptr<const Json> stored = stream.copiesStored ? entry.stored : nullptr;
    Record record = stream.process(std::move(entry));
    renderAsItCame(record, stored.get(), style, chunk.text);
    if (const std::string fault = record.fault(); !fault.empty() && record.provenance.source) {
      chunk.faults.push_back(fmt::format("{}: {}", record.provenance.source->text(), fault));
    }
    if (stream.prepare)
      chunk.held.push_back(
          {stream.prepare(record, stored.get()), std::move(record), chunk.text.size()});
  }
  return chunk;
}

void write(const Chunk& chunk, const Stream& stream, RecordWriter& writer) {
  if (!stream.prepare) writer.add(chunk.text);
  std::size_t start = 0;
  for (const auto& [admit, record, end] : chunk.held) {
    if (admit(record)) writer.add(std::string_view(chunk.text).substr(start, end - start));
    start = end;
  }
}

}  // namespace

Inputs inputsOf(const Arguments& arguments, std::ptrdiff_t skipped) {
  return {{arguments.operands().begin() + skipped, arguments.operands().end()},
          readOptionsOf(arguments)};
}

ExitStatus runStream(const Arguments& arguments, const Stream& stream, Output& output,
                     RecordStyle style) {
  Inputs inputs = inputsOf(arguments);
  return runStream(arguments, inputs, stream, output, std::move(style));
}

ExitStatus runStream(const Arguments& arguments, Inputs& inputs, const Stream& stream,
                     Output& output, RecordStyle style) {
  const int threads = threadsOf(arguments);
  style = withColumnsFor(inputs.firstFields(), style);
  RecordWriter writer(output, style);
  std::uint64_t puzzles = 0;
  bool anyFaulty = false;
  {
    Progress progress(inputs.totalBytes(), !inputs.isBeingTyped());
    const auto deliver = [&](const Chunk& chunk, std::uint64_t bytesConsumed) {
      write(chunk, stream, writer);
      stream.afterChunk();
      flushClearOfStatus(writer, output);
      for (const std::string& fault : chunk.faults) logWarning(fault);
      anyFaulty = anyFaulty || !chunk.faults.empty();
      progress.update(puzzles += chunk.puzzles, bytesConsumed);
    };
    runFirstAloneThenInOrder(threads, [&](std::size_t items) -> Task {
      const auto entries = std::make_shared<Entries>(inputs.read(stream.oneAtATime ? 1 : items));
      if (entries->empty()) return {};
      return [&, entries, bytes = inputs.bytesConsumed()]() -> Delivery {
        const auto chunk = std::make_shared<Chunk>(process(*entries, stream, style));
        return [&, chunk, bytes] { deliver(*chunk, bytes); };
      };
    });
  }
  writer.finish();
  return anyFaulty ? ExitStatus::kFellShort : ExitStatus::kAllWell;
}

ExitStatus gatherStream(const Arguments& arguments, Inputs& inputs, const Stream& stream) {
  Output nothing("-");
  return runStream(arguments, inputs, stream, nothing, {&formatNamed("line")});
}

void flushClearOfStatus(RecordWriter& writer, const Output& output) {
  const auto lock = output.isTerminal() ? hideStatus() : std::unique_lock<std::mutex>();
  writer.flush();
}

}  // namespace ninefold::cli
