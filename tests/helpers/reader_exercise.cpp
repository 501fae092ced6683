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

void requireRoundTrip(const Entry& entry, Format format) {
  using enum Format;
  if (!entry.puzzle) return;
  const bool keepsLayout = !FormatSet{kLine, kSdk, kSdm, kSs, kOpenSudoku}.contains(format);
  if (!keepsLayout && !entry.puzzle->layout->isClassic()) return;
  const RecordStyle style = withColumnsFor(
      entry.fields, {format, {{"puzzle", "status", "layout", "metadata", "regions"}}});
  std::string text = openingOf(style);
  render(unsolvedRecord(entry), style, text);
  const Entries again = readAllEntries(Input::ofText("again", text + closingOf(format)));
  if (again.size() != 1 || !again.front().puzzle ||
      again.front().puzzle->clues != entry.puzzle->clues ||
      regionsOf(*again.front().puzzle->layout) != regionsOf(*entry.puzzle->layout)) {
    throw std::logic_error("this does not read back: " + text);
  }
}

}  // namespace

void exerciseReaders(const std::string& bytes) {
  allowRefusal([&] {
    const Entries entries = readAllEntries(Input::ofText("input", bytes));
    if (entries.empty()) throw std::logic_error("an input gave neither a puzzle nor an error");
    using enum Format;
    for (const Format format :
         {kJsonLines, kCsv, kText, kLine, kSdk, kSdm, kSs, kOpenSudoku, kIpuz, kSudokuPad}) {
      requireRoundTrip(entries.front(), format);
    }
  });
  if (bytes.find("\"puzzle\"") == std::string::npos)
    allowRefusal([&] { readConfig(Input::ofText("input", bytes)); });
  if (bytes.find("\"maps\"") != std::string::npos)
    allowRefusal([&] { readLayoutFile(Input::ofText("input", bytes)); });
  allowRefusal([&] { tuning::DurationReader("time", {&bytes, 1}).read(bytes); });
}

}  // namespace ninefold::test
