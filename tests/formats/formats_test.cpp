#include "formats/puzzle_reader.hpp"
#include "support/lz_string.hpp"
#include "support/random.hpp"
#include "tests/helpers/catch.hpp"
#include "tests/helpers/reader_exercise.hpp"
#include "tests/helpers/sandbox.hpp"

namespace ninefold::test {
namespace {

// Each of these holds the puzzle of forms/puzzle.txt.
const std::vector<std::string> kForms{
    "puzzle.txt", "sections.sdk",      "framed.ss",    "table.csv",     "hodoku.txt",
    "solo.txt",   "folder.opensudoku", "wrapped.ipuz", "fpuzzles.json", "link.txt"};

std::string form(const std::string& name) { return readSourceFile("tests/fixtures/forms/" + name); }

Entry onlyEntry(const std::string& text) {
  const Entries entries = readAllEntries(Input::ofText("in", text));
  REQUIRE(entries.size() == 1);
  return entries.front();
}

std::string outcomeOf(const std::string& text) {
  const Entry entry = onlyEntry(text);
  return entry.puzzle ? entry.puzzle->clues.text() : entry.error;
}

std::string replaced(std::string text, const std::string& from, const std::string& to) {
  for (std::size_t at = text.find(from); at != std::string::npos;
       at = text.find(from, at + to.size()))
    text.replace(at, from.size(), to);
  return text;
}

std::string asUtf16(const std::string& ascii, bool isLowFirst) {
  std::string bytes;
  for (const char symbol : ascii)
    bytes += isLowFirst ? std::string{symbol, '\0'} : std::string{'\0', symbol};
  return bytes;
}

TEST_CASE("Every format is read, however it was saved", "[formats]") {
  const std::string expected = form("puzzle.txt").substr(0, 81);
  for (const std::string& name : kForms) {
    const std::string text = form(name);
    CAPTURE(name);
    for (const std::string& saved :
         {text, replaced(text, "\n", "\r\n"), replaced(text, "\n", "\r"), "\xEF\xBB\xBF" + text,
          "\n\n" + text + "\n\n", "Caf\xE9 puzzles\n\n" + text, "\xFF\xFE" + asUtf16(text, true),
          "\xFE\xFF" + asUtf16(text, false), asUtf16(text, true), asUtf16(text, false)}) {
      CHECK(outcomeOf(saved) == expected);
    }
  }
}

TEST_CASE("What comes with a puzzle travels with it", "[formats]") {
  const auto [name, field, value] = GENERATE(table<std::string, std::string, std::string>({
      {"puzzle.txt", "comment", "Easy"},
      {"sections.sdk", "date", "2027-01-04"},
      {"sections.sdk", "title", "Made up for a test"},
      {"table.csv", "Time", "12,5"},
      {"folder.opensudoku", "folder", "Fish & chips"},
      {"wrapped.ipuz", "date", "2027-01-04"},
      {"link.txt", "title", "Żółć 數"},
  }));
  CHECK(valueOf(onlyEntry(form(name)).fields, field) == value);
  CHECK(onlyEntry("#Downloaded today\n" + form("framed.ss")).fields ==
        std::vector<Field>{{"comment", "Downloaded today"}});
  CHECK(valueOf(onlyEntry("Caf\xE9 \x80\n" + form("puzzle.txt")).fields, "title") == "Café €");
}

TEST_CASE("Pencil marks in a frame, and a HoDoKu position, keep their candidates", "[formats]") {
  const Puzzle marked = onlyEntry(form("marks.txt")).puzzle.value();
  CHECK(marked.clues.text() == form("puzzle.txt").substr(0, 81));
  CHECK(marked.pencilMarks.at(marked.clues.text().find('.')).size() > 1);
  CHECK_THAT(outcomeOf(form("marks.txt").insert(form("marks.txt").find('|') + 1, " 5 ")),
             mentions("row 1 of the grid: expected 9 groups"));

  const Entry entry = onlyEntry(form("hodoku.txt"));
  CHECK(entry.position.value().clues.clueCount() == entry.puzzle.value().clues.clueCount() + 1);
  CHECK_FALSE(entry.position.value().pencilMarks.back().contains(Digit{1}));
}

TEST_CASE("Other rules, and damage, are refused by name", "[formats]") {
  const auto [name, from, to, message] =
      GENERATE(table<std::string, std::string, std::string, std::string>({

          {"solo.txt", "3x3:", "3x3k:", "a killer has clues, borders and sums"},
          {"solo.txt", "3x3:", "9j:", "a comma and its borders"},
          {"solo.txt", "3x3:", "2x3:", "is not from 1 to 6"},
          {"solo.txt", "3x3:", "3x3:a", "82 cells, expected 81"},
          {"fpuzzles.json", "\"thermometer\": []", "\"zipperline\": [{}]",
           "does not know: \"zipperline\""},
          {"fpuzzles.json", "{}", "{\"region\": 1}", "region 1 is not 9 different cells"},
          {"wrapped.ipuz", "sudoku#1", "sudoku/killersudoku#1", "the killer has no \"cages\""},
          {"wrapped.ipuz", "\"boxes\"", "\"cages\"", "the cages are not a list"},
          {"wrapped.ipuz", "\"empty\": \"-\"", "\"empty\": 0", "neither in the charset"},
          {"link.txt", "?load=", "?load=N4Ig&", "the link is damaged"},
          {"folder.opensudoku", "data=\"", "data=\"0", "82 cells"},
      }));
  CHECK_THAT(outcomeOf(replaced(form(name), from, to)), mentions(message));
}

TEST_CASE("UTF-16 may be cut in the middle of a character", "[formats]") {
  const Sandbox sandbox;
  // Files are read in blocks of 64 KiB, and this puts the halves of the emoji in two of them.
  const std::string padding = asUtf16("#" + std::string(32'764, ' ') + "\n", true);
  sandbox.write("a.txt", "\xFF\xFE" + padding + std::string("\x3D\xD8\x00\xDE\xE9\0\x00\xDE", 8) +
                             asUtf16("\n" + form("puzzle.txt"), true));
  CHECK(valueOf(readAllEntries(Input::open(sandbox.path("a.txt"))).front().fields, "title") ==
        "😀é\uFFFD");
}

TEST_CASE("Compressed text comes back as it went in", "[formats]") {
  Random random(90);
  for (int length = 0; length < 200; ++length) {
    std::string text;
    const int variety = 1 + random.below(20);
    while (std::ssize(text) < length) text += static_cast<char>('a' + random.below(variety));
    REQUIRE(lzDecompress(lzCompress(text), 1000) == text);
  }
  CHECK(lzCompress("hello, hello") == "BYUwNmD2A0AEoUkA");  // as the JavaScript library writes it
  CHECK_FALSE(lzDecompress(lzCompress(std::string(5000, 'a')), 1000));
}

TEST_CASE("Mangled files never crash a reader", "[formats]") {
  std::vector<std::string> seeds{form("marks.txt")};
  for (const std::string& name : kForms) seeds.push_back(form(name));
  for (const char* name :
       {"records-v1.jsonl", "records-v1.csv", "config-v1.json", "layout-v1.json",
        "layouts-v1.jsonl", "layouts-v1.csv", "killers-v1.jsonl", "killer-strings.txt"})
    seeds.push_back(readSourceFile(std::string("tests/fixtures/") + name));
  Random random(91);
  for (int turn = 0; turn < 1500; ++turn) {
    std::string bytes = seeds[random.below(seeds.size())];
    for (int edits = 1 + random.below(4); edits > 0; --edits) {
      const std::string& other = seeds[random.below(seeds.size())];
      const std::string graft = random.below(3) == 0
                                    ? std::string(1, static_cast<char>(random.below(256)))
                                    : other.substr(random.below(other.size()), random.below(40U));
      bytes.replace(random.below(bytes.size() + 1), random.below(10U), graft);
    }
    CAPTURE(bytes);
    REQUIRE_NOTHROW(exerciseReaders(bytes));
  }
}

}  // namespace
}  // namespace ninefold::test
