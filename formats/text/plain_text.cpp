#include "formats/text/plain_text.hpp"

#include <fmt/format.h>

#include "formats/exchange/sdk.hpp"
#include "formats/layout_text.hpp"
#include "formats/text/row_block.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

bool isDate(std::string_view text) {
  const auto parts = split(text, text.find('-') == std::string_view::npos ? '.' : '-');
  return parts.size() == 3 && (parts.front().size() == 4 || parts.back().size() == 4) &&
         parts[1].size() == 2 && parseNumber<unsigned>(parts[1]);
}

class PlainTextParser : public Parser {
 public:
  explicit PlainTextParser(const Notation& notation) : usual_(notation), notation_(notation) {}

  void feed(Line line, Entries& out) override {
    // Nearly every line of a large file is a bare puzzle.
    if (line.text.size() == notation_.cellCount() && line.text[0] != '-' && line.text[1] != '-' &&
        notation_.countCells(line.text) == line.text.size()) {
      addLinePuzzle(notation_.parse(line.text, line.number), out);
    } else if (line.text.starts_with(kLayoutComment)) {
      endGrid(out);
      takeLayout(line.text);
    } else if (sections_.opens(line.text)) {
      endGrid(out);
    } else if (!sections_.isOutsidePuzzle() || line.text.starts_with('#')) {
      add(classifyLine(line, notation_), out);
    }
  }

  void finish(Entries& out) override {
    endGrid(out);
    reportStrays(out);
  }

 private:
  static constexpr std::size_t kMostHeadings = 12;

  enum class Previous : std::uint8_t { kNothing, kLine, kGrid };

  std::size_t size() const { return notation_.size(); }
  // Keeps memory constant, and never cuts a grid in two, whether or not each has a line above it.
  std::size_t mostHeldLines() const { return 100 * size() * (size() + 1); }

  void takeLayout(std::string_view comment) {
    hasOwnLayout_ = true;
    try {
      notation_ = Notation(readLayoutComment(comment));
    } catch (const Error& error) {
      layoutFault_ = error.what();
    }
  }

  void endOwnLayout(Entry& entry) {
    if (!std::exchange(hasOwnLayout_, false)) return;
    notation_ = usual_;
    if (!layoutFault_.empty())
      entry = Entry::invalid(entry.source.line, std::exchange(layoutFault_, {}));
  }

  void add(TextLine line, Entries& out) {
    using enum TextLine::Kind;
    // In the middle of a grid, a line of about a row's length is a damaged row.
    if (line.kind == kProse && block_.size() % size() >= 2 && line.text.size() == size())
      line.kind = kRow;
    switch (line.kind) {
      case kPuzzle:
        addLinePuzzle(std::move(line.entry), out);
        break;
      case kRow:
      case kRowOrRule:
        block_.push_back(std::move(line));
        if (block_.size() == mostHeldLines()) endGrid(out);
        break;
      case kProse:
        endGrid(out);
        addStray(line, out);
        break;
      case kEmpty:
        endBlock(out);
        break;
      case kComment:
        if (block_.size() % size() == 0) endBlock(out);
        addComment(line.text);
        break;
      case kRule:
        break;
    }
  }

  void addComment(const std::string& comment) {
    auto header = readSdkHeader(comment);
    if (!header) return;
    sections_.reset();
    if (headers_.size() < kMostHeadings) headers_.push_back(std::move(*header));
  }

  // Words above the first puzzle are its title. Further down a list, they stand where one should.
  void addLinePuzzle(Entry entry, Entries& out) {
    endGrid(out);
    reportStrays(out);
    if (previous_ == Previous::kNothing && !title_.empty()) entry.addField("title", title_);
    title_.clear();
    for (const auto& [name, value] : headers_) entry.addField(name, value);
    headers_.clear();
    endOwnLayout(entry);
    out.push_back(std::move(entry));
    previous_ = Previous::kLine;
  }

  // A blank line ends a grid, unless the grid has one after each band or each row, or the rows on
  // its two sides make just one.
  void endBlock(Entries& out) {
    if (block_.empty()) return;
    const RowBlock rows = rowsOf(std::exchange(block_, {}), notation_);
    if (rows.empty()) return;
    if (rows.size() != partSize_ && parts_.size() + rows.size() != size()) emitParts(out);
    const bool isEven = std::exchange(partSize_, rows.size()) == rows.size();
    parts_.insert(parts_.end(), rows.begin(), rows.end());
    const bool mayGoOn =
        parts_.size() < size() || (isEven && partSize_ < size() && size() % partSize_ == 0);
    if (!mayGoOn || parts_.size() >= mostHeldLines()) emitParts(out);
  }

  void endGrid(Entries& out) {
    endBlock(out);
    emitParts(out);
  }

  void emitParts(Entries& out) {
    if (parts_.empty()) return;
    const RowBlock rows = rowsOf(std::exchange(parts_, {}), notation_);
    if (!looksLikeGrid(rows, notation_)) {
      for (const TextLine& row : rows) addStray(row, out);
      return;
    }
    const std::size_t first = out.size();
    parseGrids(rows, notation_, out);
    endOwnLayout(out[first]);
    for (const auto& [name, value] : std::exchange(headers_, {})) out[first].addField(name, value);
    if (!title_.empty()) out[first].addField("title", std::exchange(title_, {}));
    strays_.clear();  // they were its title
    previous_ = Previous::kGrid;
  }

  void addStray(const TextLine& line, Entries& out) {
    const bool isAllCells = line.kind != TextLine::Kind::kProse && !isDate(line.text) &&
                            notation_.countCells(line.text) == line.text.size();
    if (isAllCells && (previous_ == Previous::kLine || line.text.size() > 4)) {
      reportStrays(out);
      out.push_back(notation_.parse(line.text, line.number));
      return;
    }
    title_ = line.text;
    if (previous_ != Previous::kLine) return;
    strays_.push_back(
        Entry::invalid(line.number, fmt::format("{} is not a puzzle", inQuotes(line.text))));
    if (strays_.size() == mostHeldLines()) reportStrays(out);
  }

  void reportStrays(Entries& out) {
    out.insert(out.end(), strays_.begin(), strays_.end());
    strays_.clear();
  }

  Notation usual_;
  Notation notation_;  // differs for one puzzle, after a comment that gives its layout
  bool hasOwnLayout_ = false;
  std::string layoutFault_;
  RowBlock block_;
  RowBlock parts_;  // blocks of one size, which may add up to grids
  std::size_t partSize_ = 0;
  Entries strays_;  // errors, unless they turn out to be the title of a grid
  std::string title_;
  Metadata headers_;
  SdkSections sections_;
  Previous previous_ = Previous::kNothing;
};

}  // namespace

std::unique_ptr<Parser> makePlainTextParser(const Notation& notation) {
  return std::make_unique<PlainTextParser>(notation);
}

}  // namespace ninefold
