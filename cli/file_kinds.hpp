// A file's extension is a promise about what it holds.
#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ninefold::cli {

// The format that a path's extension names, such as "text" for .txt. Empty if it names none.
std::string kindOfFile(const std::string& path);

// Throws Error, naming the command that writes such a file, unless the path's kind is one of these
// or it has none.
void requireKind(const std::string& path, std::span<const std::string_view> written);

inline void requireKind(const std::string& path, std::initializer_list<std::string_view> written) {
  requireKind(path, std::span(written));
}

// Whether it names a picture or a document, in which no --format may put something else.
bool isForTheEye(const std::string& path);

}  // namespace ninefold::cli
