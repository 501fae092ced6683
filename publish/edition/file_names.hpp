// What an edition's files are called.
#pragma once

#include <set>

#include "publish/edition/issued.hpp"

namespace ninefold {

inline constexpr std::string_view kSolutionSuffix = "-solution";

// The files of one puzzle. A stem is the start of their names.
std::vector<std::string> fileNamesOf(const std::string& stem,
                                     const std::set<std::string>& extensions);

// Each returns its text, or throws Error if that could collide or leave the folder.
std::string parseOutletName(const std::string& name);
std::string parseFileNames(const std::string& pattern);

// The pattern, filled in. With `namesSlot`, the slot's name is added if the pattern has no place
// for it.
std::string stemFor(const std::string& pattern, const Issue& issue, bool namesSlot);

// Whether it names a file in the folder or in one subfolder, and not a hidden one.
bool staysInFolder(std::string_view path);

}  // namespace ninefold
