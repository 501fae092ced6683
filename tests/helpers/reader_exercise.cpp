#include "tests/helpers/reader_exercise.hpp"

#include <stdexcept>

#include "common/layouts/maps.hpp"
#include "formats/puzzle_reader.hpp"
#include "formats/record_writer.hpp"
#include "grader/config/config_file.hpp"
#include "support/error.hpp"
#include "tuning/durations.hpp"

namespace ninefold::test {
namespace {

template <class Read>
void allowRefusal(Read read) {
  try {
    read();
  } catch (const Error&) {
    return;
  }
}

void requireRoundTrip(const Entry& entry, const Format& format) {
  const bool keepsLayout = !format.holdsOnlyClassic && format.name != "line";
  if (!entry.puzzle || (!keepsLayout && !entry.puzzle->layout->isClassic())) return;
  const RecordStyle style = withColumnsFor(
      entry.fields,
      {&format, {columnsNamed({"puzzle", "status", "layout", "metadata", "regions"})}});
  if (!whyLeftOut(unsolvedRecord(entry), style).empty()) return;
  std::string run;
  renderAsItCame(unsolvedRecord(entry), entry.stored.get(), style, run);
  const std::string text =
      format.opening(style) + run.substr(format.separator.size()) + std::string(format.closing);
  const Entries again = readAllEntries(Input::ofText("again", text));
  if (again.size() != 1 || !again.front().puzzle ||
      again.front().puzzle->clues != entry.puzzle->clues ||
      !haveSameRules(*again.front().puzzle->layout, *entry.puzzle->layout)) {
    throw std::logic_error("this does not read back: " + text);
  }
}

}  // namespace

void exerciseReaders(const std::string& bytes) {
  allowRefusal([&] {
    const Entries entries = readAllEntries(Input::ofText("input", bytes));
    if (entries.empty()) throw std::logic_error("an input gave neither a puzzle nor an error");
    for (const Format& format : allFormats()) {
      const bool readsBack =
          format.write != nullptr && format.name != "html" && format.name != "dimacs";
      if (readsBack) requireRoundTrip(entries.front(), format);
    }
  });
  if (bytes.find("\"puzzle\"") == std::string::npos)
    allowRefusal([&] { readConfig(Input::ofText("input", bytes)); });
  if (bytes.find("\"maps\"") != std::string::npos)
    allowRefusal([&] { readLayout(JsonNode::read(Input::ofText("input", bytes))); });
  allowRefusal([&] { tuning::DurationReader("time", {&bytes, 1}).read(bytes); });
}

}  // namespace ninefold::test
