// An alphabet is the symbols of the digits, in order.
#pragma once

#include <string>
#include <string_view>

namespace ninefold {

// 1 to 9, then A to P.
std::string_view standardAlphabet(std::size_t size);

// Spells out ranges such as "0-F", "1-16" and "a-i". Throws Error unless that makes an alphabet.
std::string parseAlphabet(std::string_view text);

// Above size 9 the digits may run from 1, from 0 or from A. Empty if these cells do not show which.
std::string_view alphabetShownBy(std::string_view symbols, std::size_t size);

// The error for cells that do not show it.
std::string ambiguousAlphabet(std::size_t size);

}  // namespace ninefold
