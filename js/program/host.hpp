// The JavaScript that runs the program. print/program.ts has the other side of each call.
#pragma once

#include <span>
#include <string>

#include <nlohmann/json.hpp>

#include "support/json.hpp"

namespace ninefold {

// Calls one of the host's functions, and returns the bytes of its answer. Throws what it throws, as
// Error.
std::string askHost(std::string_view function, Json::initializer_list_t arguments);

// An argument that lends the host these bytes, for as long as the call lasts.
inline Json lent(std::span<const char> bytes) {
  return {{"address", reinterpret_cast<std::uintptr_t>(bytes.data())}, {"size", bytes.size()}};
}

}  // namespace ninefold
