#include "formats/json/json_cages.hpp"

#include <algorithm>
#include <array>
#include <regex>
#include <utility>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/constraint_text.hpp"
#include "formats/other_rules.hpp"
#include "rules/table.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

using Keys = std::initializer_list<const char*>;

// Null if it has none of them.
const Json& memberOf(const Json& object, Keys keys) {
  static const Json kNull;
  for (const char* key : keys) {
    if (object.contains(key)) return object[key];
  }
  return kNull;
}

const Json& cellsOfCage(const Json& cage) {
  return memberOf(cage,
                  {"cells", "coords", "coordinates", "positions", "indices", "indexes", "squares"});
}

const Json& sumOfCage(const Json& cage) {
  return memberOf(cage, {"sum", "total", "target", "targetSum", "target_sum", "value"});
}

// A cell as it is written: one number for an index, or two for a row and a column.
struct WrittenCell {
  std::vector<int> numbers;
  bool isName = false;  // so it counts from 1
};

int numberIn(const Json& number) {
  return static_cast<int>(cellOfIndex(wholeNumberText(number), "cages"));
}

WrittenCell writtenCellOf(const Json& cell) {
  static const std::regex kName(R"([Rr](\d\d?)[Cc](\d\d?))");
  const std::string text = cell.is_string() ? cell.get<std::string>() : "";
  if (std::smatch parts;
      cell.is_string() && text.size() < 8 && std::regex_match(text, parts, kName))
    return {{std::stoi(parts[1]), std::stoi(parts[2])}, true};
  if (cell.is_object())
    return {{numberIn(memberOf(cell, {"row", "r", "y"})),
             numberIn(memberOf(cell, {"col", "column", "c", "x"}))}};
  if (cell.is_array() && cell.size() == 2) return {{numberIn(cell[0]), numberIn(cell[1])}};
  return {{numberIn(cell)}};
}

int firstNumberOf(const Json& list, const Footprint& footprint) {
  bool hasZero = false;
  bool hasLast = false;
  bool hasPairs = false;
  for (const Json& cage : list) {
    for (const Json& cell : cellsOfCage(cage)) {
      const auto [numbers, isName] = writtenCellOf(cell);
      if (isName) return 1;
      hasPairs = numbers.size() == 2;
      hasZero = hasZero || std::ranges::min(numbers) == 0;
      hasLast = hasLast || std::ranges::max(numbers) ==
                               (hasPairs ? std::max(footprint.width(), footprint.height())
                                         : footprint.cellCount());
    }
  }
  if (hasPairs && !hasZero && !hasLast)
    throw Error(
        "the cages' rows and columns could count from 0 or from 1; write each cell as in \"r1c2\"");
  return !hasZero && hasLast ? 1 : 0;
}

}  // namespace

bool isListOfCages(std::string_view key, const Json& value) {
  const std::string lower = lowercase(key);
  const bool isSuggested = std::ranges::any_of(
      std::array{"cage", "area", "group", "zone", "sum"}, [&](const char* word) {
        return lower.starts_with(word) || lower == fmt::format("killer{}s", word) ||
               lower == fmt::format("killer{}", word);
      });
  return value.is_array() && std::any_of(value.begin(), value.end(), [&](const Json& cage) {
           return cellsOfCage(cage).is_array() &&
                  !(isSuggested ? sumOfCage(cage) : memberOf(cage, {"sum", "total"})).is_null();
         });
}

Constraints readCages(const Json& list, const Footprint& footprint) {
  const auto hasCells = [](const Json& cage) { return cellsOfCage(cage).is_array(); };
  if (!list.is_array() || !std::all_of(list.begin(), list.end(), hasCells))
    throw Error(R"(the cages are not a list such as [{"sum": 10, "cells": [0, 1]}])");
  const int first = firstNumberOf(list, footprint);
  Constraints cages;
  for (const Json& given : list) {
    if (const Json& sign = memberOf(given, {"operator", "operation", "op"});
        !sign.is_null() && sign != "+")
      throw Error(unsupportedRules("a cage with the operator " + inQuotes(wholeNumberText(sign))));
    if (sumOfCage(given).is_null()) throw Error(unsupportedRules("a cage with no sum"));
    Constraint& cage = cages.emplace_back(cageOf(0, {}));
    cage.value = valueOfText(wholeNumberText(sumOfCage(given)), *cage.kind);
    for (const Json& cell : cellsOfCage(given)) {
      const std::vector<int> numbers = writtenCellOf(cell).numbers;
      const std::optional<Cell> place =
          numbers.size() == 2 ? footprint.cellAt({numbers.front() - first, numbers.back() - first})
                              : static_cast<Cell>(numbers.front() - first);
      if (!place) throw Error(fmt::format("cage {} has a cell outside the grid", cages.size()));
      cage.cells.push_back(*place);
    }
  }
  return cages;
}

int sizeForCages(const Json& list) {
  std::size_t count = 0;
  for (const Json& cage : list) count += cellsOfCage(cage).size();
  for (const int size : {4, 6, 8}) {
    if (std::cmp_equal(count, size * size)) return size;
  }
  return kLargestRuleSize;
}

}  // namespace ninefold
