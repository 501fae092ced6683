#include "publish/print/lengths.hpp"

#include <map>
#include <optional>

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold::print {
namespace {

constexpr Points kPica = 12;
constexpr Points kLargest = 1500 * kMillimetre;

std::optional<Points> parseLength(std::string_view text) {
  static const std::map<std::string_view, Points> kUnits{
      {"mm", kMillimetre}, {"cm", 10 * kMillimetre}, {"in", 72},      {"pt", 1}, {"p", kPica},
      {"pc", kPica},       {"pica", kPica},          {"picas", kPica}};
  const std::size_t end = std::min(text.find_first_not_of("0123456789."), text.size());
  const auto number = parseNumber<double>(text.substr(0, end));
  const std::string_view unit = trimmed(text.substr(end));
  if (!number) return std::nullopt;
  if (kUnits.contains(unit)) return *number * kUnits.at(unit);
  const auto points = unit.starts_with('p') ? parseNumber<double>(unit.substr(1)) : std::nullopt;
  return points && *points >= 0 ? std::optional(*number * kPica + *points) : std::nullopt;
}

void requireRange(Points length, Points least, std::string_view text) {
  if (length >= least && length <= kLargest) return;
  throw Error(fmt::format("{} is outside what can be printed: {:.0f} to {:.0f} mm", inQuotes(text),
                          least / kMillimetre, kLargest / kMillimetre));
}

}  // namespace

Points parseWidth(std::string_view text) {
  const auto width = parseLength(lowercase(trimmed(text)));
  if (!width)
    throw Error(inQuotes(text) + " is not a width; write it as 80mm, 3.25in, 228pt or 19p6");
  requireRange(*width, 20 * kMillimetre, text);
  return *width;
}

Points parseLengthUpTo(std::string_view text, Points most) {
  const auto length = parseLength(lowercase(trimmed(text)));
  if (!length || *length > most)
    throw Error(fmt::format("{} is not a length of up to {:g} in; write it as 0.4in or 10mm",
                            inQuotes(text), most / kInch));
  return *length;
}

const std::map<std::string, std::string>& namedPageSizes() {
  static const std::map<std::string, std::string> kNames{
      {"a3", "297x420mm"},     {"a4", "210x297mm"},        {"a5", "148x210mm"},
      {"a6", "105x148mm"},     {"b5", "176x250mm"},        {"b6", "125x176mm"},
      {"jis-b5", "182x257mm"}, {"pocket", "4.25x6.875in"}, {"digest", "5.5x8.5in"},
      {"trade", "6x9in"},      {"royal", "156x234mm"},     {"crown", "189x246mm"},
      {"executive", "7x10in"}, {"letter", "8.5x11in"},     {"legal", "8.5x14in"}};
  return kNames;
}

Size parsePageSize(std::string_view text) {
  std::string name = lowercase(trimmed(text));
  if (namedPageSizes().contains(name)) name = namedPageSizes().at(name);
  const std::vector<std::string_view> sides = split(name, 'x');
  const std::string unit = name.substr(name.find_last_of("0123456789") + 1);
  const auto height = parseLength(trimmed(sides.back()));
  auto width = parseLength(trimmed(sides.front()));
  if (!width) width = parseLength(std::string(trimmed(sides.front())) + unit);
  if (sides.size() != 2 || !width || !height) {
    throw Error(inQuotes(text) +
                " is not a page size; write a4, b5, letter, or WxH with its unit, as in 6x9in");
  }
  for (const Points side : {*width, *height}) requireRange(side, 70 * kMillimetre, text);
  return {*width, *height};
}

Margins parseMargins(std::string_view text) {
  const auto refusal = [&] {
    return Error(inQuotes(text) +
                 " does not give margins; write 15mm, or the top, outside, bottom and inside as "
                 "15mm,12mm,15mm,20mm");
  };
  std::vector<Points> lengths;
  for (const std::string_view part : split(text, ',')) {
    const std::optional<Points> length = parseLength(lowercase(trimmed(part)));
    if (!length) throw refusal();
    lengths.push_back(*length);
  }
  if (lengths.size() == 1) return {lengths[0], lengths[0], lengths[0]};
  if (lengths.size() != 4) throw refusal();
  return {lengths[0], lengths[1], lengths[2], lengths[3]};
}

}  // namespace ninefold::print
