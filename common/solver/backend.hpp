#pragma once

#include <cstdint>
#include <functional>

#include "common/solver/band_masks.hpp"

namespace ninefold::solver {

using SolutionVisitor = std::function<void(const BandMasks&)>;

// The same search is compiled for two instruction sets. Each counts the solutions of `start`, up to
// `limit`, and passes them to `visit` if that is set.
std::uint64_t searchPortable(const BandMasks& start, std::uint64_t limit,
                             const SolutionVisitor& visit);
#ifdef __x86_64__
std::uint64_t searchAvx2(const BandMasks& start, std::uint64_t limit, const SolutionVisitor& visit);
#endif

}  // namespace ninefold::solver
