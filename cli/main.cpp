#include <cstdio>
#include <exception>
#include <filesystem>
#include <string>
#include <vector>

#include "cli/arguments.hpp"
#include "cli/console.hpp"
#include "cli/help.hpp"
#include "cli/reader_warnings.hpp"
#include "support/error.hpp"
#include "support/io/output.hpp"

#ifdef __GLIBC__
#include <malloc.h>

#endif

namespace ninefold::cli {
namespace {

std::vector<Command> allCommands() {
  std::vector<Command> commands{generateCommand(), gradeCommand(),   solveCommand(),
                                explainCommand(),  hintCommand(),    checkCommand(),
                                convertCommand(),  canonCommand(),   configCommand(),
                                tuneCommand(),     editionCommand(), printCommand(),
                                playCommand(),     bookCommand(),    worksheetCommand(),
                                archiveCommand(),  censusCommand(),  unavoidableCommand()};
#ifdef __EMSCRIPTEN__
  std::ranges::copy(studioCommands(), std::back_inserter(commands));
#endif
  for (Command& command : commands) {
    command.options.insert(command.options.end(), {{"quiet", "", "show only errors", 'q'},
                                                   {"verbose", "", "show timings too", 'v'},
                                                   {"help", "", "show this help", 'h'},
                                                   {"version", "", "show the version"}});
  }
  return commands;
}

const Command& commandNamed(const std::vector<Command>& commands, std::string_view name) {
  std::vector<std::string_view> names;
  for (const Command& command : commands) {
    if (command.name == name) return command;
    names.push_back(command.name);
  }
  if (name.starts_with('-')) throw Error("the command comes first; see ninefold --help");
  throw Error(unknownName("command", name, names));
}

// By default each large buffer goes back to the system, and is faulted in again for the next chunk.
void keepFreedMemory() {
#ifdef __GLIBC__
  constexpr int kBytes = 8 << 20;
  for (const int threshold : {M_MMAP_THRESHOLD, M_TRIM_THRESHOLD})
    mallopt(threshold, kBytes);  // NOLINT(concurrency-mt-unsafe): one thread so far
#endif
}

// No output may replace a file that an option reads, except that a configuration may be written
// anew.
void protectInputs(const Command& command, const Arguments& arguments) {
  for (const std::string_view option :
       {"config", "layout", "pattern", "keep", "solution", "font", "archive"}) {
    const std::string file = arguments.text(option).value_or("-");
    std::error_code ignored;
    if (option != "archive" && !std::filesystem::exists(file, ignored)) continue;
    arguments.protect(file, {"report"});
    if (option != "config" || (command.name != "config" && command.name != "tune"))
      arguments.protect(file, {"output"});
  }
}

ExitStatus show(std::string_view text) {
  writeFile("-", text);
  return ExitStatus::kAllWell;
}

ExitStatus run(std::span<const std::string> words) {
  constexpr std::string_view kVersion = "ninefold " NINEFOLD_VERSION "\n";
  const std::vector<Command> commands = allCommands();
  if (words.empty()) {
    std::fputs(overviewOf(commands).c_str(), stderr);
    return ExitStatus::kCouldNotRun;
  }
  if (words[0] == "--version") return show(kVersion);
  if (words[0] == "--help" || words[0] == "-h" || words[0] == "help") {
    if (words.size() == 1) return show(overviewOf(commands));
    if (words[1] == "man-page") return show(manPageOf(commands, "ninefold " NINEFOLD_VERSION));
    return show(words[1] == "bash-completion" ? bashCompletionOf(commands)
                                              : helpOf(commandNamed(commands, words[1])));
  }
  const Command& command = commandNamed(commands, words[0]);
  const Arguments arguments(command, words.subspan(1));
  if (arguments.has("help")) return show(helpOf(command));
  if (arguments.has("version")) return show(kVersion);
  if (arguments.has("verbose")) setVerbosity(Verbosity::kVerbose);
  if (arguments.has("quiet")) setVerbosity(Verbosity::kQuiet);
  protectInputs(command, arguments);
  const ExitStatus status = command.run(arguments);
  logCountsOfReaderWarnings();
  return status;
}

}  // namespace
}  // namespace ninefold::cli

int main(int argc, char** argv) {
  using ninefold::cli::ExitStatus;
  ninefold::cli::keepFreedMemory();
  ninefold::cli::handleSignals();
  try {
    return static_cast<int>(ninefold::cli::run(std::vector<std::string>(argv + 1, argv + argc)));
  } catch (const ninefold::OutputClosed&) {
    return static_cast<int>(ExitStatus::kAllWell);
  } catch (const std::exception& error) {
    ninefold::cli::logError(error.what());
    return static_cast<int>(ExitStatus::kCouldNotRun);
  }
}
