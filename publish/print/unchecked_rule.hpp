#pragma once

#include <string>
#include <vector>

#include "formats/entry.hpp"
#include "publish/print/press.hpp"

namespace ninefold::print {

// A rule that came with a puzzle only in words. No one could solve the puzzle as it was meant
// without them, so they are shown whole under the grid, or it is not shown at all.
struct UncheckedRule {
  static constexpr const char* kField = "unchecked_rule";
  static constexpr Points kSmallestType = 6;
  static constexpr double kLeading = 1.35;

  // With each run of white space as one space.
  static UncheckedRule in(const Metadata& fields, std::string puzzleName);

  // The words in lines that fit a width, given in multiples of the type size; none if there are no
  // words. Throws Error, naming the puzzle, if they cannot be printed.
  std::vector<std::string> lines(const Press& press, double ems) const;

  [[noreturn]] void refuse(const std::string& cause) const;

  std::string words{};
  std::string puzzleName{};  // for errors
};

}  // namespace ninefold::print
