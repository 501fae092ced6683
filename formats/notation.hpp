#pragma once

#include <cstdint>
#include <memory>
#include <string>
#include <string_view>

#include "formats/alphabet.hpp"
#include "formats/read_options.hpp"
#include "formats/symbols.hpp"

namespace ninefold {

// How the cells of a puzzle are written, and what layout they fill.
class Notation {
 public:
  // In ninefold's own symbols.
  explicit Notation(SharedLayout layout = Layout::classic());
  // `seen` are the symbols of the whole input, for a puzzle whose own leave its alphabet open.
  Notation(std::size_t size, const ReadOptions& options, std::string_view seen = {});

  // The same symbols where they fit, for a puzzle that names its own layout.
  Notation withLayout(SharedLayout layout) const;

  // For a grid whose shape shows its size. The user's own choice of size stands.
  Notation forSize(std::size_t size, std::string_view seen = {}) const;

  const ReadOptions& options() const { return *options_; }
  void warn(std::int64_t line, const std::string& warning) const;

  std::size_t size() const { return size_; }
  std::size_t cellCount() const {
    return layout_ ? static_cast<std::size_t>(layout_->cellCount()) : size_ * size_;
  }

  // The grids that overlap which a text may hold. They are known by their shapes, so only a layout
  // that was asked for rules any out.
  std::vector<const Footprint*> overlaps() const;
  bool admitsSamurai() const { return !isLayoutGiven_ || (layout_ && layout_->hasSeveralGrids()); }
  bool hasLetters() const { return hasLetters_; }
  bool isPlainClassic() const { return !hasLetters_ && layout_ && layout_->isClassic(); }

  bool isCell(char symbol) const;
  std::size_t countCells(std::string_view text) const;
  // Whether it is cells, perhaps with slips, or with some other symbol for every blank.
  bool isCellLike(std::string_view text) const;
  // Whether a word is a whole puzzle, or most of one, or what a spreadsheet made of one.
  bool isMeantAsPuzzle(std::string_view word) const;
  // Why `symbols` are not `expected` cells, or nothing if they are.
  std::string faultOf(std::string_view symbols, std::size_t expected) const;

  // A whole puzzle: a symbol for each cell, or for each candidate of each cell.
  Entry parse(std::string_view symbols, std::int64_t line) const;
  // The same, for a grid that may be a solution. A damaged one is kept as the claimed solution.
  Entry parseGrid(std::string_view symbols, std::int64_t line) const;
  // A full grid in ninefold's own symbols, or as it came if it is not one.
  std::string solutionOf(std::string_view symbols) const;

  // Symbols for the cells of one of the overlaps(). Without a footprint, they are for its own grid.
  struct Reading {
    const Footprint* footprint;
    std::string cells;
  };
  // The one with the fewest clashes, and then with one solution. Two that are as good are refused.
  Entry parseLikeliest(std::span<const Reading> readings, std::int64_t line) const;

 private:
  std::vector<Reading> readingsOf(std::string_view symbols) const;
  Entry parseAsOwn(std::string_view symbols, std::int64_t line) const;
  Entry parseClues(std::string_view symbols, std::int64_t line) const;
  Entry parsePencilMarks(std::string_view symbols, std::int64_t line) const;

  std::shared_ptr<const ReadOptions> options_;
  std::size_t size_;
  SharedLayout layout_;
  std::string whyNoLayout_;
  std::string alphabet_;  // empty if each puzzle is to show its own
  std::string_view likelyAlphabet_;
  bool hasLetters_;
  bool isLayoutGiven_ = true;
};

}  // namespace ninefold
