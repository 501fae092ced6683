// The package's functions. Each sends its results to the caller, or throws Error.
#pragma once

#include "js/engine/options.hpp"

namespace ninefold {

struct Function {
  std::string_view name;
  std::vector<std::string_view> keys;  // of its options
  void (*run)(std::string_view input, const Options& options);
};

const Function& functionNamed(std::string_view name);

void generateForCaller(std::string_view input, const Options& options);

}  // namespace ninefold
