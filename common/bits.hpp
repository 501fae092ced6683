#pragma once

#include <bit>
#include <cstdint>

namespace ninefold {

#if defined(__x86_64__) && !defined(__POPCNT__)

// False until initialised, which is safe: the fallback gives the same answer.
inline const bool kCpuCountsBits = []() noexcept {
  __builtin_cpu_init();
  return static_cast<int>(__builtin_cpu_supports("popcnt")) != 0;
}();

// One well-predicted branch lets a single build use POPCNT and still run on CPUs without it.
inline int countBits(std::uint64_t word) {
  if (!kCpuCountsBits) [[unlikely]] {
    return std::popcount(word);
  }
  asm volatile("popcntq %0, %0" : "+r"(word) : : "cc");
  return static_cast<int>(word);
}

#else

inline int countBits(std::uint64_t word) { return std::popcount(word); }

#endif

}  // namespace ninefold
