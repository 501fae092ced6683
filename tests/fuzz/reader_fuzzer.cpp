#include <cstddef>
#include <cstdint>

#include "tests/helpers/reader_exercise.hpp"

// NOLINTNEXTLINE(readability-identifier-naming): libFuzzer's own name
extern "C" int LLVMFuzzerTestOneInput(const std::uint8_t* bytes, std::size_t size) {
  ninefold::test::exerciseReaders(std::string(bytes, bytes + size));
  return 0;
}
