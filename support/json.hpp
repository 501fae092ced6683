#pragma once

#include <string>
#include <string_view>

#include <nlohmann/json_fwd.hpp>

#include "support/error.hpp"

namespace ninefold {

// Keeps keys in the order they were written.
using Json = nlohmann::ordered_json;

inline constexpr std::size_t kLargestJson = std::size_t{16} << 20U;
inline constexpr int kDeepestJson = 64;

// Throws LineError, also for a key that appears twice in one object, or LimitError.
Json parseJson(std::string_view text);

// The same, but null in place of an error.
Json parseJsonOrNull(std::string_view text);

// In valid JSON, the line of the value that has this many others starting before it.
std::int64_t lineOfJsonValue(const std::string& text, std::size_t valuesBefore);

// The string under a key. Empty if `object` has none, or is no object.
std::string stringAt(const Json& object, const std::string& key);

// On one line, or indented. Bytes that are not UTF-8 become U+FFFD.
std::string jsonText(const Json& value, bool indented = false);

// JSON to put in a page. It has no "<", so nothing that a user wrote can end its element.
std::string jsonForScript(const Json& json);

}  // namespace ninefold
