// Places singles, then guesses. Each dead end adds "blame" to the cell, or the digit in a house,
// that ran out of choices, and the next guess goes where blame per choice is highest (dom/wdeg).
// Until it finds a solution, the search restarts now and then, so that blame guides early guesses.
#include "common/solver/house_search.hpp"

#include "common/faults.hpp"
#include "common/solver/propagator.hpp"

namespace ninefold {
namespace {

constexpr std::int64_t kDeadEndsOfFirstRun = 40;
constexpr float kBlameGrowth = 1.02F;  // at each dead end, so that recent ones count most
constexpr float kLargestBlame = 1e30F;

// 1 / choices, or zero for fewer than two choices, where there is nothing to guess.
constexpr auto kShareOfChoice = [] {
  std::array<float, kLargestSize + 1> shares{};
  for (std::size_t choices = 2; choices <= kLargestSize; ++choices)
    shares[choices] = 1 / static_cast<float>(choices);
  return shares;
}();

template <class Cells>
class HouseSearch {
 public:
  explicit HouseSearch(const HouseSearchRequest& request) : request_(request) {}

  SolutionCount run(const Puzzle& puzzle) {
    Board<Cells> start(puzzle);
    if constexpr (kFitsRules) {
      if (puzzle.layout->hasArithmetic()) propagator_.emplace(start);
    }
    start.placeSingles();
    for (std::int64_t allowed = kDeadEndsOfFirstRun;; allowed += allowed / 2) {
      open_.assign(1, start);
      if (explore(deadEnds_ + allowed)) return {found_, false, guesses_};
      if (deadEnds_ > request_.patience) return {found_, true, guesses_};
    }
  }

 private:
  static constexpr bool kFitsRules = std::is_same_v<Cells, SumCells>;

  // The stack can take megabytes, so each thread reuses one instead of allocating for each search.
  static std::vector<Board<Cells>>& stackOfThread() {
    thread_local std::vector<Board<Cells>> stack;
    return stack;
  }

  // Returns false if it stopped early, to restart or to give up.
  bool explore(std::int64_t restartAt) {
    while (!open_.empty() && found_ < request_.limit) {
      if (deadEnds_ > request_.patience || (found_ == 0 && deadEnds_ > restartAt)) return false;
      Board<Cells>& board = open_.back();
      if (!settle(board)) {
        ++deadEnds_;
        if (request_.onDeadEnd != nullptr) (*request_.onDeadEnd)();
        open_.pop_back();
      } else if (board.isSolved()) {
        ++found_;
        deadEnds_ = 0;
        if (request_.visit) request_.visit(board.grid());
        open_.pop_back();
      } else {
        ++guesses_;
        const Candidate guess = chooseGuess(board);
        open_.push_back(board);
        open_[open_.size() - 2].eliminate(guess);
        open_.back().place(guess);
      }
    }
    return true;
  }

  // Draws the plain conclusions. At a dead end it lays the blame, and returns false.
  bool settle(Board<Cells>& board) {
    if constexpr (kFitsRules) {
      if (const Cells unmet = propagator_ ? propagator_->settle(board) : Cells(); unmet.any()) {
        for (const Cell cell : unmet) cellBlame_[cell] += blameOfNext_;
        blame(unmet.first());
        return false;
      }
    }
    board.placeSingles();
    if (board.contradiction()) blame(*board.contradiction());
    return !board.contradiction();
  }

  Candidate chooseGuess(const Board<Cells>& board) const {
    const auto scoreOf = [](float blame, int choices) {
      return (1 + blame) * kShareOfChoice[static_cast<std::size_t>(choices)];
    };
    float best = 0;
    Cell cell{};
    for (const Cell other : board.emptyCells()) {
      const float score = scoreOf(cellBlame_[other], board.candidates(other).size());
      if (score > best) cell = other;
      best = std::max(best, score);
    }
    std::optional<HouseDigit> scarcest;
    for (const HouseDigit blamed : blamedHouses_) {
      const float score = scoreOf(houseBlame_[blamed.digit][blamed.house],
                                  board.places(blamed.digit, blamed.house).size());
      if (score > best) scarcest = blamed;
      best = std::max(best, score);
    }
    if (scarcest) return {pick(board.places(scarcest->digit, scarcest->house)), scarcest->digit};
    return {cell, pick(board.candidates(cell))};
  }

  template <class Set>
  auto pick(const Set& choices) const {
    return request_.random != nullptr ? request_.random->pick(choices) : choices.first();
  }

  void blame(const Contradiction& contradiction) {
    if (const auto* blamed = std::get_if<HouseDigit>(&contradiction)) {
      float& own = houseBlame_[blamed->digit][blamed->house];
      if (own == 0) blamedHouses_.push_back(*blamed);
      own += blameOfNext_;
    } else {
      cellBlame_[std::get<Cell>(contradiction)] += blameOfNext_;
    }
    blameOfNext_ *= kBlameGrowth;
    if (blameOfNext_ < kLargestBlame) return;

    const auto shrink = [](float& share) { share = 1 + share / kLargestBlame; };
    shrink(blameOfNext_);
    for (float& share : cellBlame_.values) shrink(share);
    for (const auto [house, digit] : blamedHouses_) shrink(houseBlame_[digit][house]);
  }

  const HouseSearchRequest& request_;
  std::vector<Board<Cells>>& open_ =
      stackOfThread();  // positions yet to explore, the next one last
  std::optional<Propagator> propagator_;
  std::uint64_t found_ = 0;
  std::int64_t deadEnds_ = 0;
  std::int64_t guesses_ = 0;

  PerCell<Cells, float> cellBlame_;
  PerDigit<Cells, PerHouse<Cells, float>> houseBlame_;
  std::vector<HouseDigit> blamedHouses_;
  float blameOfNext_ = 1;
};

}  // namespace

std::int64_t fullPatienceFor(const Layout& layout) { return 100'000'000 / layout.cellCount(); }

SolutionCount searchHouses(const Puzzle& puzzle, const HouseSearchRequest& request) {
  // Board does not check its clues, so that is done here.
  if (findClash(puzzle) || !faultsOfClues(puzzle).empty()) return {};
  for (const Cell cell : KeyRange<Cell>(0, puzzle.pencilMarks.size())) {
    const Digit clue = puzzle.clues[cell];
    if (clue != kBlank && !puzzle.pencilMarks[indexOf(cell)].contains(clue)) return {};
  }
  return puzzle.layout->withCells(
      [&]<class Cells>() { return HouseSearch<Cells>(request).run(puzzle); });
}

}  // namespace ninefold
