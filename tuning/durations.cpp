#include "tuning/durations.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "support/error.hpp"
#include "support/text.hpp"
#include "tuning/statistics.hpp"

namespace ninefold::tuning {
namespace {

constexpr double kShortest = 1e-6;
constexpr double kLongest = 1e7;
constexpr double kUsualSeconds = 900;

[[noreturn]] void refuse(std::string_view text, std::string_view cause = "is not a time") {
  throw Error(fmt::format("{} {}", inQuotes(text), cause));
}

bool namesSeconds(const std::string& column) {
  return column.find("sec") != std::string::npos || column == "s" || column.ends_with("_s") ||
         column.ends_with("(s)");
}

// As in "1,234", which is a thousand in some countries and one in others.
bool mayGroupThousands(std::string_view number) {
  const std::size_t comma = number.find(',');
  return comma >= 1 && comma <= 3 && number.size() == comma + 4 && number.front() != '0';
}

bool showsDecimalComma(const std::string& value) {
  const std::string_view number =
      std::string_view(value).substr(0, value.find_first_not_of("0123456789,"));
  return std::ranges::count(number, ',') == 1 && !mayGroupThousands(number);
}

// A spreadsheet takes 30:31 for hours and minutes, and saves it as 30:31:00.
bool mayBeRewritten(std::string_view value) {
  return std::ranges::count(value, ':') == 2 && value.ends_with(":00");
}

double secondsIn(std::string_view unit, std::string_view whole) {
  if (std::string_view("seconds").starts_with(unit) || unit == "secs") return 1;
  if (std::string_view("minutes").starts_with(unit) || unit == "mins") return 60;
  if (std::string_view("hours").starts_with(unit)) return 3600;
  refuse(whole);
}

}  // namespace

DurationReader::DurationReader(std::string_view column, std::span<const std::string> values)
    : secondsPerUnit_(namesSeconds(lowercase(column)) ? 1 : 60),
      hasDecimalCommas_(std::ranges::any_of(values, showsDecimalComma)) {
  if (!namesSeconds(lowercase(column)) && lowercase(column).find("min") == std::string::npos)
    chooseUnit(values);
  findRewritten(values);
}

// Bare numbers are seconds if they are nearer, by ratio, to 60 times the other rows' minutes.
void DurationReader::chooseUnit(std::span<const std::string> values) {
  Values bare;
  Values inMinutes;
  for (const std::string& value : values) {
    if (!canRead(value) || mayBeRewritten(value)) continue;
    const bool isBare = value.find_first_not_of("0123456789.,") == std::string::npos;
    (isBare ? bare : inMinutes).push_back(read(value));
  }
  if (!bare.empty() && !inMinutes.empty() && median(bare) > std::sqrt(60) * median(inMinutes))
    secondsPerUnit_ = 1;
}

// A time is taken as rewritten if it is nearer, by ratio, to 60 times the usual one.
void DurationReader::findRewritten(std::span<const std::string> values) {
  Values plain;
  for (const std::string& value : values) {
    if (canRead(value) && !mayBeRewritten(value)) plain.push_back(read(value));
  }
  const double limit =
      std::sqrt(60) * (plain.empty() ? kUsualSeconds / secondsPerUnit_ : median(plain));
  const auto isRewritten = [&](const std::string& value) {
    return mayBeRewritten(value) && canRead(value) && read(value) > limit;
  };
  if (const auto first = std::ranges::find_if(values, isRewritten); first != values.end()) {
    caution_ =
        fmt::format("a spreadsheet seems to have turned minutes into hours in {}; {} is read as {}",
                    counted(std::ranges::count_if(values, isRewritten), "row"), inQuotes(*first),
                    inQuotes(first->substr(0, first->rfind(':'))));
  }
  longestLiteral_ = limit;
}

bool DurationReader::canRead(std::string_view text) const {
  try {
    return read(text) > 0;
  } catch (const Error&) {
    return false;
  }
}

double DurationReader::read(std::string_view text) const {
  if (text.empty()) throw Error("the time is missing");
  const std::string lower = lowercase(text);
  double time = 0;
  if (const auto parts = split(lower, ':'); parts.size() > 1) {
    for (const std::string_view& part : parts) {
      const double number = readNumber(part, text);
      if (parts.size() > 3 || (&part != parts.data() && number >= 60)) refuse(text);
      time = time * 60 + number / secondsPerUnit_;
    }
    if (mayBeRewritten(text) && time > longestLiteral_) time /= 60;
  } else {
    const std::size_t end = lower.find_last_of("0123456789") + 1;
    const std::string_view unit = trimmed(std::string_view(lower).substr(end));
    time = readNumber(lower.substr(0, end), text);
    if (!unit.empty()) time *= secondsIn(unit, text) / secondsPerUnit_;
  }
  if (time < kShortest) refuse(text, "is no time at all");
  if (time > kLongest) refuse(text, "is too long to be a solving time");
  return time;
}

double DurationReader::readNumber(std::string_view digits, std::string_view whole) const {
  if (mayGroupThousands(digits) && !hasDecimalCommas_) {
    refuse(whole,
           "may have a decimal comma or a thousands separator; write it with a point or neither");
  }
  std::string plain(trimmed(digits));
  std::ranges::replace(plain, ',', '.');
  const auto number = parseNumber<double>(plain);
  if (!number || plain.starts_with('-')) refuse(whole);
  return *number;
}

}  // namespace ninefold::tuning
