#pragma once

#include <string>
#include <vector>

#include "formats/entry.hpp"

namespace ninefold {

// The lines of words since the last puzzle, which belong to the next.
struct Heading {
  std::string title{};
  std::string date{};
  Metadata fields{};
  std::vector<std::string> comments{};
  std::string layoutFault{};
  Entries strays{};  // errors, unless they turn out to be the title of a grid

  // A date, a field such as "Level: easy", or else the title. An earlier title stays as a field.
  void addWords(const std::string& words);
  void addComment(const std::string& comment);
  void addTo(Entry& entry) const;
};

// Such as 2027-01-04, 04.01.2027 or 4/1/2027. A shorter one with dots could be a row.
bool isDate(std::string_view text);

}  // namespace ninefold
