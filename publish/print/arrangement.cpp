#include "publish/print/arrangement.hpp"

#include <algorithm>
#include <cmath>
#include <limits>
#include <numeric>
#include <ranges>

namespace ninefold::print {
namespace {

// A minor block may grow this far past its share, to fill a space that would be empty.
constexpr double kMostGrowthOfMinor = 2.3;

// One way to cut up a run of blocks. Its lengths are shares of its own width.
struct Cut {
  double height = 0;  // zero if there is no such way
  double scale = 0;   // of its tightest block, for each point of its width
  double filled = 0;  // the area of its blocks
  bool isStacked = false;
  std::size_t middle = 0;  // where its second part starts
  std::array<const Cut*, 2> parts{};

  double meritIn(Size area) const {
    const Points width = std::min(area.width, area.height / height);
    return scale * width * std::sqrt(filled * width * width / (area.width * area.height));
  }
};

Cut joined(const Cut& first, const Cut& second, bool isStacked, std::size_t middle) {
  const double share = isStacked ? 1 : second.height / (first.height + second.height);
  const double rest = isStacked ? 1 : 1 - share;
  return {isStacked ? first.height + second.height : share * first.height,
          std::min(share * first.scale, rest * second.scale),
          share * share * first.filled + rest * rest * second.filled,
          isStacked,
          middle,
          {&first, &second}};
}

// The best cut of each shape, from wide to tall.
class Choices {
 public:
  void offer(const Cut& cut) {
    const auto shape = std::clamp(std::lround(7 * std::log(cut.height)), -kReach, kReach) + kReach;
    Cut& best = cuts_.at(static_cast<std::size_t>(shape));
    const auto merit = [](const Cut& one) {
      return one.scale * one.scale * one.filled / one.height / one.height;
    };
    if (best.height == 0 || merit(cut) > 1.0001 * merit(best)) best = cut;
  }

  auto all() const {
    return cuts_ | std::views::filter([](const Cut& cut) { return cut.height > 0; });
  }

 private:
  static constexpr long kReach = 16;
  std::array<Cut, 2 * kReach + 1> cuts_{};
};

// Finds the best cuts of every run of the blocks, in one order, from those of shorter runs.
class Cutter {
 public:
  Cutter(std::span<const Block> blocks, std::vector<std::size_t> order, Size area, Points gap)
      : blocks_(blocks),
        order_(std::move(order)),
        gap_(gap),
        runs_(order_.size() * (order_.size() + 1)) {
    double needed = 0;
    for (const Block& block : blocks) needed += 1.3 * block.leastWidth * block.leastWidth;
    const double likelyScale = std::max(1.0, std::sqrt(area.width * area.height / needed));
    for (std::size_t at = 0; at < order_.size(); ++at) {
      const Block& block = blocks[order_[at]];
      const Points likely =
          block.leastWidth * (block.isMinor ? std::sqrt(likelyScale) : likelyScale);
      wishes_.push_back(likely / likelyScale);
      const double height = (block.heightAt(likely) + gap) / (likely + gap);
      const double scale = likelyScale / (likely + gap);
      // A block may also stand in a space that is too wide or too tall for it.
      for (const double slack : {1.0, 1.2, 1.5, 2.0, 3.0, 4.0}) {
        run(at, at + 1).offer({height / slack, scale / slack, height / slack / slack});
        run(at, at + 1).offer({height * slack, scale, height});
      }
    }
    for (std::size_t length = 2; length <= order_.size(); ++length) {
      for (std::size_t first = 0; first + length <= order_.size(); ++first)
        join(first, first + length);
    }
    for (const Cut& cut : run(0, order_.size()).all()) {
      if (best_.height == 0 || cut.meritIn(area) > best_.meritIn(area)) best_ = cut;
    }
  }

  double meritIn(Size area) const { return best_.meritIn(area); }

  Arrangement arrangementIn(Box area) const {
    std::vector<Box> spaces(order_.size());
    divide(best_, 0, area, spaces);
    const double scale = best_.scale * std::min(area.size.width, area.size.height / best_.height);
    std::vector<Points> widths(order_.size());
    for (std::size_t at = 0; at < order_.size(); ++at)
      widths[order_[at]] = widthIn(spaces[order_[at]].size, blocks_[order_[at]],
                                   kMostGrowthOfMinor * std::max(1.0, scale) * wishes_[at]);

    Arrangement arrangement{{}, std::numeric_limits<double>::max()};
    for (std::size_t at = 0; at < blocks_.size(); ++at) {
      const Points width = evenedWidth(at, widths);
      const auto [corner, room] = spaces[at];
      // A block at one side of the area keeps to that side.
      const bool isAtLeft = corner.x < area.corner.x + 1;
      const bool isAtRight = corner.x + room.width + gap_ > area.corner.x + area.size.width - 1;
      const double share = isAtLeft == isAtRight ? 0.5 : static_cast<double>(isAtRight);
      arrangement.boxes.push_back({{corner.x + share * (room.width - width), corner.y},
                                   {width, blocks_[at].heightAt(width)}});
      arrangement.scale = std::min(arrangement.scale, width / blocks_[at].leastWidth);
    }
    return arrangement;
  }

 private:
  Choices& run(std::size_t first, std::size_t end) {
    return runs_[first * (order_.size() + 1) + end];
  }

  void join(std::size_t first, std::size_t end) {
    const auto isMinor = [&](std::size_t at) { return blocks_[order_[at]].isMinor; };
    bool isMixed = false;
    for (std::size_t at = first; at < end; ++at) isMixed = isMixed || !isMinor(at);
    for (std::size_t middle = first + 1; middle < end; ++middle) {
      if (isMixed && isMinor(middle - 1) && isMinor(middle)) continue;
      for (const Cut& one : run(first, middle).all()) {
        for (const Cut& other : run(middle, end).all()) {
          for (const bool isStacked : {true, false})
            run(first, end).offer(joined(one, other, isStacked, middle));
        }
      }
    }
  }

  // A space includes a gap at its right and below it, until it is a block's own.
  void divide(const Cut& cut, std::size_t first, Box space, std::vector<Box>& spaces) const {
    const auto [one, other] = cut.parts;
    if (one == nullptr) {
      spaces[order_[first]] = {space.corner, {space.size.width - gap_, space.size.height - gap_}};
      return;
    }
    Box rest = space;
    if (cut.isStacked) {
      rest.corner.y += space.size.height *= one->height / cut.height;
      rest.size.height -= space.size.height;
    } else {
      rest.corner.x += space.size.width *= cut.height / one->height;
      rest.size.width -= space.size.width;
    }
    divide(*one, first, space, spaces);
    divide(*other, cut.middle, rest, spaces);
  }

  static Points widthIn(Size room, const Block& block, Points mostIfMinor) {
    Points width = block.isMinor ? std::min(room.width, mostIfMinor) : room.width;
    while (width > block.leastWidth / 2 && block.heightAt(width) > room.height)
      width *= std::min(0.998, room.height / block.heightAt(width));
    return width;
  }

  // Grids of nearly one width would look like a slip, so they take the narrower one.
  Points evenedWidth(std::size_t at, std::span<const Points> widths) const {
    const Block& block = blocks_[at];
    Points width = widths[at];
    for (std::size_t other = 0; other < widths.size(); ++other) {
      const bool isAlike = block.isMinor ? blocks_[other].leastWidth == block.leastWidth
                                         : widths[other] > 0.9 * widths[at];
      if (isAlike && blocks_[other].isMinor == block.isMinor && widths[other] >= block.leastWidth)
        width = std::min(width, widths[other]);
    }
    return width;
  }

  std::span<const Block> blocks_;
  std::vector<std::size_t> order_;
  Points gap_;
  std::vector<Points> wishes_;
  std::vector<Choices> runs_;
  Cut best_;
};

// As given, and with the largest first. The minor blocks may follow any one of the others.
std::vector<std::vector<std::size_t>> ordersToTry(std::span<const Block> blocks) {
  constexpr std::size_t kMostToReorder = 12;
  std::vector<std::size_t> given(blocks.size());
  std::iota(given.begin(), given.end(), 0);
  if (blocks.size() > kMostToReorder) return {given};
  const auto majors = std::ranges::count(blocks, false, &Block::isMinor);
  std::vector<std::size_t> sorted = given;
  std::stable_sort(sorted.begin(), sorted.begin() + majors,
                   [&](std::size_t one, std::size_t other) {
                     return blocks[one].leastWidth > blocks[other].leastWidth;
                   });
  std::vector<std::vector<std::size_t>> orders;
  for (const auto& order : {given, sorted}) {
    for (auto before = majors; before > 0; --before) {
      std::vector<std::size_t> moved = order;
      std::rotate(moved.begin() + before, moved.begin() + majors, moved.end());
      if (std::ranges::count(orders, moved) == 0) orders.push_back(moved);
    }
  }
  return orders;
}

}  // namespace

Points leastWidthOf(const Layout& layout) {
  const bool hasLabels = layout.kind().hasSums() || layout.has(HouseKind::kColour);
  const double millimetres = hasLabels ? 7 : (layout.width() > 9 ? 4.8 : 6);
  return std::max(layout.width() * millimetres, 20 + 3.5 * std::min(layout.width(), 9)) *
         kMillimetre;
}

Points leastWidthOfSolution(const Layout& layout) {
  return std::max(layout.width() * (layout.has(HouseKind::kColour) ? 4.6 : 2.4), 26.0) *
         kMillimetre;
}

Arrangement arrange(std::span<const Block> blocks, Box area, Points gap) {
  area.size = {area.size.width + gap, area.size.height + gap};
  // A later order must be clearly better, since the given one is how readers expect to find them.
  constexpr double kClearGain = 1.03;
  Arrangement best{};
  double merit = 0;
  for (const std::vector<std::size_t>& order : ordersToTry(blocks)) {
    const Cutter cutter(blocks, order, area.size, gap);
    if (cutter.meritIn(area.size) <= kClearGain * merit) continue;
    merit = cutter.meritIn(area.size);
    best = cutter.arrangementIn(area);
  }
  return best;
}

}  // namespace ninefold::print
