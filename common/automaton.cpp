#include "common/automaton.hpp"

#include <algorithm>
#include <atomic>
#include <span>
#include <unordered_map>
#include <utility>

#include "support/random.hpp"

namespace ninefold {
namespace {

std::uint64_t mixedWith(std::uint64_t hash, DigitSet digits) {
  std::uint64_t mask = 1;
  for (const Digit digit : digits) mask |= std::uint64_t{1} << indexOf(digit);
  return mixBits(hash + mask);
}

// States with the same future are one, and those with none are left out.
class StateMaker {
 public:
  StateMaker(const Fold& fold, const LaterPeers& peers, DigitSet digits)
      : fold_(fold), peers_(peers), choices_(peers.size() + 1, Choices(peers.size(), digits)) {}

  std::vector<Automaton::State> make() && {
    if (!stateFor({}, 0)) states_.assign(2, {});
    return std::move(states_);
  }

 private:
  std::optional<std::size_t> stateFor(Fold::Memory memory, std::size_t place) {
    if (place == peers_.size()) return fold_.ends(memory) ? std::optional(0U) : std::nullopt;
    std::uint64_t key = place;
    for (const int number : memory) key = mixBits(key + 1) + static_cast<std::uint64_t>(number);
    for (const DigitSet digits : std::span(choices_[place]).subspan(place))
      key = mixedWith(mixBits(key), digits);
    if (const auto known = byPast_.find(key); known != byPast_.end()) return known->second;
    const std::optional<std::size_t> state = numberOf(movesFrom(memory, place));
    byPast_[key] = state;
    return state;
  }

  Automaton::State movesFrom(Fold::Memory memory, std::size_t place) {
    Automaton::State moves;
    for (const Digit digit : choices_[place][place]) {
      Fold::Memory after = memory;
      if (!fold_.takes(after, valueOf(digit), place)) continue;
      choices_[place + 1] = choices_[place];
      for (const std::size_t peer : peers_[place]) choices_[place + 1][peer].erase(digit);
      const std::optional<std::size_t> next = stateFor(after, place + 1);
      if (!next) continue;
      const auto same = std::ranges::find(moves, *next, &Automaton::Move::to);
      (same != moves.end() ? *same : moves.emplace_back(Automaton::Move{{}, *next}))
          .digits.insert(digit);
    }
    return moves;
  }

  std::optional<std::size_t> numberOf(Automaton::State moves) {
    if (moves.empty()) return std::nullopt;
    std::uint64_t key = 0;
    for (const auto [digits, to] : moves) key = mixedWith(mixBits(key + to), digits);
    const auto [entry, isNew] = byFuture_.try_emplace(key, states_.size());
    if (isNew) states_.push_back(std::move(moves));
    return entry->second;
  }

  const Fold& fold_;
  const LaterPeers& peers_;
  std::vector<Choices> choices_;  // on reaching each place
  std::vector<Automaton::State> states_{{}};
  std::unordered_map<std::uint64_t, std::optional<std::size_t>> byPast_;
  std::unordered_map<std::uint64_t, std::size_t> byFuture_;
};

// Follows the choices from the start, and notes the digits of each way that reaches the end. A
// search walks very often, so each thread keeps one of these, and what it knows lapses with each
// walk.
class Walk {
 public:
  DigitSet narrow(const std::vector<Automaton::State>& states, Choices& choices) {
    states_ = states.data();
    choices_ = choices;
    std::ranges::fill(choices, DigitSet());
    used_ = choices.data();
    if (fates_.size() < states.size()) fates_.resize(states.size());
    fates_.front() = {++walk_, true, {}};
    leave(states.size() - 1, 0);
    return fates_[states.size() - 1].required;
  }

 private:
  struct Fate {
    std::uint64_t walk = 0;
    bool ends = false;
    DigitSet required{};  // from here on
  };

  void leave(std::size_t state, std::size_t place) {
    Fate own{walk_};
    for (const auto [digits, to] : states_[state]) {
      const DigitSet chosen = digits & choices_[place];
      if (chosen.empty()) continue;
      if (fates_[to].walk != walk_) leave(to, place + 1);
      if (!fates_[to].ends) continue;
      used_[place] |= chosen;
      const DigitSet required = fates_[to].required | chosen.keptIf(!chosen.hasSeveral());
      own.required = std::exchange(own.ends, true) ? own.required & required : required;
    }
    fates_[state] = own;
  }

  const Automaton::State* states_ = nullptr;
  Choices choices_;
  DigitSet* used_ = nullptr;
  std::vector<Fate> fates_;
  std::uint64_t walk_ = 0;
};

// A search, and the rounds of a ladder, ask about the same choices again and again.
class Memo {
 public:
  static constexpr std::size_t kMostPlaces = 9;

  struct Entry {
    std::uint64_t automaton = 0;
    std::array<DigitSet, kMostPlaces> asked{};
    std::array<DigitSet, kMostPlaces> kept{};
    DigitSet required{};
  };

  Entry& entryFor(std::uint64_t automaton, const Choices& choices) {
    std::uint64_t hash = automaton;
    for (const DigitSet digits : choices) hash = hash * 1021 + digits.word();
    return entries_[mixBits(hash) % entries_.size()];
  }

 private:
  std::vector<Entry> entries_ = std::vector<Entry>(4096);
};

std::uint64_t nextSerialNumber() {
  static std::atomic<std::uint64_t> last = 0;
  return ++last;
}

}  // namespace

Automaton::Automaton(const Fold& fold, const LaterPeers& peers, DigitSet digits)
    : states_(StateMaker(fold, peers, digits).make()), serialNumber_(nextSerialNumber()) {}

DigitSet Automaton::narrow(Choices& choices) const {
  thread_local Walk walk;
  if (choices.size() > Memo::kMostPlaces) return walk.narrow(states_, choices);
  thread_local Memo memo;
  Memo::Entry& entry = memo.entryFor(serialNumber_, choices);
  if (entry.automaton == serialNumber_ &&
      std::equal(choices.begin(), choices.end(), entry.asked.begin())) {
    std::copy_n(entry.kept.begin(), choices.size(), choices.begin());
    return entry.required;
  }
  entry.automaton = serialNumber_;
  std::ranges::copy(choices, entry.asked.begin());
  entry.required = walk.narrow(states_, choices);
  std::ranges::copy(choices, entry.kept.begin());
  return entry.required;
}

}  // namespace ninefold
