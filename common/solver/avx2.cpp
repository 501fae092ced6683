// Shared headers come before the target pragma. An inline function compiled after it could be the
// copy that the linker keeps for the whole program, and would crash a CPU without AVX2.

#include <cstring>

#include "common/solver/backend.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt"))), apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt")
// Regrouping the logical steps only makes them wait longer for one another.
#pragma GCC optimize("no-tree-reassoc")
#endif

#include "common/solver/avx_vector.hpp"
#include "common/solver/pair_vector.hpp"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

namespace ninefold::solver {
namespace {

struct Avx2;

}  // namespace

constinit const Backend kAvx2Backend = kBackendOf<AvxVector<Avx2>, PairVector<AvxVector<Avx2>>>;

}  // namespace ninefold::solver

#endif
