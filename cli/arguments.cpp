#include "cli/arguments.hpp"

#include <algorithm>

#include <cxxopts.hpp>
#include <fmt/format.h>

#include "support/error.hpp"
#include "support/io/output.hpp"
#include "support/text.hpp"

namespace ninefold::cli {
namespace {

// A typed puzzle may start with a dash for a blank. An option's name starts with a small letter,
// and is much shorter than a puzzle that has letters.
bool isOperand(const std::string& word) {
  if (word == "-" || !word.starts_with('-')) return true;
  constexpr std::size_t kFewestCells = 16;
  const std::size_t start = word.find_first_not_of('-');
  const bool hasName = start <= 2 && word[start] >= 'a' && word[start] <= 'z' &&
                       (start == 1 || word.size() < 64 || word.find('=') != std::string::npos);
  return word.size() >= kFewestCells && !hasName;
}

cxxopts::Options parserFor(const Command& command) {
  cxxopts::Options parser{std::string(command.name)};
  parser.allow_unrecognised_options();
  for (const Option& option : command.options) {
    const std::string letter = option.letter == '\0' ? "" : std::string{option.letter, ','};
    if (option.value.empty()) {
      parser.add_options()(letter + std::string(option.name), "");
    } else {
      parser.add_options()(letter + std::string(option.name), "", cxxopts::value<std::string>());
    }
  }
  return parser;
}

// The option that a word such as "--seed", "--seed=1" or "-q" names.
const Option* optionNamedBy(const Command& command, std::string_view word) {
  const auto found = std::ranges::find_if(command.options, [&](const Option& option) {
    return word.substr(0, word.find('=')) == fmt::format("--{}", option.name) ||
           word == std::string{'-', option.letter};
  });
  return found == command.options.end() ? nullptr : &*found;
}

// The option that a word names, if it needs the next word as its value.
const Option* optionAwaitingValue(const Command& command, std::string_view word) {
  const Option* option = optionNamedBy(command, word);
  const bool awaits =
      option != nullptr && !option->value.empty() && word.find('=') == std::string_view::npos;
  return awaits ? option : nullptr;
}

// In this form, cxxopts takes any value as it is.
std::string withValue(const Option& option, std::string_view value) {
  return fmt::format("--{}={}", option.name, value);
}

// "-qoout.csv" is "-q" and "--output=out.csv". Any other word stays whole.
std::vector<std::string> ungrouped(const Command& command, const std::string& word) {
  std::vector<std::string> parts;
  for (std::size_t at = 1; at < word.size(); ++at) {
    const Option* option = optionNamedBy(command, parts.emplace_back(std::string{'-', word[at]}));
    if (option == nullptr) return {word};
    if (option->value.empty() || at + 1 == word.size()) continue;
    parts.back() = withValue(*option, word.substr(at + (word[at + 1] == '=' ? 2 : 1)));
    break;
  }
  return parts;
}

// A value that looks like an option shows that the real value was left out.
void requireValue(const Command& command, const Option& option, const std::string& word) {
  const bool isPath = option.value == "FILE" || option.value == "DIR" || option.value == "DB";
  if (optionNamedBy(command, word) == nullptr && !(isPath && word.starts_with("--"))) return;
  throw Error(fmt::format(
      "--{0} needs its {1}, but is followed by {2}; if that is the value, write --{0}={2}",
      option.name, option.value, word));
}

struct CommandLine {
  std::vector<std::string> options{"ninefold"};
  std::vector<std::string> operands;
};

// Operands are kept from cxxopts, which would take a puzzle that starts with a dash for options.
CommandLine sortWords(const Command& command, std::span<const std::string> words) {
  CommandLine line;
  bool optionsEnded = false;
  for (const std::string& word : words) {
    if (const Option* option = optionAwaitingValue(command, line.options.back())) {
      requireValue(command, *option, word);
      line.options.back() = withValue(*option, word);
    } else if (word == "--" && !optionsEnded) {
      optionsEnded = true;
    } else if (optionsEnded || isOperand(word)) {
      line.operands.push_back(word);
      // Without a word here, cxxopts would blame a mistyped "-min 5" on a missing value for -n.
      line.options.emplace_back();
    } else {
      std::ranges::move(ungrouped(command, word), std::back_inserter(line.options));
    }
  }
  return line;
}

cxxopts::ParseResult parse(const Command& command, std::span<const std::string> options) {
  std::vector<const char*> pointers;
  for (const std::string& word : options) pointers.push_back(word.c_str());
  try {
    return parserFor(command).parse(static_cast<int>(pointers.size()), pointers.data());
  } catch (const std::exception& error) {
    throw Error(fmt::format("{}; see ninefold {} --help", error.what(), command.name));
  }
}

[[noreturn]] void refuseOption(const Command& command, std::string_view word) {
  std::vector<std::string> names;
  for (const Option& option : command.options) names.push_back(fmt::format("--{}", option.name));
  const std::vector<std::string_view> choices(names.begin(), names.end());
  throw Error(unknownName("option", word.substr(0, word.find('=')), choices));
}

[[noreturn]] void refuse(std::string_view option, std::string_view value, std::string_view wanted) {
  throw Error(fmt::format("--{} takes {}, not {}", option, wanted, inQuotes(value)));
}

}  // namespace

Arguments::Arguments(const Command& command, std::span<const std::string> words) {
  CommandLine line = sortWords(command, words);
  const cxxopts::ParseResult parsed = parse(command, line.options);
  for (const cxxopts::KeyValue& given : parsed.arguments()) {
    const bool isFlag =
        std::ranges::find(command.options, given.key(), &Option::name)->value.empty();
    if (!isFlag || given.as<bool>()) values_[given.key()].push_back(given.value());
  }
  for (const std::string& word : parsed.unmatched()) {
    if (!word.empty()) refuseOption(command, word);
  }
  operands_ = std::move(line.operands);
  if (command.operands.empty() && !operands_.empty()) {
    throw Error(fmt::format("{} takes only options, not {}; see ninefold {} --help", command.name,
                            inQuotes(operands_.front()), command.name));
  }
}

std::optional<std::string> Arguments::text(std::string_view option) const {
  const auto found = values_.find(option);
  return found == values_.end() ? std::nullopt : std::optional(found->second.back());
}

std::optional<std::string> Arguments::path(std::string_view option) const {
  auto value = text(option);
  if (value && value->empty()) refuse(option, "", "a path");
  return value;
}

std::vector<std::string> Arguments::all(std::string_view option) const {
  const auto found = values_.find(option);
  return found == values_.end() ? std::vector<std::string>() : found->second;
}

std::vector<std::string> Arguments::list(std::string_view option) const {
  std::vector<std::string> items;
  for (const std::string& value : all(option)) {
    for (const std::string_view item : split(value, ',')) items.emplace_back(trimmed(item));
  }
  return items;
}

std::optional<std::uint64_t> Arguments::integer(std::string_view option,
                                                Range<std::uint64_t> allowed) const {
  const auto value = text(option);
  if (!value) return std::nullopt;
  const auto number = parseNumber<std::uint64_t>(*value);
  if (!number || *number < allowed.least || *number > allowed.most) {
    refuse(option, *value,
           fmt::format("a whole number from {} to {}", allowed.least, allowed.most));
  }
  return number;
}

std::optional<double> Arguments::positiveNumber(std::string_view option) const {
  const auto value = text(option);
  if (!value) return std::nullopt;
  const auto number = parseNumber<double>(*value);
  if (!number || *number <= 0) refuse(option, *value, "a number above zero");
  return number;
}

template <class Number>
std::optional<Range<Number>> Arguments::range(std::string_view option) const {
  const auto value = text(option);
  if (!value) return std::nullopt;
  const auto range = parseRange<Number>(*value);
  if (!range) refuse(option, *value, "a number or a range from low to high, such as 24-28");
  return range;
}

template std::optional<Range<int>> Arguments::range(std::string_view) const;
template std::optional<Range<double>> Arguments::range(std::string_view) const;

void Arguments::forbidTogether(std::string_view option,
                               std::initializer_list<std::string_view> others) const {
  for (const std::string_view other : others) {
    if (has(option) && has(other)) {
      throw Error(fmt::format("--{} and --{} cannot be used together", option, other));
    }
  }
}

void Arguments::forbid(std::string_view action,
                       std::initializer_list<std::string_view> options) const {
  for (const std::string_view option : options) {
    if (has(option)) throw Error(fmt::format("{} does not take --{}", action, option));
  }
}

void Arguments::protect(const std::string& file,
                        std::initializer_list<std::string_view> options) const {
  for (const std::string_view option : options) {
    if (has(option) && isSameFile(*path(option), file))
      throw Error(fmt::format("--{} would replace {}", option, file));
  }
}

}  // namespace ninefold::cli
