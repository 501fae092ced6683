#include "cli/options.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/console.hpp"
#include "cli/file_kinds.hpp"
#include "cli/reader_warnings.hpp"
#include "generator/batch.hpp"
#include "grader/config/config_file.hpp"
#include "rules/table.hpp"
#include "support/pipeline.hpp"

namespace ninefold::cli {

const Format& formatOfFile(const std::string& path, const Output& output,
                           std::span<const std::string_view> offered) {
  requireKind(path, offered);
  if (const std::string kind = kindOfFile(path); !kind.empty()) return formatNamed(kind);
  return formatNamed(output.isTerminal() ? "text" : "jsonl");
}

const Format& formatOf(const Arguments& arguments, const Output& output,
                       std::span<const std::string_view> offered) {
  const std::string path = outputPathOf(arguments);
  const auto chosen = arguments.choice<std::size_t>("format", offered);
  if (!chosen) return formatOfFile(path, output, offered);
  if (isForTheEye(path)) requireKind(path, {offered[*chosen]});
  return formatNamed(offered[*chosen]);
}

std::vector<std::string_view> recordFormatNames(Format::Use more) {
  std::vector<std::string_view> names;
  for (const Format& format : allFormats()) {
    if (format.use == Format::Use::kAnyRecord || format.use == more) names.push_back(format.name);
  }
  return names;
}

std::vector<Option> withRecordOptions(std::vector<Option> own, Option format) {
  own.insert(own.end(),
             {kInputLayoutOption, kAlphabetOption, format, kOutputOption, kThreadsOption});
  return own;
}

void logBorrowing(const Phrasebook& language) {
  if (const std::string warning = language.warning(); !warning.empty()) logWarning(warning);
}

void logStandIn(const Config& config) {
  if (config.standsInForDefault) logWarning(standInWarning());
}

Config configOf(const Arguments& arguments) {
  return loadConfig(arguments.text("config").value_or("default"));
}

ReadOptions readOptionsOf(const Arguments& arguments) {
  ReadOptions options;
  if (const auto layout = arguments.text("layout")) options.layout = LayoutChoice::of(*layout);
  if (const auto alphabet = arguments.text("alphabet")) options.alphabet = parseAlphabet(*alphabet);
  options.size();
  options.onWarning = logReaderWarning;
  return options;
}

int threadsOf(const Arguments& arguments) {
  const auto threads = arguments.integer("threads", {1, 256});
  return threads ? static_cast<int>(*threads) : availableCores();
}

std::uint64_t seedOf(const Arguments& arguments) {
  const auto seed = arguments.integer("seed", {0, kSeedLimit - 1});
  return seed ? *seed : freshSeed();
}

std::string outputPathOf(const Arguments& arguments) {
  return arguments.path("output").value_or("-");
}

Ladder techniquesOf(const Arguments& arguments, std::string_view option) {
  Ladder techniques;
  for (const std::string& name : arguments.list(option)) techniques.push_back(techniqueNamed(name));
  return techniques;
}

RecordStyle styleOf(const Arguments& arguments, const Output& output, Columns columns,
                    Format::Use more) {
  return {.format = &formatOf(arguments, output, recordFormatNames(more)),
          .columns = {std::move(columns)},
          .isForTerminal = output.isTerminal(),
          .palette = {output.isTerminal() && colourIsWelcome()}};
}

std::optional<Input> gridInputOf(const Arguments& arguments, std::string_view option) {
  const auto value = arguments.text(option);
  if (!value) return std::nullopt;
  std::error_code ignored;
  const bool isText =
      value->find_first_of("\n{") != std::string::npos || value->find("://") != std::string::npos;
  const bool looksLikePath =
      *value == "-" || value->find('/') != std::string::npos || value->ends_with(".txt");
  if (std::filesystem::exists(*value, ignored) || (looksLikePath && !isText))
    return Input::open(*value);
  return Input::ofText("<argument>", *value);
}

std::optional<std::string> gridTextOf(const Arguments& arguments, std::string_view option) {
  constexpr std::size_t kLargest = 1 << 20;
  std::optional<Input> input = gridInputOf(arguments, option);
  return input ? std::optional(input->readAll(kLargest)) : std::nullopt;
}

Option layoutOption() {
  static const std::string kHelp = [] {
    std::vector<std::string> additions{"+diagonal", "+windoku", "+disjoint", "+jigsaw", "+latin"};
    for (const Rule* rule : allRules()) additions.push_back(fmt::format("+{}", rule->name));
    std::vector<std::string> shapes;
    for (const NamedOverlap& overlap : namedOverlaps()) shapes.emplace_back(overlap.name);
    return fmt::format(
        "4x4, 6x6, 8x8, 9x9 (default), 12x12, 16x16 or 25x25, or grids that overlap ({}), with any "
        "of {}; or a layout file",
        listed(shapes, "or"), listed(additions));
  }();
  return {"layout", "NAME|FILE", kHelp};
}

}  // namespace ninefold::cli
