// When a digit's places in N parallel lines (the base) all lie in N crossing lines (the cover), it
// can be removed from the rest of the cover. Places of the base outside the cover are fins, and
// then only cells that see every fin lose the digit.
#include "grader/techniques/combinations.hpp"
#include "grader/techniques/finders.hpp"

namespace ninefold {
namespace {

// Rows or columns, counted from 0.
using Lines = BitSet<std::size_t, std::uint32_t, 1>;

// Looks for fish of one digit in one grid, with either the rows or the columns as base lines.
template <class Cells>
class FishSearch {
 public:
  FishSearch(const Board<Cells>& board, Digit digit, std::size_t grid, HouseKind baseKind)
      : board_(board),
        digit_(digit),
        grid_(board.geometry().grids[grid]),
        corner_(board.layout().footprint().grids()[grid]),
        byRows_(baseKind == HouseKind::kRow) {
    for (const Cell cell : board.places(digit) & grid_.cells) {
      const std::size_t line = baseLineOf(cell);
      (open_.contains(line) ? usable_ : open_).insert(line);
      crossings_[line].insert(coverLineOf(cell));
    }
  }

  // Visits each choice of `size` base lines whose places lie in at most `limit` crossing lines.
  template <class Visit>
  void forEachBase(int size, int limit, Visit visit) const {
    if (open_.size() <= size) return;
    forEachCombination(
        usable_, size, limit, [&](std::size_t line) { return crossings_[line]; }, visit);
  }

  Cells placesIn(Lines base) const { return cellsOf(baseHouses(base)) & board_.places(digit_); }

  Lines crossingsOf(const Cells& cells) const {
    Lines lines;
    for (const Cell cell : cells) lines.insert(coverLineOf(cell));
    return lines;
  }

  void report(Findings<Cells>& findings, Lines base, Lines cover) const {
    const Cells covered = cellsOf(coverHouses(cover));
    const Cells fins = placesIn(base) - covered;
    findings.eliminate((covered - placesIn(base)) & board_.geometry().commonPeers(fins), digit_);
    findings.report([&](auto& step) {
      for (const House house : baseHouses(base)) step.restsOn(house, {digit_});
      step.accent(fins, {digit_});

      if (fins.empty()) {
        step.say("fish", {{"digit", digit_},
                          {"houses", baseHouses(base)},
                          {"other_houses", coverHouses(cover)}});
      } else {
        step.say("finned_fish", {{"cells", fins},
                                 {"digit", digit_},
                                 {"houses", baseHouses(base)},
                                 {"other_houses", coverHouses(cover)}});
      }
    });
  }

 private:
  std::size_t baseLineOf(Cell cell) const { return lineOf(cell, byRows_); }
  std::size_t coverLineOf(Cell cell) const { return lineOf(cell, !byRows_); }
  std::size_t lineOf(Cell cell, bool isRow) const {
    const auto [row, column] = board_.layout().footprint().placeOf(cell);
    return static_cast<std::size_t>(isRow ? row - corner_.row : column - corner_.column);
  }

  HouseSet baseHouses(Lines lines) const { return housesOf(lines, byRows_); }
  HouseSet coverHouses(Lines lines) const { return housesOf(lines, !byRows_); }
  HouseSet housesOf(Lines lines, bool areRows) const {
    HouseSet houses;
    for (const std::size_t line : lines)
      houses.insert((areRows ? grid_.rows : grid_.columns)[line]);
    return houses;
  }
  Cells cellsOf(const HouseSet& houses) const {
    Cells cells;
    for (const House house : houses) cells |= board_.cellsOf(house);
    return cells;
  }

  const Board<Cells>& board_;
  Digit digit_;
  const typename Geometry<Cells>::Square& grid_;
  Place corner_;
  bool byRows_;
  Lines open_;
  Lines usable_;  // a line with one place is a single, and no part of a fish
  std::array<Lines, kMaxSize<Cells>> crossings_{};
};

template <class Cells, class Visit>
void forEachFishSearch(const Board<Cells>& board, DigitSet digits, Visit visit) {
  for (const Digit digit : digits) {
    for (std::size_t grid = 0; grid < board.geometry().grids.size(); ++grid) {
      for (const HouseKind kind : {HouseKind::kRow, HouseKind::kColumn})
        visit(FishSearch(board, digit, grid, kind));
    }
  }
}

// A cell that loses the digit sees every fin, so the fins lie in one of its boxes.
template <class Cells>
void findFins(const Board<Cells>& board, Findings<Cells>& findings, const FishSearch<Cells>& search,
              Lines base, Lines crossed) {
  const Cells places = search.placesIn(base);
  for (const House box : board.layout().regions()) {
    if (!places.intersects(board.cellsOf(box))) continue;
    const Lines needed = search.crossingsOf(places - board.cellsOf(box));
    forEachChoice(crossed - needed, base.size() - needed.size(),
                  [&](Lines more) { search.report(findings, base, needed | more); });
  }
}

}  // namespace

template <class Cells>
void findFish(const Board<Cells>& board, Findings<Cells>& findings, int size) {
  forEachFishSearch(board, findings.promisingDigits(), [&](const FishSearch<Cells>& search) {
    search.forEachBase(size, size,
                       [&](Lines base, Lines cover) { search.report(findings, base, cover); });
  });
}

template <class Cells>
void findFinnedFish(const Board<Cells>& board, Findings<Cells>& findings, int size) {
  constexpr int kMostFinLines = 2;
  forEachFishSearch(board, findings.promisingDigits(), [&](const FishSearch<Cells>& search) {
    search.forEachBase(size, size + kMostFinLines, [&](Lines base, Lines crossed) {
      if (crossed.size() > size) findFins(board, findings, search, base, crossed);
    });
  });
}

NINEFOLD_INSTANTIATE(findFish, int);
NINEFOLD_INSTANTIATE(findFinnedFish, int);

}  // namespace ninefold
