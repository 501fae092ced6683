#include "publish/archive/date.hpp"

#include <ctime>

#include "support/text.hpp"

namespace ninefold {

std::optional<Date> tryParseDate(std::string_view text) {
  const std::vector<std::string_view> parts = split(text, '-');
  if (text.size() != 10 || parts.size() != 3 || parts[0].size() != 4 || parts[1].size() != 2)
    return std::nullopt;
  const auto part = [&](std::size_t at) { return parseNumber<int>(parts[at]).value_or(0); };
  const auto date = std::chrono::year(part(0)) / part(1) / part(2);
  return date.ok() && part(0) >= 1900 && part(0) < 9000 ? std::optional<Date>(date) : std::nullopt;
}

Date parseDate(std::string_view text) {
  if (const auto date = tryParseDate(text)) return *date;
  throw Error(inQuotes(text) + " is not a date; write it as 2027-01-04");
}

std::string formatDate(Date date, std::string_view format) {
  const std::time_t seconds = std::chrono::sys_seconds(date).time_since_epoch().count();
  std::tm parts{};
  gmtime_r(&seconds, &parts);
  std::string text(format.size() + 256, '\0');
  text.resize(std::strftime(text.data(), text.size(), std::string(format).c_str(), &parts));
  return text;
}

std::size_t weekdayOf(Date date) { return std::chrono::weekday(date).iso_encoding() - 1; }

Date today() {
  const std::time_t now = std::time(nullptr);
  std::tm local{};
  localtime_r(&now, &local);
  return std::chrono::year(local.tm_year + 1900) / (local.tm_mon + 1) / local.tm_mday;
}

}  // namespace ninefold
