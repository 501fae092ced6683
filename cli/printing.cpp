#include "cli/printing.hpp"

#include <filesystem>

#include "cli/console.hpp"
#include "cli/file_kinds.hpp"
#include "publish/print/printable.hpp"

namespace ninefold::cli {

print::Look lookOf(const Arguments& arguments) {
  print::Look look{.language = print::Language(arguments.text("language").value_or("en")),
                   .font = arguments.text("font").value_or(std::string(print::kDefaultFont)),
                   .isLargePrint = arguments.has("large-print"),
                   .credit = print::onOneLine(arguments.text("credit").value_or(""))};
  const print::Press& press = look.press();
  if (const auto logo = arguments.path("logo")) {
    arguments.protect(*logo, {"output"});
    look.logo = print::openImage(*logo, press, true);
  }
  return look;
}

void requirePdf(const std::string& path, std::string_view option) {
  requireKind(path, {"pdf"});
  const std::string extension = lowercase(std::filesystem::path(path).extension().string());
  if (!extension.empty() && extension != ".pdf")
    throw Error(fmt::format("the file is a PDF, so {} must end in .pdf", option));
}

RecordsFile::RecordsFile(const Arguments& arguments) {
  if (const auto name = arguments.path("records"))
    format_ = &formatOfFile(*name, output_.emplace(*name), recordFormatNames());
}

void RecordsFile::write(const std::vector<std::vector<Record>>& groups) {
  if (!output_) return;
  const RecordStyle style{format_,
                          {columnsWith({columnsNamed({"number", "label"}), columnsOfPart("rating"),
                                        columnsOfPart("origin"), sourceColumns()})}};
  std::string text;
  for (const std::vector<Record>& records : groups) {
    for (const Record& record : records) render(record, style, text);
  }
  RecordWriter writer(*output_, style);
  writer.add(text);
  writer.finish();
}

void logWarnings(const print::Volume& volume, const print::Look& look) {
  for (const std::string& warning : volume.warnings) logWarning(warning);
  logBorrowing(look.language.phrasebook());
}

}  // namespace ninefold::cli
