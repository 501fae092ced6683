#include "cli/options.hpp"

#include <algorithm>
#include <filesystem>

#include "cli/console.hpp"
#include "formats/alphabet.hpp"
#include "generator/batch.hpp"
#include "grader/config/config_file.hpp"
#include "support/error.hpp"
#include "support/pipeline.hpp"

namespace ninefold::cli {
namespace {

std::string defaultFormatName(const std::string& path, const Output& output, FormatSet offered) {
  std::string extension = lowercase(std::filesystem::path(path).extension().string()).erase(0, 1);
  if (extension == "txt") return "text";
  if (extension == "sdm" && !offered.contains(Format::kSdm)) return "line";
  if (std::ranges::count(kFormatNames, extension) > 0) return extension;
  return output.isTerminal() ? "text" : "jsonl";
}

}  // namespace

Format formatOf(const Arguments& arguments, const Output& output, FormatSet offered) {
  std::vector<Format> formats;
  std::vector<std::string_view> names;
  for (const Format format : offered) {
    formats.push_back(format);
    names.push_back(kFormatNames.at(indexOf(format)));
  }
  const std::string name = arguments.text("format").value_or(
      defaultFormatName(outputPathOf(arguments), output, offered));
  return formats.at(choiceNamed<std::size_t>("format", name, names));
}

std::vector<Option> withRecordOptions(std::vector<Option> own, Option format) {
  own.insert(own.end(),
             {kInputLayoutOption, kAlphabetOption, format, kOutputOption, kThreadsOption});
  return own;
}

Config configOf(const Arguments& arguments) {
  return loadConfig(arguments.text("config").value_or("default"));
}

ReadOptions readOptionsOf(const Arguments& arguments) {
  ReadOptions options;
  if (const auto layout = arguments.text("layout")) options.layout = LayoutChoice::of(*layout);
  if (const auto alphabet = arguments.text("alphabet")) options.alphabet = parseAlphabet(*alphabet);
  options.size();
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
                    FormatSet more) {
  using enum Format;
  return {.format =
              formatOf(arguments, output, more | FormatSet{kJsonLines, kJson, kCsv, kText, kLine}),
          .columns = {std::move(columns)},
          .palette = {output.isTerminal() && colourIsWelcome()}};
}

}  // namespace ninefold::cli
