#include "cli/reader_warnings.hpp"

#include <map>
#include <mutex>
#include <set>

#include <fmt/format.h>

#include "cli/console.hpp"
#include "support/text.hpp"

namespace ninefold::cli {
namespace {

struct Warned {
  Source first;
  std::set<std::string> otherFiles{};
};

// A warning may quote its puzzle, so an endless stream must not add to the table for ever.
constexpr std::size_t kMostRemembered = 1000;

// NOLINTBEGIN(*-avoid-non-const-global-variables): they last as long as the run's log.
std::mutex warnedMutex;
std::map<std::string, Warned> warned;
// NOLINTEND(*-avoid-non-const-global-variables)

}  // namespace

void logReaderWarning(const Source& source, const std::string& warning) {
  const std::lock_guard lock(warnedMutex);
  if (warned.size() < kMostRemembered) warned.try_emplace(warning, Warned{source});
  const auto known = warned.find(warning);
  const bool isRepeat = known != warned.end() && known->second.first.file != source.file;
  if (isRepeat) known->second.otherFiles.insert(source.file);
  (isRepeat ? logDetail : logWarning)(source.text() + ": " + warning);
}

void logCountsOfReaderWarnings() {
  const std::lock_guard lock(warnedMutex);
  for (const auto& [warning, one] : warned) {
    if (!one.otherFiles.empty())
      logWarning(fmt::format("the warning for {} also holds for {}; --verbose names each",
                             one.first.text(), counted(std::ssize(one.otherFiles), "other file")));
  }
}

}  // namespace ninefold::cli
