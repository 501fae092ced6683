#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

namespace ninefold::cli {

class Arguments;

enum class ExitStatus : std::uint8_t {
  kAllWell = 0,
  kFellShort = 1,  // a puzzle was faulty, or time ran out; everything else was written
  kCouldNotRun = 2
};

struct Option {
  std::string_view name;
  std::string_view value;  // what --help calls it; empty for a flag
  std::string_view help;
  char letter = '\0';
};

struct Example {
  std::string_view arguments;
  std::string_view effect;
};

struct Command {
  std::string_view name;
  std::string_view operands;  // such as "[INPUT...]"; empty if it takes none
  std::string_view summary;
  std::vector<Option> options;
  std::vector<Example> examples;
  ExitStatus (*run)(const Arguments&);
};

Command generateCommand();
Command gradeCommand();
Command solveCommand();
Command explainCommand();
Command hintCommand();
Command checkCommand();
Command convertCommand();
Command canonCommand();
Command configCommand();
Command tuneCommand();
Command editionCommand();
Command printCommand();
Command playCommand();
Command bookCommand();
Command worksheetCommand();
Command archiveCommand();
Command censusCommand();
Command unavoidableCommand();
std::vector<Command> studioCommands();  // only in WebAssembly

}  // namespace ninefold::cli
