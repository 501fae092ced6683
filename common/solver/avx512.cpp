// As avx2.cpp, with the same vectors. AVX-512 does two logical steps in one, and holds both
// branches of a guess in one register.

#include <cstring>

#include "common/solver/backend.hpp"

#ifdef __x86_64__

#include <immintrin.h>

#ifdef __clang__
#pragma clang attribute push(__attribute__((target("avx2,bmi,bmi2,popcnt,avx512f,avx512vl"))), \
                             apply_to = function)
#else
#pragma GCC push_options
#pragma GCC target("avx2,bmi,bmi2,popcnt,avx512f,avx512vl")
#endif

#include "common/solver/twin_vector.hpp"

#ifdef __clang__
#pragma clang attribute pop
#else
#pragma GCC pop_options
#endif

namespace ninefold::solver {
namespace {

struct Avx512;

}  // namespace

constinit const Backend kAvx512Backend = kBackendOf<AvxVector<Avx512>, TwinVector>;

}  // namespace ninefold::solver

#endif
