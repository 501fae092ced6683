#include <cerrno>
#include <cstdlib>

#include "support/text.hpp"

namespace ninefold {

// Emscripten has no from_chars() for doubles. strtod() also takes spaces, a plus sign, hexadecimal
// and infinities, which are refused first.
template <>
std::optional<double> parseNumber(std::string_view text) {
  if (text.empty() || text.starts_with('+') ||
      text.find_first_not_of("0123456789.eE+-") != std::string_view::npos)
    return std::nullopt;
  const std::string ended(text);
  char* end = nullptr;
  errno = 0;
  const double number = std::strtod(ended.c_str(), &end);
  return errno == 0 && *end == '\0' ? std::optional(number) : std::nullopt;
}

}  // namespace ninefold
