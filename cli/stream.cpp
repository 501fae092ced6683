#include "cli/stream.hpp"

#include <algorithm>
#include <cmath>
#include <utility>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "cli/progress.hpp"
#include "formats/loss.hpp"
#include "support/pipeline.hpp"

namespace ninefold::cli {
namespace {

struct Scored {
  double score;  // infinite for a puzzle with no rating
  std::string text;
};

// The results of one task. Records are rendered by the task, unless they must wait to be admitted.
struct Chunk {
  struct Held {
    Outcome outcome;
    std::shared_ptr<const Json> stored;
  };

  const RecordStyle* style;  // null if nothing is written
  bool sorts;
  std::string text{};
  std::vector<Scored> scored{};  // in place of `text`, if it sorts
  std::vector<Held> held{};
  std::vector<std::string> faults{};
  std::size_t puzzles = 0;

  void add(Entry&& entry, const Stream& stream) {
    std::shared_ptr<const Json> stored = stream.copiesStored ? entry.stored : nullptr;
    Outcome outcome = stream.process(std::move(entry));
    ++puzzles;
    if (held.empty() && !outcome.admit) {
      settle(outcome, stored.get());
    } else {
      held.push_back({std::move(outcome), std::move(stored)});
    }
  }

  void add(const BareLines& lines, const Stream& stream) {
    if (lines.size() == 0) return;
    Outcome outcome(Record{.puzzle = Puzzle{Grid(BareLines::kCells)}, .provenance = {lines.first}});
    Record& record = outcome.record;
    text.reserve(2 * lines.text.size());
    for (std::size_t at = 0; at < lines.size(); ++at, ++puzzles, ++record.provenance.source->line) {
      readDigits(lines[at], record.puzzle->clues);
      stream.reprocess(record);
      settle(outcome, nullptr);
    }
  }

  void settle(Outcome& outcome, const Json* stored) {
    Record& record = outcome.record;
    const bool isAdmitted = !outcome.admit || outcome.admit(record);
    if (const std::string cause = style != nullptr ? whyLeftOut(record, *style) : "";
        !cause.empty()) {
      faults.push_back(fmt::format("{}: {}", record.provenance.source->text(), cause));
      return;
    }
    if (isAdmitted && style != nullptr) renderAsItCame(record, stored, *style, text);
    if (sorts && !text.empty()) {
      const std::optional<Rating>& rating = record.analysis.rating;
      scored.push_back({rating ? rating->score : HUGE_VAL, std::exchange(text, {})});
    }
    if (const std::string fault = record.fault(); !fault.empty())
      faults.push_back(record.provenance.source->text().append(": ").append(fault));
  }
};

// An input may be replaced, as by its own ratings, only by a file that holds all that it held.
void requireNoLoss(const Arguments& arguments, const Stream& stream, const Output& output,
                   const RecordStyle& style) {
  const std::string path = outputPathOf(arguments);
  const auto isOutput = [&](const std::string& input) {
    return isSameFile(path, input == "-" ? "/dev/stdin" : input);
  };
  const auto inputs =
      std::span(arguments.operands()).subspan(static_cast<std::size_t>(stream.firstInput));
  if (inputs.empty() ? !isOutput("-") : std::ranges::none_of(inputs, isOutput)) return;
  // Other programs cannot tell such a puzzle from the solution that is drawn beside it.
  const std::string loss = style.showsSolution && style.format->name == "text"
                               ? "its puzzles"
                               : firstLoss(Input::open(path), Input::open(output.draft()),
                                           readOptionsOf(arguments), stream.dropsPuzzles);
  if (!loss.empty())
    throw Error(
        fmt::format("--output would replace {}, and lose {}; write to another file", path, loss));
}

}  // namespace

ExitStatus runStream(const Arguments& arguments, const Stream& stream, Columns columns) {
  Output output(outputPathOf(arguments));
  return runStream(arguments, stream, &output, styleOf(arguments, output, std::move(columns)));
}

ExitStatus runStream(const Arguments& arguments, const Stream& stream, Output* output,
                     RecordStyle style) {
  const int threads = threadsOf(arguments);
  Inputs inputs({arguments.operands().begin() + stream.firstInput, arguments.operands().end()},
                readOptionsOf(arguments));
  style = withColumnsFor(inputs.firstFields(), style);
  std::optional<RecordWriter> writer;
  if (output != nullptr) writer.emplace(*output, style);
  std::uint64_t puzzles = 0;
  bool anyFaulty = false;
  std::vector<Scored> unsorted;
  {
    Progress progress(inputs.totalBytes(), !inputs.isBeingTyped() && !stream.showsOwnProgress);
    const auto deliver = [&](Chunk& chunk, std::uint64_t bytesConsumed) {
      for (auto& [outcome, stored] : chunk.held) chunk.settle(outcome, stored.get());
      stream.afterChunk();
      std::ranges::move(chunk.scored, std::back_inserter(unsorted));
      if (writer) {
        writer->add(chunk.text);
        flushClearOfStatus(*writer, *output);
      }
      logFaults(chunk.faults);
      anyFaulty = anyFaulty || !chunk.faults.empty();
      progress.update(puzzles += chunk.puzzles, bytesConsumed);
    };
    bool wereBare = false;
    runFirstAloneThenInOrder(threads, [&](std::size_t items) -> Task {
      const auto entries =
          std::make_shared<Entries>(inputs.read(stream.oneAtATime || wereBare ? 1 : items));
      if (entries->empty()) return {};
      BareLines bare = stream.reprocess ? inputs.takeBareLines(items, *entries) : BareLines();
      wereBare = bare.size() > 0;
      return [&, entries, bare = std::move(bare), bytes = inputs.bytesConsumed()]() -> Delivery {
        const auto chunk =
            std::make_shared<Chunk>(Chunk{writer ? &style : nullptr, stream.sortsByScore});
        for (Entry& entry : *entries) chunk->add(std::move(entry), stream);
        chunk->add(bare, stream);
        return [&, chunk, bytes] { deliver(*chunk, bytes); };
      };
    });
  }
  std::ranges::stable_sort(unsorted, {}, &Scored::score);
  for (const Scored& record : unsorted) writer->add(record.text);
  if (writer) writer->finish([&] { requireNoLoss(arguments, stream, *output, style); });
  return anyFaulty ? ExitStatus::kFellShort : ExitStatus::kAllWell;
}

void flushClearOfStatus(RecordWriter& writer, const Output& output) {
  const auto lock = output.isTerminal() ? hideStatus() : std::unique_lock<std::mutex>();
  writer.flush();
}

}  // namespace ninefold::cli
