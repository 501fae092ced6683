#include "formats/entry.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold {

std::string valueOf(const Metadata& fields, std::string_view name) {
  const auto found = std::ranges::find(fields, lowercase(name),
                                       [](const Field& field) { return lowercase(field.name); });
  return found == fields.end() ? "" : found->value;
}

void Entry::addField(std::string_view name, std::string_view value) {
  const std::string lower = lowercase(name);
  if ((lower == "solution" || lower == "solutions") && value.size() > 15 &&
      claimedSolution.empty()) {
    claimedSolution = value;
  } else if (lower != "solution" || !value.empty()) {
    std::string unique(name);
    for (std::size_t suffix = fields.size() + 1;
         std::ranges::count(fields, unique, &Field::name) > 0; ++suffix) {
      unique = fmt::format("{} {}", name, suffix);
    }
    fields.push_back({unique, std::string(value)});
  }
}

}  // namespace ninefold
