// Narrows the position, then guesses. Each dead end adds "blame" to the last guess, and to the
// cells, or the digit in a house, that ran out of choices. The next guess goes where blame per
// choice is highest (dom/wdeg). Until it finds a solution, the search restarts now and then, so
// that blame guides early guesses.
#include "common/solver/house_search.hpp"

#include "common/solver/propagator.hpp"

namespace ninefold {
namespace {

constexpr std::int64_t kDeadEndsOfFirstRun = 40;
constexpr float kBlameGrowth = 1.003F;  // at each dead end, so that recent ones count most
// A cell that runs out of digits gets 1. These suit both hard killers and puzzles of lines.
constexpr float kBlameOfHouse = 5;
constexpr float kBlameOfGuess = 0.3F;
constexpr float kLargestBlame = 1e30F;

// 1 / choices, or zero for fewer than two choices, where there is nothing to guess.
constexpr auto kShareOfChoice = [] {
  std::array<float, kLargestSize + 1> shares{};
  for (std::size_t choices = 2; choices <= kLargestSize; ++choices)
    shares[choices] = 1 / static_cast<float>(choices);
  return shares;
}();

class HouseSearch {
 public:
  HouseSearch(const Layout& layout, const HouseSearchRequest& request)
      : layout_(layout), request_(request), propagator_(layout), cellBlame_(cellCount_) {}

  SolutionCount run(const Puzzle& puzzle) {
    std::vector<DigitSet> start(cellCount_);
    return propagator_.start(puzzle, start) ? run(std::move(start)) : SolutionCount();
  }

  SolutionCount run(std::vector<DigitSet> start) {
    undecided_.reserve(cellCount_);
    for (std::size_t at = 0; at < cellCount_; ++at) {
      if (start[at].hasSeveral()) undecided_.push_back(at);
    }
    for (std::int64_t allowed = kDeadEndsOfFirstRun;; allowed *= 4) {
      positions_.assign(start.begin(), start.end());
      guesses_.clear();
      if (explore(deadEnds_ + allowed)) return {found_, false, guessCount_};
      if (deadEnds_ > request_.patience) return {found_, true, guessCount_};
      // A first guess that was refuted stays so.
      std::copy_n(positions_.begin(), cellCount_, start.begin());
      if (allowed == kDeadEndsOfFirstRun && layout_.hasSums() &&
          !propagator_.switchTo(layout_.derived<WideNetwork>(), start))
        return {0, false, guessCount_};
    }
  }

 private:
  struct Blamed {
    HouseDigit places;
    float blame = 0;
  };

  // There is a position before each guess that is yet to be taken back, and one after the last.
  std::span<DigitSet> position() {
    return std::span(positions_).subspan(guesses_.size() * cellCount_, cellCount_);
  }

  // Returns false if it stopped early, to restart or to give up.
  bool explore(std::int64_t restartAt) {
    for (bool isAlive = true; found_ < request_.limit;) {
      if (const std::optional<Candidate> guess = isAlive ? chooseGuess() : std::nullopt) {
        isAlive = make(*guess);
        continue;
      }
      isAlive ? noteSolution() : noteDeadEnd();
      if (guesses_.empty() || found_ == request_.limit) break;
      if (deadEnds_ > request_.patience || (found_ == 0 && deadEnds_ > restartAt)) return false;
      const auto [cell, digit] = guesses_.back();
      guesses_.pop_back();
      isAlive = propagator_.change(position(), cell, layout_.allDigits().without(digit));
    }
    return true;
  }

  bool make(Candidate guess) {
    ++guessCount_;
    positions_.resize(std::max(positions_.size(), (guesses_.size() + 2) * cellCount_));
    const std::span<const DigitSet> before = position();
    guesses_.push_back(guess);
    std::ranges::copy(before, position().begin());
    return propagator_.change(position(), guess.cell, {guess.digit});
  }

  void noteSolution() {
    ++found_;
    deadEnds_ = 0;
    if (!request_.visit) return;
    Grid solution(layout_.cellCount());
    std::ranges::transform(position(), &solution[Cell{}], &DigitSet::first);
    request_.visit(solution);
  }

  // Nothing if every cell is filled.
  std::optional<Candidate> chooseGuess() {
    const std::span<const DigitSet> open = position();
    const auto scoreOf = [](float blame, int choices) {
      return (1 + blame) * kShareOfChoice[static_cast<std::size_t>(choices)];
    };
    float best = 0;
    std::size_t chosen = 0;
    for (const std::size_t at : undecided_) {
      const float score = scoreOf(cellBlame_[at], open[at].size());
      if (score > best) chosen = at;
      best = std::max(best, score);
    }
    if (best == 0) return std::nullopt;

    std::optional<HouseDigit> scarcest;
    for (const auto& [places, blame] : blamedHouses_) {
      if (scoreOf(blame, 2) <= best) continue;
      const float score = scoreOf(blame, placesOf(places).size());
      if (score > best) scarcest = places;
      best = std::max(best, score);
    }
    if (!scarcest) {
      const auto cell = static_cast<Cell>(chosen);
      const bool isGuided =
          request_.guide != nullptr && open[chosen].contains((*request_.guide)[cell]);
      return Candidate{cell, isGuided ? (*request_.guide)[cell] : pick(open[chosen])};
    }
    return Candidate{layout_.shapeOf(scarcest->house).cells[pick(placesOf(*scarcest))],
                     scarcest->digit};
  }

  // As places in the house's list of cells.
  BitSet<std::size_t, std::uint32_t, 1> placesOf(HouseDigit rule) {
    const std::span<const DigitSet> open = position();
    const std::vector<Cell>& cells = layout_.shapeOf(rule.house).cells;
    BitSet<std::size_t, std::uint32_t, 1> places;
    for (std::size_t at = 0; at < cells.size(); ++at)
      places |= decltype(places){at}.keptIf(open[indexOf(cells[at])].contains(rule.digit));
    return places;
  }

  template <class Set>
  auto pick(const Set& choices) const -> decltype(choices.first()) {
    return request_.random != nullptr ? request_.random->pick(choices) : choices.first();
  }

  void noteDeadEnd() {
    ++deadEnds_;
    if (request_.onDeadEnd != nullptr) (*request_.onDeadEnd)();
    const auto& [cells, unplaceable] = propagator_.failure();
    if (unplaceable) {
      auto known = std::ranges::find(blamedHouses_, *unplaceable, &Blamed::places);
      if (known == blamedHouses_.end()) known = blamedHouses_.insert(known, {*unplaceable});
      known->blame += kBlameOfHouse * blameOfNext_;
    } else {
      for (const Cell cell : cells) cellBlame_[indexOf(cell)] += blameOfNext_;
    }
    if (!guesses_.empty())
      cellBlame_[indexOf(guesses_.back().cell)] += kBlameOfGuess * blameOfNext_;
    blameOfNext_ *= kBlameGrowth;
    if (blameOfNext_ < kLargestBlame) return;

    const auto shrink = [](float& share) { share = 1 + share / kLargestBlame; };
    shrink(blameOfNext_);
    for (float& share : cellBlame_) shrink(share);
    for (Blamed& house : blamedHouses_) shrink(house.blame);
  }

  const Layout& layout_;
  const HouseSearchRequest& request_;
  std::size_t cellCount_ = static_cast<std::size_t>(layout_.cellCount());
  Propagator propagator_;
  std::vector<std::size_t> undecided_;  // at the start
  std::vector<DigitSet> positions_;
  std::vector<Candidate> guesses_;
  std::uint64_t found_ = 0;
  std::int64_t deadEnds_ = 0;
  std::int64_t guessCount_ = 0;
  std::vector<float> cellBlame_;
  std::vector<Blamed> blamedHouses_;
  float blameOfNext_ = 1;
};

}  // namespace

std::int64_t fullPatienceFor(const Layout& layout) { return 100'000'000 / layout.cellCount(); }

SolutionCount searchHouses(const Puzzle& puzzle, const HouseSearchRequest& request) {
  return HouseSearch(*puzzle.layout, request).run(puzzle);
}

SolutionCount searchFrom(const Layout& layout, std::vector<DigitSet> settled,
                         const HouseSearchRequest& request) {
  return HouseSearch(layout, request).run(std::move(settled));
}

}  // namespace ninefold
