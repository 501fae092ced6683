#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>

#include "generator/maker.hpp"

namespace ninefold {

// Seeds stay below this, so that they survive JSON readers that use doubles.
inline constexpr std::uint64_t kSeedLimit = std::uint64_t{1} << 53U;

std::uint64_t freshSeed();

using Seconds = std::chrono::duration<double>;

// Every `of`th puzzle of a batch, from the one at index `first`.
struct Shard {
  std::uint64_t first = 0;
  std::uint64_t of = 1;

  std::uint64_t shareOf(std::uint64_t count) const { return (count + of - 1 - first) / of; }
};

struct BatchRequest {
  std::uint64_t count = 1;  // in the whole batch
  std::uint64_t seed = 0;
  int threads = 1;
  Shard shard{};
  std::optional<Seconds> timeLimit{};  // for the whole batch
  Seconds patience{60};                // without a time limit, the longest wait for a new puzzle
  std::function<bool()> shouldStop{};  // asked often, from any thread
};

// Hands a puzzle over. False if the receiver already has it.
using Offer = std::function<bool()>;

struct BatchListener {
  // Runs on any thread. The offers that it returns are called in index order, except for repeats.
  std::function<Offer(Made made, std::uint64_t index)> prepare;
  // Runs after each group of deliveries.
  std::function<void()> flush = [] {};
};

struct BatchOutcome {
  std::uint64_t made = 0;
  std::string advice{};  // what to relax, if it fell short
  bool ranOut = false;   // it ran out of new puzzles, rather than time

  // How far it got, and the advice.
  std::string shortfall(std::uint64_t wanted) const;
};

// After this many repeats in a row, the recipe almost surely has no new puzzle left.
constexpr std::uint64_t repeatsThatShowExhaustion(std::uint64_t made) { return 10'000 + 50 * made; }

// The puzzle at each index depends only on the seed, the index, the recipe and the configuration.
// A repeat of an earlier one, disguised or not, is dropped and a further index is drawn.
BatchOutcome makeBatch(const Recipe& recipe, const Config& config, const BatchRequest& request,
                       const BatchListener& listener);

}  // namespace ninefold
