#include "cli/help.hpp"

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold::cli {
namespace {

// A term, and its meaning wrapped in a second column.
std::string entry(std::string_view term, std::string_view meaning, std::size_t indent) {
  return wrapped(fmt::format("  {}", term), meaning, indent);
}

std::string exampleOf(const Command& command, const Example& example) {
  return fmt::format("  ninefold {} {}\n{}", command.name, example.arguments,
                     entry("", example.effect, 6));
}

}  // namespace

std::string overviewOf(std::span<const Command> commands) {
  std::string text =
      "ninefold makes Sudoku puzzles, and tells how hard they are for people.\n\n"
      "Usage: ninefold COMMAND [OPTIONS]\n\nCommands:\n";
  for (const Command& command : commands) text += entry(command.name, command.summary, 15);
  text += "\nExamples:\n";
  for (const Command& command : commands.first(2))
    text += exampleOf(command, command.examples.front());
  return text +
         "\n\"ninefold COMMAND --help\" gives a command's options, and --version the version.\n";
}

std::string helpOf(const Command& command) {
  std::string text = fmt::format("ninefold {}: {}\n\nUsage: ninefold {} [OPTIONS]{}{}\n",
                                 command.name, command.summary, command.name,
                                 command.operands.empty() ? "" : " ", command.operands);
  if (command.operands.find("INPUT") != std::string_view::npos) {
    text += "\nAn INPUT is a file, a puzzle, or - for standard input, which is the default.\n";
  }
  text += "\nOptions:\n";
  for (const Option& option : command.options) {
    const std::string letter = option.letter == '\0' ? "    " : fmt::format("-{}, ", option.letter);
    text += entry(fmt::format("{}--{} {}", letter, option.name, option.value), option.help, 29);
  }
  text += "\nExamples:\n";
  for (const Example& example : command.examples) text += exampleOf(command, example);
  return text;
}

}  // namespace ninefold::cli
