#pragma once

#include <cstdint>
#include <functional>

#include "common/solver/band_masks.hpp"

namespace ninefold::solver {

using SolutionVisitor = std::function<void(const BandMasks&)>;

// The same search is compiled for several instruction sets.
struct Backend {
  // Counts the solutions of `start`, up to `limit`, and passes them to `visit` if that is set.
  std::uint64_t (*search)(const BandMasks& start, std::uint64_t limit,
                          const SolutionVisitor& visit);
  bool (*needsGuess)(const BandMasks& start);
  // Between masks and the 81 digits of a grid.
  void (*toMasks)(const Digit* clues, BandMasks& masks);
  void (*toDigits)(const BandMasks& solved, Digit* digits);
};

extern const Backend kPortableBackend;
#ifdef __x86_64__
extern const Backend kAvx2Backend;
extern const Backend kAvx512Backend;
#endif

}  // namespace ninefold::solver
