#include "js/engine/options.hpp"

#include "common/layouts/maps.hpp"
#include "formats/alphabet.hpp"
#include "grader/config/config_file.hpp"
#include "js/engine/caller.hpp"

namespace ninefold {
namespace {

// What `fromName` makes of a built-in name, or `fromObject` of anything else.
auto namedOrGiven(const JsonNode& node, const auto& fromName, const auto& fromObject) {
  if (node.isObject()) return fromObject(node);
  if (node.text().find_first_of("./") != std::string::npos || node.text() == "-")
    node.refuse("files cannot be opened from here; give what the file holds, as an object");
  return node.parsed(fromName);
}

// Making a rater takes longer than grading a puzzle, and most calls use the default.
std::shared_ptr<const Rater> raterOf(const std::optional<JsonNode>& config) {
  static const auto kDefault = std::make_shared<const Rater>(loadConfig("default"));
  if (!config) return kDefault;
  return std::make_shared<const Rater>(namedOrGiven(
      *config, loadConfig, [](const JsonNode& own) { return readConfig(own, "custom"); }));
}

}  // namespace

Options::Options(JsonNode given) : node(std::move(given)), rater(raterOf(node.find("config"))) {
  const auto tag = node.find("language");
  language = tag ? namedOrGiven(*tag, Phrasebook::open, Phrasebook::read) : Phrasebook::open("en");
  if (const auto layout = node.find("layout"))
    reading.layout = namedOrGiven(*layout, LayoutChoice::of, [](const JsonNode& own) {
      return LayoutChoice{readLayout(own)};
    });
  if (const auto alphabet = node.find("alphabet"))
    reading.alphabet = alphabet->parsed(parseAlphabet);
  reading.size();
  reading.onWarning = [](const Source& source, const std::string& warning) {
    send(Channel::kWarning, fmt::format("line {}: {}", source.line, warning));
  };
}

}  // namespace ninefold
