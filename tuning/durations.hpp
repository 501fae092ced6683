#pragma once

#include <span>
#include <string>
#include <string_view>

namespace ninefold::tuning {

// Reads the times in one column. A bare number is taken as it stands. Times that carry a unit
// ("12:30", "90 s") become seconds if the column's name or its bare numbers say so, else minutes.
class DurationReader {
 public:
  DurationReader(std::string_view column, std::span<const std::string> values);

  // Throws Error with the cause.
  double read(std::string_view text) const;

 private:
  double readNumber(std::string_view digits, std::string_view whole) const;

  double secondsPerUnit_;
  bool hasDecimalCommas_;
};

}  // namespace ninefold::tuning
