#pragma once

#include <cstdint>
#include <map>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "cli/command.hpp"
#include "support/range.hpp"

namespace ninefold::cli {

// A command's parsed command line. A value that does not fit throws an Error naming its option.
class Arguments {
 public:
  Arguments(const Command& command, std::span<const std::string> words);

  const std::vector<std::string>& operands() const { return operands_; }
  bool has(std::string_view option) const { return values_.contains(option); }

  // The last value given.
  std::optional<std::string> text(std::string_view option) const;
  // The same, but it may not be empty.
  std::optional<std::string> path(std::string_view option) const;
  // Every value given.
  std::vector<std::string> all(std::string_view option) const;
  // Every value given, split at commas.
  std::vector<std::string> list(std::string_view option) const;

  std::optional<std::uint64_t> integer(std::string_view option, Range<std::uint64_t> allowed) const;
  std::optional<double> positiveNumber(std::string_view option) const;
  // "N", "MIN-MAX", "MIN-" or "-MAX".
  template <class Number>
  std::optional<Range<Number>> range(std::string_view option) const;

  // The position of the value among `names`, as an enumerator.
  template <class Enum>
  std::optional<Enum> choice(std::string_view option,
                             std::span<const std::string_view> names) const {
    const auto value = text(option);
    return value ? std::optional(choiceNamed<Enum>(option, *value, names)) : std::nullopt;
  }

  void forbidTogether(std::string_view option,
                      std::initializer_list<std::string_view> others) const;

  void forbid(std::string_view action, std::initializer_list<std::string_view> options) const;
  // Refuses to let any of these options name `file`, which writing would destroy.
  void protect(const std::string& file, std::initializer_list<std::string_view> options) const;

 private:
  std::map<std::string, std::vector<std::string>, std::less<>> values_;
  std::vector<std::string> operands_;
};

}  // namespace ninefold::cli
