#include "maths/unavoidable.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "support/error.hpp"

namespace ninefold {
namespace {

// Giving a cell another digit displaces that digit from its old cell in each of the cell's houses,
// and those cells must change in turn. When no cell is left waiting, the grid is valid again.
class RearrangementSearch {
 public:
  RearrangementSearch(const Puzzle& full, int maxSize)
      : layout_(*full.layout), grid_(full.clues), maxSize_(static_cast<std::size_t>(maxSize)) {
    for (const Cell cell : layout_.cells()) {
      for (const House house : layout_.housesOf(cell)) holders_[house][grid_[cell]] = cell;
    }
  }

  // Each set is found only from its lowest cell.
  std::vector<AnyCells> run() && {
    for (const Cell first : layout_.cells()) {
      changing_ = {first};
      change(0);
    }
    return std::move(found_);
  }

 private:
  void change(std::size_t next) {
    if (next == changing_.size()) {
      found_.emplace_back(changing_);
      return;
    }
    const Cell cell = changing_[next];
    const std::size_t before = changing_.size();
    DigitSet digits = layout_.allDigits().without(grid_[cell]);
    for (const House house : layout_.housesOf(cell)) digits -= movedIn_[house];
    for (const Digit digit : digits) {
      if (--stepsLeft_ < 0)
        throw Error(fmt::format("sets of {} cells are out of reach on this grid; lower --max-size",
                                maxSize_));
      if (displace(cell, digit)) {
        for (const House house : layout_.housesOf(cell)) movedIn_[house].insert(digit);
        change(next + 1);
        for (const House house : layout_.housesOf(cell)) movedIn_[house].erase(digit);
      }
      changing_.resize(before);
    }
  }

  bool displace(Cell cell, Digit digit) {
    for (const House house : layout_.housesOf(cell)) {
      const Cell holder = holders_[house][digit];
      if (std::ranges::find(changing_, holder) != changing_.end()) continue;
      if (holder < changing_.front() || changing_.size() == maxSize_) return false;
      changing_.push_back(holder);
    }
    return true;
  }

  const Layout& layout_;
  const Grid& grid_;
  std::size_t maxSize_;
  PerHouse<AnyCells, PerDigit<WideCells, Cell>> holders_;
  PerHouse<AnyCells, DigitSet> movedIn_;
  std::vector<Cell> changing_;
  std::vector<AnyCells> found_;
  std::int64_t stepsLeft_ = 1'500'000'000;
};

class PackingSearch {
 public:
  std::vector<AnyCells> run(const std::vector<AnyCells>& sets) && {
    extend(sets);
    return std::move(best_);
  }

 private:
  void extend(const std::vector<AnyCells>& open) {
    if (chosen_.size() > best_.size()) best_ = chosen_;
    for (auto set = open.begin(); set != open.end() && (stepsLeft_ > 0 || set == open.begin());
         ++set) {
      if (chosen_.size() + static_cast<std::size_t>(open.end() - set) <= best_.size()) return;
      std::vector<AnyCells> apart;
      std::copy_if(set + 1, open.end(), std::back_inserter(apart),
                   [&](const AnyCells& other) { return !other.intersects(*set); });
      stepsLeft_ -= open.end() - set;
      chosen_.push_back(*set);
      extend(apart);
      chosen_.pop_back();
    }
  }

  std::vector<AnyCells> chosen_;
  std::vector<AnyCells> best_;
  std::int64_t stepsLeft_ = 30'000'000;
};

}  // namespace

std::vector<AnyCells> unavoidableSets(const Puzzle& full, int maxSize) {
  std::vector<AnyCells> all = RearrangementSearch(full, maxSize).run();
  std::ranges::stable_sort(all, {}, &AnyCells::size);
  std::vector<AnyCells> minimal;
  for (const AnyCells& set : all) {
    if (std::ranges::none_of(minimal,
                             [&](const AnyCells& smaller) { return set.containsAll(smaller); }))
      minimal.push_back(set);
  }
  return minimal;
}

std::vector<AnyCells> disjointAmong(const std::vector<AnyCells>& sets) {
  return PackingSearch().run(sets);
}

}  // namespace ninefold
