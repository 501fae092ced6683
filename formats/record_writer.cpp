#include "formats/record_writer.hpp"

namespace ninefold {

// Every record is rendered with the separator in front. The writer drops it from the very first.
void render(const Record& record, const RecordStyle& style, std::string& run) {
  if (const std::string cause = whyLeftOut(record, style); !cause.empty()) throw Error(cause);
  style.format->write(record, style, run += style.format->separator);
}

void render(const Json& stored, const RecordStyle& style, std::string& run) {
  style.format->copy(stored, style, run += style.format->separator);
}

void renderAsItCame(const Record& record, const Json* stored, const RecordStyle& style,
                    std::string& run) {
  const bool canCopy = stored != nullptr && record.puzzle && style.format->copy != nullptr;
  canCopy ? render(*stored, style, run) : render(record, style, run);
}

RecordStyle withColumnsFor(const Metadata& metadata, RecordStyle style) {
  for (const Field& field : metadata) style.columns.metadata.push_back(field.name);
  return style;
}

RecordWriter::RecordWriter(Output& output, const RecordStyle& style)
    : output_(output), format_(*style.format), pending_(format_.opening(style)) {}

void RecordWriter::add(std::string_view run) {
  if (run.empty()) return;
  if (std::exchange(isEmpty_, false)) run.remove_prefix(format_.separator.size());
  pending_ += run;
}

void RecordWriter::flush() {
  output_.write(pending_);
  pending_.clear();
}

void RecordWriter::finish(const std::function<void()>& check) {
  pending_ += format_.closing;
  flush();
  check();
  output_.commit();
}

}  // namespace ninefold
