#pragma once

#include <vector>

#include "cli/arguments.hpp"
#include "publish/print/typesetter.hpp"

namespace ninefold::cli {

// Reads the inputs of `print` or `play`, with their captions. Faulty puzzles are logged and left
// out. A repeat is logged and kept. Throws Error if there are more than `most`.
ExitStatus readItems(const Arguments& arguments, const print::Language& language, std::size_t most,
                     std::vector<print::Item>& items);

}  // namespace ninefold::cli
