#include <algorithm>
#include <vector>

#include <fmt/format.h>

#include "publish/archive/date.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

struct DateParts {
  std::vector<std::string> numbers;
  int month = 0;  // if it is given by name
  bool hasStrangeWord = false;
};

// The place, from 1, of the name that this word is or abbreviates. Zero if there is none.
int placeOfName(const std::string& word, std::string_view names) {
  int place = 0;
  for (const std::string_view name : split(names, ' ')) {
    ++place;
    if (word == name || (word.size() >= 3 && name.starts_with(word))) return place;
  }
  return 0;
}

DateParts partsOf(std::string_view spelled) {
  constexpr std::string_view kMonths =
      "january february march april may june july august september october november december";
  constexpr std::string_view kFillers =
      "monday tuesday wednesday thursday friday saturday sunday st nd rd th of t";
  constexpr std::string_view kDigits = "0123456789";
  constexpr std::string_view kPunctuation = " ,./-";
  std::string text = lowercase(spelled);
  // Any time of day goes, from the start of its hour.
  if (const std::size_t colon = text.find(':'); colon != std::string::npos)
    text.erase(text.find_last_not_of(kDigits, colon - 1) + 1);
  DateParts parts;
  for (std::size_t at = 0; (at = text.find_first_not_of(kPunctuation, at)) != std::string::npos;) {
    const std::size_t end = isDigit(text[at]) ? text.find_first_not_of(kDigits, at)
                                              : std::min(text.find_first_of(kDigits, at),
                                                         text.find_first_of(kPunctuation, at));
    const std::string word = text.substr(at, end - at);
    at = end;
    if (isDigit(word.front())) {
      parts.numbers.push_back(word);
    } else if (parts.month == 0 && placeOfName(word, kMonths) > 0) {
      parts.month = placeOfName(word, kMonths);
    } else if (placeOfName(word, kFillers) == 0) {
      parts.hasStrangeWord = true;
    }
  }
  return parts;
}

std::optional<Date> dateOf(const std::string& year, const std::string& month,
                           const std::string& day) {
  const char* century = year.size() != 2 ? "" : year < "70" ? "20" : "19";
  return tryParseDate(fmt::format("{}{}-{:0>2}-{:0>2}", century, year, month, day));
}

// "20270105", or a spreadsheet's count of days.
std::optional<Date> dateOfNumber(const std::string& digits) {
  if (digits.size() == 8) return dateOf(digits.substr(0, 4), digits.substr(4, 2), digits.substr(6));
  if (digits.size() != 5) return std::nullopt;
  return Date(std::chrono::year(1899) / 12 / 30) + std::chrono::days(std::stoi(digits));
}

// Three numbers with the year last. Dots are written only where the day comes first.
std::optional<Date> dateOfYearLast(const std::vector<std::string>& numbers, std::string_view text,
                                   std::optional<DateOrder> order) {
  const std::optional<Date> dayFirst = dateOf(numbers[2], numbers[1], numbers[0]);
  const std::optional<Date> monthFirst = dateOf(numbers[2], numbers[0], numbers[1]);
  if (order) {
    const std::optional<Date>& date = order == DateOrder::kDayFirst ? dayFirst : monthFirst;
    if (!date && (dayFirst || monthFirst))
      throw WrongDateOrder(inQuotes(text) + " is not a date in that --date-order");
    return date;
  }
  if (dayFirst && std::ranges::count(text, '.') >= 2) return dayFirst;
  // With a short year, the first number could be the year too.
  if ((dayFirst && monthFirst && dayFirst != monthFirst) ||
      ((dayFirst || monthFirst) && numbers[2].size() == 2)) {
    throw Error(inQuotes(text) +
                " could be more than one date; write it as 2027-01-04, or give archive add "
                "--date-order dmy or mdy");
  }
  return dayFirst ? dayFirst : monthFirst;
}

}  // namespace

Date parseSpelledDate(std::string_view text, std::optional<DateOrder> order) {
  const auto [numbers, month, hasStrangeWord] = partsOf(text);
  if (hasStrangeWord) return parseDate(text);
  const bool isYearFirst = !numbers.empty() && numbers.front().size() == 4;
  std::optional<Date> date;
  if (month > 0 && numbers.size() == 2) {
    date =
        dateOf(numbers[isYearFirst ? 0 : 1], std::to_string(month), numbers[isYearFirst ? 1 : 0]);
  } else if (month == 0 && numbers.size() == 3) {
    date = isYearFirst ? dateOf(numbers[0], numbers[1], numbers[2])
                       : dateOfYearLast(numbers, text, order);
  } else if (month == 0 && numbers.size() == 1) {
    date = dateOfNumber(numbers.front());
  }
  return date ? *date : parseDate(text);
}

}  // namespace ninefold
