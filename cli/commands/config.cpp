#include "cli/file_kinds.hpp"
#include "cli/options.hpp"
#include "grader/config/config_file.hpp"
#include "support/error.hpp"

namespace ninefold::cli {
namespace {

ExitStatus runConfig(const Arguments& arguments) {
  const std::vector<std::string>& operands = arguments.operands();
  if (operands.size() + (arguments.has("config") ? 1 : 0) > 1) {
    throw Error("config takes one name or file");
  }
  arguments.choice<int>("format", std::array<std::string_view, 1>{"json"});
  requireKind(outputPathOf(arguments), {"json", "text"});
  const Config config = operands.empty() ? configOf(arguments) : loadConfig(operands.front());
  writeFile(outputPathOf(arguments), configText(config));
  return ExitStatus::kAllWell;
}

}  // namespace

Command configCommand() {
  return {"config",
          "[NAME|FILE]",
          "print a configuration in full, ready to edit",
          {kConfigOption, {"format", "NAME", "json, the only one"}, kOutputOption},
          {{"default -o house.json", "start a configuration of your own"},
           {"house.json", "check it, and see what it inherits"}},
          runConfig};
}

}  // namespace ninefold::cli
