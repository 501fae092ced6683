#include "formats/puzzle_reader.hpp"

#include <span>

#include <fmt/format.h>

#include "formats/five_grids.hpp"
#include "formats/format.hpp"
#include "formats/other_rules.hpp"
#include "formats/text/plain_text.hpp"

namespace ninefold {

namespace {

constexpr std::size_t kLongestPolled = 20'000;

// The parsers know the line of a warning, but not its file.
ReadOptions namingFile(ReadOptions options, const std::string& file) {
  if (!options.onWarning) return options;
  options.onWarning = [file, tell = options.onWarning](const Source& source,
                                                       const std::string& warning) {
    tell({file, source.line}, warning);
  };
  return options;
}

}  // namespace

PuzzleReader::PuzzleReader(Input input, const ReadOptions& options)
    : lines_(std::move(input)), poll_(namingFile(options, lines_.name())) {}

void PuzzleReader::read(std::size_t wanted, Entries& out) {
  const std::size_t before = out.size();
  std::ranges::move(std::exchange(held_, {}), std::back_inserter(out));
  const auto hasEnough = [&] {
    return out.size() >= before + wanted + kGridsOfSamurai ||
           (out.size() > before && polled_.empty() && lines_.wouldWait());
  };
  try {
    while (!finished_ && !hasEnough()) {
      const std::size_t known = out.size();
      readLine(out);
      // Far down a list of bare lines, five puzzles are five puzzles.
      entriesRead_ += out.size() - known;
      if (notation_.admitsSamurai() &&
          (entriesRead_ <= kGridsOfSamurai || !parser_->isInClassicList()))
        joinSamurais(out, before, known);
      foundAny_ = foundAny_ || out.size() > before;
    }
  } catch (const LimitError& error) {
    failure_ = fmt::format("{}:{}: {}", lines_.name(), error.line(), error.what());
    finished_ = foundAny_ = true;
  }
  if (out.size() > before + wanted) {
    const auto first =
        out.begin() + static_cast<std::ptrdiff_t>(std::max(
                          before + wanted, out.size() - std::min(out.size(), kGridsOfSamurai)));
    held_.assign(std::move_iterator(first), std::move_iterator(out.end()));
    out.erase(first, out.end());
  }
  if (out.size() == before && !failure_.empty()) throw Error(failure_);
  if (!std::exchange(foundAny_, true))
    out.push_back(Entry::invalid(1, std::string(kNoPuzzleFound)));
  for (Entry& entry : std::span(out).subspan(before)) release(entry);
}

BareLines PuzzleReader::takeBareLines(std::size_t most, Entries& out) {
  if (finished_ || !polled_.empty() || limitMet_ || !parser_->isInClassicList()) return {};
  constexpr std::size_t kLength = BareLines::kCells + 1;
  const std::string_view ahead = lines_.ahead();
  std::size_t count = 0;
  while (count <= most && (count + 1) * kLength <= ahead.size() &&
         ahead[(count + 1) * kLength - 1] == '\n' &&
         isAllDigitsAndDots(ahead.substr(count * kLength, BareLines::kCells)))
    ++count;
  // The last is left to be read as usual, since the lines after it may hold its solution.
  if (count-- <= 1) return {};
  for (Entry& entry : std::exchange(held_, {})) release(out.emplace_back(std::move(entry)));
  BareLines bare{std::string(ahead.substr(0, count * kLength)),
                 {lines_.name(), lines_.lineNumber() + 1}};
  lines_.skip(count, count * kLength);
  return bare;
}

void PuzzleReader::release(Entry& entry) const {
  entry.source.file = lines_.name();
  if (entry.fields.empty()) return;
  if (const std::string words = valueOf(entry.fields, kUncheckedRule); !words.empty())
    notation_.warn(entry.source.line,
                   "the puzzle may have a rule that ninefold cannot check: " + inQuotes(words));
}

void PuzzleReader::readLine(Entries& out) {
  if (!parser_) closePoll();
  if (!polled_.empty()) {
    parseLine({polled_.front().text, polled_.front().number}, out);
    polled_.pop_front();
  } else if (limitMet_) {
    throw LimitError(*limitMet_);
  } else if (const std::optional<Line> line = lines_.next()) {
    parseLine(*line, out);
  } else {
    parser_->finish(out);
    finished_ = true;
  }
}

void PuzzleReader::closePoll() {
  try {
    while (!poll_.isSettled(lines_.wouldWait())) {
      const std::optional<Line> line = lines_.next();
      if (!line) break;
      poll_.add(tokenise({line->text.substr(0, kLongestPolled), line->number}));
      polled_.push_back({std::string(line->text), line->number});
    }
  } catch (const LimitError& error) {
    limitMet_ = error;
  }
  notation_ = poll_.notation();
  parser_ = makePlainTextParser(notation_);
}

void PuzzleReader::parseLine(Line line, Entries& out) {
  if (line.text.starts_with("```")) return;  // the fence round text pasted from a chat or a page
  if (!foundAny_ && isPlain_) chooseParser(line, out);
  const auto isFrame = [&] {
    return line.text.find_first_not_of("[] \t") == std::string_view::npos ||
           (line.number == 1 && unconfirmed_ && unconfirmed_->isLikely());
  };
  isEmpty_ = isEmpty_ && isFrame();
  parser_->feed(line, out);
}

// Text is plain until a line above the first puzzle shows it to be something else.
void PuzzleReader::chooseParser(Line line, Entries& out) {
  constexpr std::size_t kMostEarlyEntries = 100;
  if (!unconfirmed_ || !unconfirmed_->isConfirmedBy(line.text)) {
    std::unique_ptr<Parser> started = startFile(line.text, notation_);
    if (!started || (unconfirmed_ && unconfirmed_->isLikely() && !started->isLikely())) {
      if (unconfirmed_ && early_.size() < kMostEarlyEntries) unconfirmed_->feed(line, early_);
      return;
    }
    unconfirmed_ = std::move(started);
    early_.clear();
    if (!unconfirmed_->isConfirmedBy(line.text)) return;
  }
  if (early_.empty()) parser_->finish(out);
  out.insert(out.end(), early_.begin(), early_.end());
  parser_ = std::move(unconfirmed_);
  isPlain_ = false;
}

std::optional<Puzzle> barePuzzle(std::string_view text) {
  if (text.size() != BareLines::kCells || !isAllDigitsAndDots(text)) return std::nullopt;
  return Puzzle{Grid::fromText(text)};
}

Entries readAllEntries(Input input, const ReadOptions& options) {
  PuzzleReader reader(std::move(input), options);
  Entries entries;
  std::size_t before = 0;
  do {
    before = entries.size();
    reader.read(1024, entries);
  } while (entries.size() > before);
  return entries;
}

Grid readEntries(const std::string& text, const SharedLayout& layout, const std::string& alphabet,
                 std::string_view name) {
  const Entries grids =
      readAllEntries(Input::ofText("entries", text), {LayoutChoice{layout}, alphabet});
  const Entry& first = grids.front();
  if (!first.puzzle)
    throw Error(fmt::format("{}, line {}: {}", name, first.source.line, first.error));
  if (grids.size() > 1 || first.puzzle->layout->cellCount() != layout->cellCount())
    throw Error(fmt::format("{}: expected one grid of {} cells", name, layout->cellCount()));
  return first.position.value_or(*first.puzzle).clues;
}

}  // namespace ninefold
