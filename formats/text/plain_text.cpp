// Sorts lines into whole puzzles, rows and words. Rows are gathered into blocks for readBlock().
#include "formats/text/plain_text.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "formats/exchange/sdk.hpp"
#include "formats/layout_text.hpp"
#include "formats/other_rules.hpp"
#include "formats/pairing.hpp"
#include "formats/text/block.hpp"
#include "formats/text/heading.hpp"
#include "formats/text/one_line.hpp"
#include "formats/text/overlap_rows.hpp"
#include "formats/text/size_poll.hpp"
#include "formats/text/typed_killer.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

constexpr std::size_t kLongestTextLine = 100'000;

// Some collections give the height and width above each grid.
bool isSizeOfGrid(const TextLine& line) {
  if (line.groups.size() != 2 || line.cells.size() > 4) return false;
  const std::pair sides(parseNumber<int>(line.groups[0]).value_or(0),
                        parseNumber<int>(line.groups[1]).value_or(0));
  return (sides.first == sides.second && sides.first >= kSmallestSize &&
          sides.first <= kLargestSize) ||
         std::ranges::any_of(namedOverlaps(), [&](const NamedOverlap& overlap) {
           return sides == std::pair(overlap.footprint.height(), overlap.footprint.width());
         });
}

// Rows, with any rules between them.
struct Gathered {
  std::vector<TextLine> lines{};
  std::size_t count = 0;  // without the rules
};

class PlainTextParser : public Parser {
 public:
  explicit PlainTextParser(const Notation& notation) : usual_(notation), notation_(notation) {}

  void feed(Line line, Entries& out) override {
    // Nearly every line of a large file is a bare puzzle after another, so that case is quick.
    if (isInList_ && line.text.size() == notation_.cellCount() && line.text[1] != '-' &&
        notation_.countCells(line.text) == line.text.size()) {
      out.push_back(notation_.parse(line.text, line.number));
      return;
    }
    isInList_ = false;
    if (line.text.size() > kLongestTextLine) {
      endKiller(out);
      addLinePuzzles({Entry::invalid(line.number, "the line is far too long for a puzzle")}, out);
    } else if (sections_.opens(line.text)) {
      endKiller(out);
      endRows(out);
    } else if (!sections_.skips(line.text)) {
      TextLine cut = tokenise(line);
      if (killer_.takes(cut)) return;
      endKiller(out);
      if (!killer_.takes(cut)) add(std::move(cut), out);
    }
  }

  bool isInClassicList() const override { return isInList_ && notation_.isPlainClassic(); }

  void finish(Entries& out) override {
    endKiller(out);
    endRows(out);
    std::ranges::move(std::exchange(heading_.strays, {}), std::back_inserter(out));
  }

 private:
  enum class Previous : std::uint8_t { kNothing, kLine, kGrid };

  std::size_t size() const { return notation_.size(); }

  // The number of rows in each grid, as far as these show.
  std::size_t heightOf(const Gathered& rows) const {
    const std::vector<const Footprint*> shapes = overlapsSuggestedBy(rows.lines, notation_);
    return shapes.empty() ? size() : static_cast<std::size_t>(shapes.front()->height());
  }

  void add(TextLine line, Entries& out) {
    const bool isNumbered = line.text.starts_with('#') && isDigit(line.text[1]) &&
                            !line.words.empty() && line.text.find(line.words.front()) > 1;
    const bool spansOverlap = isRowOfOverlap(line);
    if (line.isComment() && !isNumbered) {
      addComment(line, out);
    } else if (!line.isSheetRow && line.text.find_first_not_of(" \t,;") == std::string::npos) {
      // After a lone row, a blank line is only double spacing.
      if (std::exchange(rowsSinceBlank_, 0) != 1) endParagraph(out);
    } else if (Entries puzzles = spansOverlap ? Entries() : puzzlesOn(line, notation_);
               !puzzles.empty()) {
      addLinePuzzles(std::move(puzzles), out);
    } else if (!spansOverlap && isSizeOfGrid(line) && paragraph_.count == 0) {
      endRows(out);
    } else if (spansOverlap || line.isRule() || isRow(line)) {
      addRow(std::move(line), out);
    } else {
      addWords(line, out);
    }
  }

  void addRow(TextLine line, Entries& out) {
    rowsSinceBlank_ += line.isRule() ? 0 : 1;
    paragraph_.count += line.isRule() ? 0U : 1U;
    paragraph_.lines.push_back(std::move(line));
    // This keeps memory constant, and falls between two grids.
    if (paragraph_.count >= 100 * size() && paragraph_.count % heightOf(paragraph_) == 0)
      endRows(out);
    if (paragraph_.lines.size() > 400 * size()) endRows(out);
  }

  // One that is a cell out, after one that is whole, is a damaged row and no small puzzle.
  bool isRowOfOverlap(const TextLine& line) const {
    if (line.isRule()) return false;
    const std::size_t row = block_.count + paragraph_.count;
    if (isWholeRowOfOverlap(line, row, notation_)) return true;
    if (paragraph_.count == 0) return false;
    const TextLine& last = paragraph_.lines.back();
    return std::abs(std::ssize(line.cells) - std::ssize(last.cells)) == 1 &&
           fitsSize(line.cells, kLargestRuleSize) && isWholeRowOfOverlap(last, row - 1, notation_);
  }

  bool isRow(const TextLine& line) const {
    const std::string& cells = line.cells;
    if (line.isNumbers || isRowOfMarks(line, size())) return true;
    // In the middle of a grid, even words of a row's length are a damaged row.
    if (paragraph_.count % size() != 0 && block_.count + paragraph_.count != size())
      return notation_.isCellLike(cells) || line.text.size() == size();
    // Above a grid, a date or a number is its title.
    const bool isNumber = line.groups.size() == 1 && parseNumber<std::uint64_t>(cells) &&
                          (!fitsSize(cells, cells.size()) ||
                           (cells.size() != size() && !fitsSize(cells, kSmallestSize)));
    const bool isTooWordy = cells.size() > size() + 4 && notation_.countCells(cells) < cells.size();
    return !isDate(line.text) && !isNumber && !isTooWordy && cells.size() >= kSmallestSize &&
           notation_.isCellLike(cells);
  }

  void addComment(const TextLine& line, Entries& out) {
    if (paragraph_.count % size() == 0) endParagraph(out);
    if (line.text.starts_with(kLayoutComment)) {
      endRows(out);
      try {
        notation_ = Notation(readLayoutComment(line.text));
      } catch (const Error& error) {
        heading_.layoutFault = error.what();
      }
      return;
    }
    const auto isPuzzle = [&](const std::string& word) {
      return word.size() == notation_.cellCount() && line.text.find(word) <= 3 &&
             word.find_first_of(".0") != std::string::npos && notation_.isCellLike(word);
    };
    if (std::ranges::any_of(line.words, isPuzzle)) {
      if (!std::exchange(hasWarned_, true))
        usual_.warn(line.number,
                    "a puzzle is commented out, so it is passed over, as any later ones are");
    } else {
      heading_.addComment(line.text);
    }
  }

  // Words above the first puzzle are its title. Further down a list, they stand where one should.
  void addWords(const TextLine& line, Entries& out) {
    endRows(out);
    const std::size_t start = line.text.find_first_not_of(",; \t");
    const std::string words =
        line.text.substr(start, line.text.find_last_not_of(",; \t") + 1 - start);
    heading_.addWords(words);
    if (previous_ != Previous::kLine) return;
    const bool isCells = !isDate(words) && notation_.countCells(words) == words.size();
    heading_.strays.push_back(
        isCells ? notation_.parse(words, line.number)
                : Entry::invalid(line.number, inQuotes(words) + " is not a puzzle"));
    if (heading_.strays.size() == 100 * size()) finish(out);
  }

  void addLinePuzzles(Entries puzzles, Entries& out) {
    endRows(out);
    const bool isHeaded =
        namesSolution(heading_.title) || namesSolution(valueOf(puzzles.front().fields, "id"));
    if (isHeaded && puzzles.size() == 1 && joinsPrevious(puzzles.front(), true, false, out)) return;
    finish(out);
    // A lone column's name is no title.
    const std::string title = lowercase(heading_.title);
    if (previous_ != Previous::kNothing || title == "puzzle" || title == "puzzles")
      heading_.title.clear();
    if (previous_ == Previous::kLine) heading_.fields.clear();
    if (previous_ == Previous::kLine) heading_.date.clear();
    emit(std::move(puzzles), Previous::kLine, out);
    isInList_ = true;
  }

  void endKiller(Entries& out) {
    auto [others, killer, hasClues] = killer_.end(usual_.options());
    for (TextLine& line : others) add(std::move(line), out);
    if (!killer) return;
    endRows(out);
    isInList_ = false;
    heading_.strays.clear();
    const bool isHeaded = !heading_.title.empty() && !heading_.title.ends_with(':');
    if (hasClues || isHeaded || previous_ == Previous::kNothing || out.empty() ||
        !areCluesOf(out.back(), *killer)) {
      emit({std::move(*killer)}, Previous::kGrid, out);
    } else if (heading_ = {}; killer->puzzle) {
      out.back().puzzle->layout = killer->puzzle->layout;
    } else {
      out.back() = std::move(*killer);
    }
  }

  // A blank line ends a block, unless the rows on its two sides make no more than one grid.
  void endParagraph(Entries& out) {
    if (block_.count > 0 && block_.count + paragraph_.count >
                                heightOf(block_) + (startsWithLabels(block_.lines) ? 1 : 0))
      endBlock(out);
    std::ranges::move(paragraph_.lines, std::back_inserter(block_.lines));
    block_.count += std::exchange(paragraph_, {}).count;
    // Rows as wide as they are many are a small grid, and not the first bands of a larger one.
    const auto isSquare = [&](const TextLine& row) {
      return row.isRule() || row.cells.size() == block_.count;
    };
    const auto sheetRows = std::ranges::count_if(block_.lines, &TextLine::isSheetRow);
    if (block_.count >= heightOf(block_) || std::cmp_greater_equal(sheetRows, heightOf(block_)) ||
        std::ranges::all_of(block_.lines, isSquare) || block_.lines.size() > 400 * size())
      endBlock(out);
  }

  void endRows(Entries& out) {
    if (paragraph_.lines.empty() && block_.lines.empty()) return;
    endParagraph(out);
    endBlock(out);
  }

  void endBlock(Entries& out) {
    const std::vector<TextLine> lines = std::exchange(block_, {}).lines;
    rowsSinceBlank_ = 0;
    if (previous_ != Previous::kNothing && heading_.title.empty() && isMapOfSigns(lines, size())) {
      const std::string cause = unsupportedRules("a block of dots or signs after the grid");
      if (out.empty()) out.push_back(Entry::invalid(lines.front().number, cause));
      if (out.back().puzzle) out.back() = Entry::invalid(out.back().source.line, cause);
      return;
    }
    for (Entry& grid : readBlock(lines, notation_)) {
      if (grid.puzzle) heading_.strays.clear();
      std::ranges::move(std::exchange(heading_.strays, {}), std::back_inserter(out));
      if (!joinsPrevious(grid, namesSolution(heading_.title), lines.front().text.starts_with("*-"),
                         out))
        emit({std::move(grid)}, lines.size() == 1 ? Previous::kLine : Previous::kGrid, out);
    }
  }

  // A grid may be the solution of the puzzle before it, or a later view of it. Simple Sudoku copies
  // a puzzle as its givens, the game so far and the pencil marks, each in a frame of stars.
  bool joinsPrevious(const Entry& grid, bool isHeadedSolution, bool isStarred, Entries& out) {
    if (previous_ == Previous::kNothing ||
        (!isHeadedSolution && (!heading_.title.empty() || !heading_.comments.empty())))
      return false;
    Entry* const last = out.empty() || isFull(out.back()) ? nullptr : &out.back();
    const bool fits = last != nullptr && continues(grid, *last);
    if (isFull(grid) && last != nullptr && last->claimedSolution.empty() &&
        (fits || isHeadedSolution)) {
      attachSolution(grid, *last);
    } else if (isFull(grid) && isHeadedSolution) {
      usual_.warn(grid.source.line,
                  "a solution is passed over, as no puzzle for it stands just before it");
    } else if (!fits || !last->puzzle->pencilMarks.empty() ||
               (!isStarred && grid.puzzle->pencilMarks.empty())) {
      return false;
    } else if (!grid.puzzle->pencilMarks.empty()) {
      last->position = grid.puzzle;
    }
    heading_ = {};
    return true;
  }

  void emit(Entries entries, Previous kind, Entries& out) {
    std::exchange(heading_, {}).addTo(entries.front());
    std::ranges::move(entries, std::back_inserter(out));
    notation_ = usual_;
    previous_ = kind;
  }

  Notation usual_;
  Notation notation_;  // differs for one puzzle, after a comment that gives its layout
  Heading heading_;
  Gathered paragraph_;  // since the last blank line
  Gathered block_;      // earlier paragraphs, which do not make a whole grid yet
  int rowsSinceBlank_ = 0;
  SdkSections sections_;
  TypedKiller killer_;
  Previous previous_ = Previous::kNothing;
  bool isInList_ = false;  // the last line was a puzzle
  bool hasWarned_ = false;
};

}  // namespace

std::unique_ptr<Parser> makePlainTextParser(const Notation& notation) {
  return std::make_unique<PlainTextParser>(notation);
}

Entries puzzlesInText(std::string_view text, std::int64_t line, const Notation& notation) {
  if (notation.countCells(text) == text.size()) return {notation.parseGrid(text, line)};
  std::vector<std::string_view> lines = split(text, '\n');
  SizePoll poll({notation.options().layout, notation.options().alphabet});
  for (const std::string_view one : lines) poll.add(tokenise({one.substr(0, kLongestTextLine)}));
  PlainTextParser parser(poll.notation().size() == notation.size() ? notation : poll.notation());
  Entries entries;
  for (const std::string_view one : lines) parser.feed({one, line}, entries);
  parser.finish(entries);
  return entries;
}

}  // namespace ninefold
