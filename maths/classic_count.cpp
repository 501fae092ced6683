// The ways to complete a grid below its top band depend only on which digits each column of the
// band holds. So a box is reduced to a "split" of the digits into three columns, and a band to
// three splits. Renumbering fixes the first box. The 280 x 280 bands that remain fall into a few
// groups under renumbering and reordering of boxes, and completions are counted once per group.
#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <vector>

#include "maths/census.hpp"

namespace ninefold {
namespace {

using Columns = std::array<unsigned, 3>;  // a bit for each digit
using Renaming = std::array<unsigned, 9>;
using Split = std::size_t;  // a place in the list of all splits

constexpr unsigned kEveryDigit = 0x1FF;
constexpr std::uint64_t kColumnOrders = 6UL * 6 * 6;

class Splits {
 public:
  Splits() {
    for (unsigned one = 0; one < kEveryDigit; ++one) {
      for (unsigned other = one; other < kEveryDigit; ++other) {
        const Columns columns{one, other, kEveryDigit - one - other};
        if (std::popcount(one) == 3 && std::popcount(other) == 3 && (one & other) == 0 &&
            other < columns[2])
          all_.push_back(columns);
      }
    }
  }

  std::size_t count() const { return all_.size(); }
  const Columns& operator[](Split split) const { return all_[split]; }

  Split find(Columns columns) const {
    std::ranges::sort(columns);
    return static_cast<Split>(std::ranges::lower_bound(all_, columns) - all_.begin());
  }

  Split renamed(Split split, const Renaming& names) const {
    Columns columns{};
    for (std::size_t column = 0; column < 3; ++column) {
      for (std::size_t digit = 0; digit < 9; ++digit)
        columns[column] |= (all_[split][column] >> digit & 1U) << names[digit];
    }
    return find(columns);
  }

  // The renumbering that turns this split into the first one: 123, 456, 789.
  Renaming fixing(Split split) const {
    Renaming names{};
    unsigned next = 0;
    for (const unsigned column : all_[split]) {
      for (std::size_t digit = 0; digit < 9; ++digit) {
        if ((column >> digit & 1U) != 0) names[digit] = next++;
      }
    }
    return names;
  }

  // The ways to form a box's three rows, each taking one digit from every column of the split.
  std::vector<Columns> rowsOf(Split split) const {
    std::vector<Columns> ways;
    for (Columns rows : all_) {
      if (!std::ranges::all_of(rows, [&](unsigned row) { return crosses(row, split); })) continue;
      do {
        ways.push_back(rows);
      } while (std::next_permutation(rows.begin(), rows.end()));
    }
    return ways;
  }

  bool crosses(unsigned row, Split split) const {
    return std::ranges::all_of(all_[split],
                               [&](unsigned column) { return std::has_single_bit(row & column); });
  }

 private:
  std::vector<Columns> all_;
};

class ClassicCount {
 public:
  ClassicCount() : groupOf_(splits_.count() * splits_.count(), kNoGroup) {
    for (Split first = 0; first < splits_.count(); ++first) {
      std::vector<Split>& images = fixed_.emplace_back();
      for (Split split = 0; split < splits_.count(); ++split)
        images.push_back(splits_.renamed(split, splits_.fixing(first)));
    }
    for (Split second = 0; second < splits_.count(); ++second) {
      for (Split third = 0; third < splits_.count(); ++third) gatherGroup({0, second, third});
    }
  }

  __uint128_t total(const CensusProgress& progress) const {
    __uint128_t grids = 0;
    std::size_t done = 0;
    for (const Group& group : groups_) {
      grids += __uint128_t{group.members} * group.fillings * completionsOf(group.example);
      progress(++done, groups_.size());
    }
    return grids * splits_.count() * kColumnOrders;
  }

 private:
  using Band = std::array<Split, 3>;
  struct Group {
    Band example;
    std::uint64_t fillings;  // ways to order each column so that no row repeats a digit
    std::uint64_t members = 0;
  };
  static constexpr std::size_t kNoGroup = SIZE_MAX;

  std::size_t placeOf(Band band) const {
    return fixed_[band[0]][band[1]] * splits_.count() + fixed_[band[0]][band[2]];
  }

  // Flood-fills a group, using a few moves that generate every renumbering and order of the boxes.
  void gatherGroup(Band example) {
    if (groupOf_[placeOf(example)] != kNoGroup) return;
    Group& group = groups_.emplace_back(Group{example, fillingsOf(example)});
    for (std::vector<Band> waiting{example}; !waiting.empty();) {
      const std::size_t place = placeOf(waiting.back());
      waiting.pop_back();
      if (groupOf_[place] != kNoGroup) continue;
      groupOf_[place] = groups_.size() - 1;
      ++group.members;
      const Split second = place / splits_.count();
      const Split third = place % splits_.count();
      waiting.insert(waiting.end(), {{second, 0, third}, {0, third, second}});
      for (const Renaming& names : kKeepingFirstSplit)
        waiting.push_back({0, splits_.renamed(second, names), splits_.renamed(third, names)});
    }
  }

  std::uint64_t fillingsOf(Band band) const {
    std::uint64_t fillings = 0;
    const std::vector<Columns> seconds = splits_.rowsOf(band[1]);
    for (const Columns& first : splits_.rowsOf(band[0])) {
      for (const Columns& second : seconds) {
        const auto isWhole = [&](std::size_t row) {
          return (first[row] & second[row]) == 0 &&
                 splits_.crosses(kEveryDigit - first[row] - second[row], band[2]);
        };
        fillings += isWhole(0) && isWhole(1) && isWhole(2) ? 1U : 0U;
      }
    }
    return fillings;
  }

  // The possible splits of a stack's second and third boxes, given that of its first.
  std::vector<std::pair<Split, Split>> boxesBelow(Split top) const {
    std::vector<std::pair<Split, Split>> ways;
    for (Split middle = 0; middle < splits_.count(); ++middle) {
      Columns columns = splits_[middle];
      do {
        Columns bottom{};
        for (std::size_t at = 0; at < 3; ++at)
          bottom[at] = kEveryDigit & ~(splits_[top][at] | columns[at]);
        if (std::ranges::all_of(bottom, [](unsigned column) { return std::popcount(column) == 3; }))
          ways.emplace_back(middle, splits_.find(bottom));
      } while (std::next_permutation(columns.begin(), columns.end()));
    }
    return ways;
  }

  std::uint64_t completionsOf(Band top) const {
    const auto fillings = [&](Band band) { return groups_[groupOf_[placeOf(band)]].fillings; };
    const std::array stacks{boxesBelow(top[0]), boxesBelow(top[1]), boxesBelow(top[2])};
    std::uint64_t completions = 0;
    for (const auto& left : stacks[0]) {
      for (const auto& centre : stacks[1]) {
        for (const auto& right : stacks[2])
          completions += fillings({left.first, centre.first, right.first}) *
                         fillings({left.second, centre.second, right.second});
      }
    }
    return completions;
  }

  static constexpr std::array<Renaming, 4> kKeepingFirstSplit{{{1, 0, 2, 3, 4, 5, 6, 7, 8},
                                                               {1, 2, 0, 3, 4, 5, 6, 7, 8},
                                                               {3, 4, 5, 0, 1, 2, 6, 7, 8},
                                                               {3, 4, 5, 6, 7, 8, 0, 1, 2}}};

  Splits splits_;
  std::vector<std::vector<Split>> fixed_;  // each split, renamed so that another becomes the first
  std::vector<std::size_t> groupOf_;       // by the second and third splits
  std::vector<Group> groups_;
};

}  // namespace

__uint128_t countClassicGrids(const CensusProgress& progress) {
  return ClassicCount().total(progress);
}

}  // namespace ninefold
