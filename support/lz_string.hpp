// The Base64 form of lz-string, which puzzle links use. Debian has no library for it.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace ninefold {

std::string lzCompress(std::string_view ascii);

// UTF-8; nothing if the text is damaged, or would grow past `limit` characters.
std::optional<std::string> lzDecompress(std::string_view base64, std::size_t limit);

}  // namespace ninefold
