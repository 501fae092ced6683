// There is no terminal, so messages and progress go to the host.
#include "cli/console.hpp"

#include "cli/progress.hpp"
#include "js/program/host.hpp"
#include "support/text.hpp"

namespace ninefold::cli {
namespace {

void tellHost(const char* kind, std::string_view message) {
  askHost("log", {kind, withoutControls(message)});
}

}  // namespace

void setVerbosity(Verbosity /*verbosity*/) {}
void logError(std::string_view message) { tellHost("error", message); }
void logWarning(std::string_view message) { tellHost("warning", message); }
void logNote(std::string_view message) { tellHost("note", message); }
void logDetail(std::string_view message) { tellHost("detail", message); }
void logFaults(const std::vector<std::string>& messages) {
  std::ranges::for_each(messages, logError);
}

bool colourIsWelcome() { return false; }
std::unique_lock<std::mutex> hideStatus() { return {}; }
void handleSignals() {}

struct Progress::Bar {
  std::uint64_t total;
};

Progress::Progress(std::optional<std::uint64_t> total, bool /*wanted*/, std::string_view /*noun*/)
    : bar_(std::make_unique<Bar>(Bar{total.value_or(0)})) {}

Progress::~Progress() = default;

void Progress::update(std::uint64_t /*puzzles*/, std::uint64_t done) {
  if (bar_->total > 0) askHost("progress", {done, bar_->total});
}

}  // namespace ninefold::cli
