#pragma once

#include <limits>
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
  bool canRead(std::string_view text) const;

  // Says which times are not taken at face value. Empty if all are.
  const std::string& caution() const { return caution_; }

 private:
  void chooseUnit(std::span<const std::string> values);
  void findRewritten(std::span<const std::string> values);
  double readNumber(std::string_view digits, std::string_view whole) const;

  double secondsPerUnit_;
  bool hasDecimalCommas_;
  double longestLiteral_ = std::numeric_limits<double>::max();  // of the times that end in ":00"
  std::string caution_;
};

}  // namespace ninefold::tuning
