#include "publish/edition/folder_notes.hpp"

#include <fmt/format.h>

#include "publish/edition/file_names.hpp"
#include "support/io/line_reader.hpp"
#include "support/io/output.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr int kNotesVersion = 2;

}  // namespace

// A damaged line is passed over, which only means that its artwork is drawn again.
FolderNotes FolderNotes::read(const std::filesystem::path& folder) {
  FolderNotes notes;
  if (!std::filesystem::exists(folder / kFileName)) return notes;
  LineReader lines(Input::open(folder / kFileName));
  while (const std::optional<Line> line = lines.next()) {
    const std::vector<std::string_view> words = split(line->text, ' ');
    if (words.size() < 2) continue;
    if (words[0] == "version" && parseNumber<int>(words[1]) > kNotesVersion)
      throw Error(folder.string() + " was written by a newer ninefold; upgrade this one");
    if (words[0] == "extra" && words.size() > 2) {
      const std::string_view path = line->text.substr(words[0].size() + words[1].size() + 2);
      const std::vector<std::string_view> marks = split(words[1], ',');
      if (staysInFolder(path))
        notes.extras[std::string(path)].assign(marks.begin() + 1, marks.end());
      continue;
    }
    const std::string stem(words[1]);
    const std::optional<Date> date = tryParseDate(stem.substr(0, 10));
    if (!date || words.size() < 3 || line->text.find('/') != std::string_view::npos) continue;
    if (words[0] == "drawn" && words.size() == 4)
      notes.drawn[stem] = {std::string(words[2]), std::string(words[3])};
    if (words[0] == "unfinished") notes.unfinished[stem].emplace(words[2]);
    if (words[0] == "format") notes.formats[stem].emplace(words[2]);
    if (words[0] == "withdrawn")
      notes.withdrawn.emplace(*date, parseNumber<std::int64_t>(words[2]).value_or(0));
  }
  return notes;
}

void FolderNotes::write(const std::filesystem::path& folder) const {
  std::string text = fmt::format("version {}\n", kNotesVersion);
  for (const auto& [stem, shown] : drawn)
    text += fmt::format("drawn {} {} {}\n", stem, shown.own, shown.previous);
  for (const auto& [word, files] : {std::pair("unfinished", &unfinished), {"format", &formats}}) {
    for (const auto& [stem, extensions] : *files) {
      for (const std::string& extension : extensions)
        text += fmt::format("{} {} {}\n", word, stem, extension);
    }
  }
  for (const auto& [path, marks] : extras) {
    text += "extra shows";
    for (const std::string& mark : marks) text += "," + mark;
    text += " " + path + "\n";
  }
  for (const auto& [date, key] : withdrawn)
    text += fmt::format("withdrawn {} {}\n", formatDate(date), key);
  writeFile(folder / kFileName, text);
}

}  // namespace ninefold
