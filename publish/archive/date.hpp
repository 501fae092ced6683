#pragma once

#include <array>
#include <chrono>
#include <optional>
#include <string>
#include <string_view>

#include "support/error.hpp"

namespace ninefold {

using Date = std::chrono::sys_days;

// Only as 2027-01-04, since 04/01/2027 is another day in another country.
std::optional<Date> tryParseDate(std::string_view text);
Date parseDate(std::string_view text);  // throws Error

enum class DateOrder : std::uint8_t { kDayFirst, kMonthFirst };
inline constexpr std::array<std::string_view, 2> kDateOrderNames{"dmy", "mdy"};

// A date shows that the order which the user gave is wrong, so others will have been misread.
class WrongDateOrder : public Error {
 public:
  using Error::Error;
};

// As a person or a spreadsheet may write it, such as "5 Jan 2027" or "05.01.2027". Throws Error for
// one that could be two dates, unless `order` settles it.
Date parseSpelledDate(std::string_view text, std::optional<DateOrder> order);

// With strftime's codes, in English.
std::string formatDate(Date date, std::string_view format = "%Y-%m-%d");

// From 0 for Monday.
std::size_t weekdayOf(Date date);

Date today();

}  // namespace ninefold
