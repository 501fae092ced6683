#include "support/embedded.hpp"

#include <filesystem>

#include "support/text.hpp"

namespace ninefold {

std::optional<std::string_view> EmbeddedFiles::find(std::string_view name) const {
  for (std::size_t at = 0; at < names.size(); ++at) {
    if (names[at] == name) return texts[at];
  }
  return std::nullopt;
}

Input EmbeddedFiles::open(std::string_view kind, const std::string& nameOrPath) const {
  if (const auto text = find(nameOrPath)) return Input::ofText(nameOrPath, std::string(*text));
  std::error_code ignored;
  const bool looksLikeName =
      nameOrPath != "-" && nameOrPath.find_first_of("./") == std::string::npos;
  if (looksLikeName && !std::filesystem::exists(nameOrPath, ignored))
    throw Error(unknownName(kind, nameOrPath, names));
  return Input::open(nameOrPath);
}

}  // namespace ninefold
