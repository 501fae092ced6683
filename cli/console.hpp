// Standard error: logs, and a status line that keeps out of their way.
#pragma once

#include <cstdint>
#include <mutex>
#include <string>
#include <string_view>
#include <vector>

namespace ninefold::cli {

enum class Verbosity : std::uint8_t { kQuiet, kNormal, kVerbose };

void setVerbosity(Verbosity verbosity);

void logError(std::string_view message);    // always shown
void logWarning(std::string_view message);  // unless quiet
void logNote(std::string_view message);     // unless quiet
void logDetail(std::string_view message);   // only if verbose

// Warnings about faulty puzzles. A write takes longer than solving a puzzle, so for a file or a
// pipe these go in one.
void logFaults(const std::vector<std::string>& messages);

// False under NO_COLOR, or on a dumb terminal.
bool colourIsWelcome();

bool canShowStatus();
void showStatus(std::string_view line);

// Wipes the status line, and keeps it away until the lock is released.
[[nodiscard]] std::unique_lock<std::mutex> hideStatus();

// A signal that ends the program first wipes the status line and removes half-written files. A
// closed pipe or a file-size limit fails the write instead of killing the program.
void handleSignals();

}  // namespace ninefold::cli
