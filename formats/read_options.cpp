#include "formats/read_options.hpp"

#include <fmt/format.h>

namespace ninefold {

std::optional<std::size_t> ReadOptions::size() const {
  if (!layout) return alphabet.empty() ? std::nullopt : std::optional(alphabet.size());
  const auto size = static_cast<std::size_t>(layout->base->size());
  if (!alphabet.empty() && alphabet.size() != size) {
    throw Error(fmt::format("--alphabet has {} symbols, but {} needs {}", alphabet.size(),
                            layout->name(), size));
  }
  return size;
}

}  // namespace ninefold
