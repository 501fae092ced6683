#include "generator/batch.hpp"

#include <algorithm>
#include <atomic>
#include <random>
#include <unordered_set>
#include <vector>

#include "common/symmetry/canonical.hpp"
#include "support/pipeline.hpp"

namespace ninefold {
namespace {

// Few puzzles are nearest to a given one, and each takes long to find.
constexpr std::uint64_t kRepeatsNearOnePuzzle = 5;

class Deadline {
 public:
  explicit Deadline(const BatchRequest& request)
      : allowed_(request.timeLimit.value_or(request.patience)),
        renews_(!request.timeLimit),
        shouldStop_(request.shouldStop) {}

  void notePuzzle() {
    if (renews_) start_ = Clock::now();
  }
  // Once true it stays true, even if a puzzle that was under way arrives later.
  bool hasPassed() {
    if (Clock::now() - start_.load() > allowed_ || (shouldStop_ && shouldStop_())) passed_ = true;
    return passed_;
  }

 private:
  using Clock = std::chrono::steady_clock;

  Seconds allowed_;
  bool renews_;
  std::function<bool()> shouldStop_;
  std::atomic<Clock::time_point> start_ = Clock::now();
  std::atomic<bool> passed_ = false;
};

class Batch {
 public:
  Batch(const Recipe& recipe, const Config& config, const BatchRequest& request,
        const BatchListener& listener)
      : recipe_(recipe), request_(request), listener_(listener), maker_(recipe, config) {}

  BatchOutcome run() {
    const std::uint64_t wanted = request_.shard.shareOf(request_.count);
    while (seen_.size() < wanted && !deadline_.hasPassed() && !hasRunOut_) {
      drawCandidates(wanted - seen_.size());
    }
    if (seen_.size() == wanted) return {wanted};
    const bool wereRepeats = hasRunOut_ && repeatsInRow_ > 0;
    return {seen_.size(), wereRepeats ? exhaustionAdvice(recipe_) : misses_.advice(recipe_),
            hasRunOut_};
  }

 private:
  struct Ready {
    Fingerprint fingerprint;
    Offer offer;
  };

  void drawCandidates(std::uint64_t count) {
    const std::uint64_t end = drawn_ + count;
    runInOrder(request_.threads, [&](std::size_t items) -> Task {
      if (drawn_ == end || deadline_.hasPassed() || hasRunOut_) return {};
      const std::uint64_t first = drawn_;
      drawn_ = std::min<std::uint64_t>(first + items, end);
      return [this, first, last = drawn_] { return makeRange(first, last); };
    });
  }

  Delivery makeRange(std::uint64_t first, std::uint64_t last) {
    std::vector<Ready> ready;
    Misses misses;
    for (std::uint64_t draw = first; draw < last; ++draw) {
      const std::uint64_t index = request_.shard.first + draw * request_.shard.of;
      std::optional<Made> made = maker_.make(
          randomFor(recipe_, request_.seed, index), [&] { return deadline_.hasPassed(); }, misses);
      if (!made) break;
      const Fingerprint fingerprint = fingerprintOf(made->puzzle);
      ready.push_back({fingerprint, listener_.prepare(std::move(*made), index)});
    }
    const bool hasNone = ready.size() < last - first && !deadline_.hasPassed();
    return [this, ready = std::move(ready), misses, hasNone] {
      deliver(ready, misses);
      if (hasNone) hasRunOut_ = true;
    };
  }

  void deliver(const std::vector<Ready>& ready, const Misses& misses) {
    misses_.merge(misses);
    for (const Ready& puzzle : ready) {
      if (hasRunOut_) break;
      if (seen_.contains(puzzle.fingerprint) || !puzzle.offer()) {
        misses_.addRepeat();
        hasRunOut_ = ++repeatsInRow_ > (recipe_.from ? kRepeatsNearOnePuzzle
                                                     : repeatsThatShowExhaustion(seen_.size()));
        continue;
      }
      seen_.insert(puzzle.fingerprint);
      repeatsInRow_ = 0;
      deadline_.notePuzzle();
    }
    listener_.flush();
  }

  const Recipe& recipe_;
  const BatchRequest& request_;
  const BatchListener& listener_;
  Maker maker_;
  Deadline deadline_{request_};
  std::uint64_t drawn_ = 0;
  std::uint64_t repeatsInRow_ = 0;
  std::atomic<bool> hasRunOut_ = false;
  std::unordered_set<Fingerprint, Fingerprint::Hash> seen_;
  Misses misses_;
};

}  // namespace

std::uint64_t freshSeed() {
  std::random_device device;
  return (std::uint64_t{device()} << 32U | device()) % kSeedLimit;
}

std::string BatchOutcome::shortfall(std::uint64_t wanted) const {
  return made == 0 ? "no puzzle found: " + advice
                   : fmt::format("made {} of {}: {}", made, wanted, advice);
}

BatchOutcome makeBatch(const Recipe& recipe, const Config& config, const BatchRequest& request,
                       const BatchListener& listener) {
  return Batch(recipe, config, request, listener).run();
}

}  // namespace ninefold
