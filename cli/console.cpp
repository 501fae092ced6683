#include "cli/console.hpp"

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <string>

#include <spdlog/logger.h>
#include <spdlog/sinks/stdout_color_sinks.h>
#include <unistd.h>

#include "support/io/output.hpp"
#include "support/text.hpp"

namespace ninefold::cli {
namespace {

constexpr std::string_view kWipeLine = "\r\x1b[K";

// NOLINTBEGIN(*-avoid-non-const-global-variables): there is one terminal, and signals reach it.
std::mutex terminalMutex;
std::atomic<bool> statusIsShown = false;
// NOLINTEND(*-avoid-non-const-global-variables)

void writeToTerminal(std::string_view bytes) {
  [[maybe_unused]] const ssize_t written = ::write(STDERR_FILENO, bytes.data(), bytes.size());
}

void wipeStatus() {
  if (statusIsShown.exchange(false)) writeToTerminal(kWipeLine);
}

std::string_view environment(const char* name) {
  const char* value = std::getenv(name);  // NOLINT(concurrency-mt-unsafe): nothing sets any
  return value == nullptr ? "" : value;
}

spdlog::logger& logger() {
  static spdlog::logger instance = [] {
    const auto mode = colourIsWelcome() ? spdlog::color_mode::automatic : spdlog::color_mode::never;
    spdlog::logger made("ninefold", std::make_shared<spdlog::sinks::stderr_color_sink_mt>(mode));
    made.set_pattern("%^%n:%$ %v");
    return made;
  }();
  return instance;
}

void log(spdlog::level::level_enum level, std::string_view message) {
  if (!logger().should_log(level)) return;
  const auto lock = hideStatus();
  logger().log(level, withoutControls(message));
}

void endOnSignal(int signal) {
  wipeStatus();
  Output::discardDrafts();
  // Dying of the signal itself tells a calling script that the user interrupted.
  std::signal(signal, SIG_DFL);
  std::raise(signal);
}

}  // namespace

void setVerbosity(Verbosity verbosity) {
  if (verbosity == Verbosity::kQuiet) logger().set_level(spdlog::level::err);
  if (verbosity == Verbosity::kVerbose) logger().set_level(spdlog::level::debug);
}

void logError(std::string_view message) { log(spdlog::level::err, message); }
void logWarning(std::string_view message) { log(spdlog::level::warn, message); }
void logFaults(const std::vector<std::string>& messages) {
  if (messages.empty() || !logger().should_log(spdlog::level::warn)) return;
  if (::isatty(STDERR_FILENO) != 0) {
    std::ranges::for_each(messages, logWarning);
    return;
  }
  std::string joined;
  for (const std::string& message : messages)
    joined.append(joined.empty() ? "" : "\nninefold: ").append(withoutControls(message));
  logger().warn(joined);
}

void logNote(std::string_view message) { log(spdlog::level::info, message); }
void logDetail(std::string_view message) { log(spdlog::level::debug, message); }

bool colourIsWelcome() { return environment("NO_COLOR").empty() && environment("TERM") != "dumb"; }

bool canShowStatus() {
  return ::isatty(STDERR_FILENO) != 0 && environment("TERM") != "dumb" &&
         logger().should_log(spdlog::level::info);
}

void showStatus(std::string_view line) {
  const std::lock_guard lock(terminalMutex);
  statusIsShown = true;
  writeToTerminal(std::string(kWipeLine).append(line));
}

std::unique_lock<std::mutex> hideStatus() {
  std::unique_lock lock(terminalMutex);
  wipeStatus();
  return lock;
}

void handleSignals() {
  for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
  for (const int signal : {SIGINT, SIGTERM, SIGHUP}) {
    // One that the caller ignores, as nohup does, stays ignored.
    if (std::signal(signal, endOnSignal) == SIG_IGN) std::signal(signal, SIG_IGN);
  }
}

}  // namespace ninefold::cli
