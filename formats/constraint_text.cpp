#include "formats/constraint_text.hpp"

#include <algorithm>
#include <map>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "formats/exchange/exchange.hpp"
#include "formats/json/json_cages.hpp"
#include "formats/layout_text.hpp"
#include "rules/layout_names.hpp"
#include "rules/table.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

// With no kind, it is a cage.
template <class Indexes>
Constraint constraintOf(std::string_view kindName, std::string_view value, const Indexes& indexes) {
  Constraint constraint{kindName.empty() ? cageOf(0, {}).kind : &constraintKindNamed(kindName), {}};
  constraint.value = valueOfText(value, *constraint.kind);
  for (const auto& index : indexes)
    constraint.cells.push_back(cellOfIndex(index, kindName.empty() ? "cages" : "constraints"));
  return constraint;
}

Constraints readConstraintList(const Json& list) {
  const auto isWhole = [](const Json& item) {
    return !stringAt(item, "kind").empty() && (!item.contains("cells") || item["cells"].is_array());
  };
  if (!list.is_array() || !std::all_of(list.begin(), list.end(), isWhole))
    throw Error(R"(the constraints are not a list such as [{"kind": "odd", "cells": [0]}])");
  Constraints all;
  std::vector<std::string> indexes;
  for (const Json& item : list) {
    indexes.clear();
    if (item.contains("cells"))
      std::ranges::transform(item["cells"], std::back_inserter(indexes), wholeNumberText);
    const std::string value = item.contains("digits")  ? digitsText(item["digits"])
                              : item.contains("value") ? wholeNumberText(item["value"])
                                                       : "";
    all.push_back(constraintOf(stringAt(item, "kind"), value, indexes));
  }
  return all;
}

// "kind=odd cells=4": the cells come last. They may be several, as may "digits".
Constraint constraintOfPairs(std::string_view text) {
  constexpr std::string_view kCells = " cells=";
  const std::size_t cells = std::min(text.find(kCells), text.size());
  std::map<std::string_view, std::string> said;
  std::string_view key;
  for (const std::string_view word : split(text.substr(0, cells), ' ')) {
    if (key != "digits" || word.find('=') != std::string_view::npos) key = split(word, '=').front();
    said[key] += split(word, '=').back();
  }
  if ((cells == text.size() && !said.contains("kind")) ||
      said.contains("kind") == said.contains("sum"))
    throw Error(inQuotes(text) + " is not a cage such as sum=10 cells=0 1");
  return constraintOf(said["kind"],
                      said[said.contains("sum")      ? "sum"
                           : said.contains("digits") ? "digits"
                                                     : "value"],
                      cells == text.size() ? std::vector<std::string_view>()
                                           : split(text.substr(cells + kCells.size()), ' '));
}

}  // namespace

Json cagesJson(const Layout& layout) {
  Json list = Json::array();
  for (const auto& [kind, cells, value] : layout.constraints()) {
    if (kind->site != Site::kCage) continue;
    Json& item = list.emplace_back();
    item["sum"] = value;
    item["cells"] = cells;
  }
  return list;
}

Json constraintsJson(const Layout& layout) {
  Json list = Json::array();
  for (const auto& [kind, cells, value] : layout.constraints()) {
    if (kind->site == Site::kCage) continue;
    Json& item = list.emplace_back();
    item["kind"] = kind->name;
    if (kind->site == Site::kCorner) {
      item["digits"] = digitsJson(value);
    } else if (kind->shows(value)) {
      item["value"] = value;
    }
    if (!cells.empty()) item["cells"] = cells;
  }
  return list;
}

Constraints constraintsIn(const Json& record) {
  const auto has = [&](const char* key) { return record.contains(key) && !isUnset(record[key]); };
  Constraints all = has("constraints") ? readConstraintList(record["constraints"]) : Constraints();
  if (has("cages")) {
    const std::string name = layoutNameIn(record);
    const LayoutKind kind =
        name.empty() ? LayoutKind{sizeForCages(record["cages"])} : parseLayoutName(name);
    kind.requireOffered();
    std::ranges::move(readCages(record["cages"], kind.footprint()), std::back_inserter(all));
  }
  return all;
}

Constraints readConstraints(std::string_view cell) {
  if (cell.starts_with('[')) {
    const Json list = parseJsonOrNull(cell);
    return !list.empty() && list.front().contains("kind")
               ? readConstraintList(list)
               : readCages(list, Footprint(sizeForCages(list)));
  }
  Constraints all;
  if (cell.empty()) return all;
  for (const std::string_view one : split(cell, ';'))
    all.push_back(constraintOfPairs(trimmed(one)));
  return all;
}

std::string wordOf(const Constraint& constraint) {
  const auto& [kind, cells, value] = constraint;
  std::string word = kind->site == Site::kCage ? "" : fmt::format("{}:", kind->name);
  if (kind->shows(value)) word += fmt::format("{}=", value);
  for (const Cell cell : cells) word += fmt::format("{},", indexOf(cell));
  if (!cells.empty()) word.pop_back();
  return word;
}

std::optional<Constraint> readConstraintWord(std::string_view word) {
  if (word.find_first_of(":=") == std::string_view::npos) return std::nullopt;
  const auto takeUpTo = [&](char end) {
    const std::size_t at = word.find(end);
    if (at == std::string_view::npos) return std::string_view();
    return std::exchange(word, word.substr(at + 1)).substr(0, at);
  };
  const std::string_view kind = takeUpTo(':');
  const std::string_view value = takeUpTo('=');
  return constraintOf(kind, value,
                      word.empty() ? std::vector<std::string_view>() : split(word, ','));
}

std::string wholeNumberText(const Json& value) {
  if (value.is_number_unsigned()) return std::to_string(value.get<std::uint64_t>());
  std::string text = value.is_string() ? value.get<std::string>() : jsonText(value);
  if (text.ends_with(".0")) text.resize(text.size() - 2);
  return text;
}

std::string digitsText(const Json& list) {
  std::string digits;
  for (const Json& item : list) {
    const std::string digit = wholeNumberText(item);
    if (digit.size() != 1 || digit == "0" || !isDigit(digit.front()))
      throw Error(inQuotes(digit) + " is not a digit");
    digits += digit;
  }
  std::ranges::sort(digits);
  return digits;
}

Json digitsJson(int value) {
  Json list = Json::array();
  for (const char digit : std::to_string(value)) list.push_back(digit - '0');
  return list;
}

int valueOfText(std::string_view text, const ConstraintKind& kind) {
  if (!kind.hasValue() && !text.empty()) throw Error(withArticle(kind.noun) + " takes no value");
  if (!kind.hasValue() || (text.empty() && kind.usualValue != nullptr)) return 0;
  if (text.empty() && kind.site != Site::kCage)
    throw Error(fmt::format("{} has no {}", withArticle(kind.noun), kind.valueNoun));
  const std::optional<std::int16_t> number = parseNumber<std::int16_t>(text);
  if (!number || (kind.usualValue != nullptr && *number < 1))
    throw Error(fmt::format("{} is not the {} of {}", inQuotes(text), kind.valueNoun,
                            withArticle(kind.noun)));
  return *number;
}

Cell cellOfIndex(std::string_view text, std::string_view holders) {
  const std::optional<std::uint16_t> index = parseNumber<std::uint16_t>(text);
  if (!index)
    throw Error(
        fmt::format("the {} hold {}, which is not a cell's index", holders, inQuotes(text)));
  return Cell{*index};
}

}  // namespace ninefold
