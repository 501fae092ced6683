#include "formats/words/placeholders.hpp"

#include <algorithm>

#include "support/text.hpp"

namespace ninefold {

std::string filledIn(
    std::string_view phrase,
    const std::function<std::string(std::string_view name, std::string_view form)>& fill) {
  std::string text;
  std::string_view rest = phrase;
  for (std::size_t open = 0; (open = rest.find_first_of("{}")) != std::string_view::npos;) {
    const std::size_t close = rest.find_first_of("{}", open + 1);
    if (rest[open] != '{' || close == std::string_view::npos || rest[close] != '}')
      throw Error(inQuotes(phrase) + " has a brace that is not part of a {name}");
    const std::string_view inside = rest.substr(open + 1, close - open - 1);
    const std::size_t colon = std::min(inside.find(':'), inside.size());
    text.append(rest.substr(0, open))
        .append(fill(inside.substr(0, colon), inside.substr(std::min(colon + 1, inside.size()))));
    rest.remove_prefix(close + 1);
  }
  return text.append(rest);
}

std::set<std::string> placeholdersOf(std::string_view phrase) {
  std::set<std::string> names;
  filledIn(phrase, [&](std::string_view name, std::string_view /*form*/) {
    return *names.emplace(name).first;
  });
  return names;
}

}  // namespace ninefold
