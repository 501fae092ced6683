// The one function that JavaScript calls.
#include "js/engine/caller.hpp"
#include "js/engine/functions.hpp"

namespace ninefold {
namespace {

// A caller often gives the same options many times over, and a configuration is slow to read.
const Options& optionsOf(const Function& function, std::string_view json) {
  static std::optional<Options> latest;
  static std::string latestJson;
  if (!latest || json != latestJson) {
    latest.reset();
    const JsonNode node = JsonNode::read(Input::ofText("", std::string(json)));
    node.allowOnly(function.keys);
    latest.emplace(node);
    latestJson = json;
  }
  latest->node.allowOnly(function.keys);
  return *latest;
}

}  // namespace

// A request is a line with the function's name, a line of JSON with its options, and then its
// input.
extern "C" void callEngine(const char* bytes, std::size_t size) {
  std::string_view request(bytes, size);
  const auto takeLine = [&] {
    const std::string_view line = request.substr(0, request.find('\n'));
    request.remove_prefix(line.size() + 1);
    return line;
  };
  try {
    const Function& function = functionNamed(takeLine());
    const Options& options = optionsOf(function, takeLine());
    function.run(request, options);
    if (const std::string warning = options.language->warning(); !warning.empty())
      send(Channel::kWarning, warning);
  } catch (const std::exception& error) {
    send(Channel::kError, error.what());
  }
}

}  // namespace ninefold
