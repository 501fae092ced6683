// The HTML of an ipuz file's texts.
#pragma once

#include <string>
#include <string_view>

namespace ninefold {

// Without its tags, and with the commoner entities as characters.
std::string textOfHtml(std::string_view html);

std::string htmlOfText(std::string_view text);

}  // namespace ninefold
