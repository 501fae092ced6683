#include <fmt/format.h>
#include <fmt/ranges.h>

#include "cli/help.hpp"
#include "common/layouts/overlaps.hpp"
#include "common/symmetry/clue_symmetry.hpp"
#include "grader/config/config_file.hpp"
#include "rules/table.hpp"

namespace ninefold::cli {
namespace {

std::string roff(std::string_view text) {
  std::string escaped = "\\&";
  for (const char symbol : text) escaped += symbol == '-' ? "\\-" : std::string_view(&symbol, 1);
  return escaped;
}

std::string manSectionOf(const Command& command) {
  std::string section =
      fmt::format(".SS {} {}\n{}.\n", command.name, roff(command.operands), roff(command.summary));
  for (const Option& option : command.options) {
    const std::string letter = option.letter == '\0' ? "" : fmt::format("-{}, ", option.letter);
    section += fmt::format(".TP\n\\fB{}\\fR \\fI{}\\fR\n{}\n",
                           roff(fmt::format("{}--{}", letter, option.name)), roff(option.value),
                           roff(option.help));
  }
  for (const Example& example : command.examples)
    section += fmt::format(".TP\n$ ninefold {} {}\n{}\n", command.name, roff(example.arguments),
                           roff(example.effect));
  return section;
}

}  // namespace

std::string manPageOf(std::span<const Command> commands, std::string_view version) {
  std::string page = fmt::format(R"(.TH NINEFOLD 1 "" "{}"
.SH NAME
ninefold \- make Sudoku puzzles, and tell how hard they are for people
.SH SYNOPSIS
\fBninefold\fR \fICOMMAND\fR [\fIOPTIONS\fR] [\fIINPUT\fR...]
.SH DESCRIPTION
An INPUT is a file, a puzzle typed as an argument, or \- for standard input, which is the default.
Results go to standard output in input order, and logs to standard error.
.SH COMMANDS
)",
                                 version);
  for (const Command& command : commands) page += manSectionOf(command);
  return page + R"(.SH EXIT STATUS
.TP
0
All is well.
.TP
1
A puzzle was faulty, unreadable or a repeat, or time ran out. Everything else was written.
.TP
2
The command could not run.
.SH FILES
Under the installation's prefix, \fIshare/ninefold\fR has the samples, configurations, plans and JSON
Schemas, and \fIshare/doc/ninefold\fR the full manual.
)";
}

std::string bashCompletionOf(std::span<const Command> commands) {
  std::string names;
  std::string options;
  for (const Command& command : commands) {
    names.append(command.name).push_back(' ');
    options += fmt::format("    {}) words='", command.name);
    for (const Option& option : command.options) options += fmt::format("--{} ", option.name);
    options += "' ;;\n";
  }
  std::string techniques;
  for (const Technique technique : allTechniques())
    techniques.append(nameOf(technique)).push_back(' ');
  std::string layouts = "4x4 6x6 8x8 9x9 12x12 16x16 25x25";
  for (const NamedOverlap& overlap : namedOverlaps()) layouts.append(" ").append(overlap.name);
  for (const Rule* rule : allRules()) layouts.append(" 9x9+").append(rule->name);
  std::string levels;
  for (const Level& level : loadConfig("default").levels) levels += level.name + ' ';

  return fmt::format(R"(_ninefold() {{
  local word=${{COMP_WORDS[COMP_CWORD]}} words=
  case $COMP_CWORD:${{COMP_WORDS[COMP_CWORD - 1]}} in
    1:*) words='{}--help --version' ;;
    2:archive) words='add check export' ;;
    *:--level) words='{}' ;;
    *:--symmetry) words='{}' ;;
    *:--require | *:--forbid | *:--technique | *:--teach) words='{}' ;;
    *:--layout) words='{}' ;;
  esac
  [[ $word == -* ]] && case ${{COMP_WORDS[1]}} in
{}  esac
  mapfile -t COMPREPLY < <(compgen -W "$words" -- "$word")
}}
complete -o default -F _ninefold ninefold
)",
                     names, levels, fmt::join(kSymmetryNames, " "), techniques, layouts, options);
}

}  // namespace ninefold::cli
