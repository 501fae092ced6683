// Palindrome: a line reads the same both ways.
#include "rules/sequences.hpp"

namespace ninefold {
namespace {

void compilePalindrome(const Constraint& line, const Layout& layout, Primitives& primitives) {
  for (std::size_t place = 0; place < line.cells.size() / 2; ++place) {
    const Cell one = line.cells[place];
    const Cell other = line.cells[line.cells.size() - 1 - place];
    const bool mayMatch = !layout.shareHouse(one, other);
    primitives.addPair(one, other, layout.allDigits(),
                       [&](int digit, int mirrored) { return mayMatch && digit == mirrored; });
  }
}

constexpr ConstraintKind kPalindromeKind{.name = "palindrome",
                                         .noun = "palindrome",
                                         .fPuzzlesKey = "palindrome",
                                         .site = Site::kPath,
                                         .glyph = Glyph::kPlainLine,
                                         .compile = compilePalindrome};
constexpr std::array kPalindromeKinds{&kPalindromeKind};

}  // namespace

extern constexpr Rule kPalindrome{.name = "palindrome",
                                  .noun = "palindrome puzzle",
                                  .marks = "palindromes",
                                  .phrases = "palindrome_rule",
                                  .aliases = "palindrom",
                                  .words = "grey gray colo marked",
                                  .kinds = kPalindromeKinds,
                                  .percentMarked = 30,
                                  .longestLine = 7};

}  // namespace ninefold
