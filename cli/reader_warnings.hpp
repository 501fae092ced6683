// A batch of files from one source may all earn the same warning. The first file's is shown, and
// the other files are counted.
#pragma once

#include <string>

#include "formats/entry.hpp"

namespace ninefold::cli {

void logReaderWarning(const Source& source, const std::string& warning);

// For the end of a run.
void logCountsOfReaderWarnings();

}  // namespace ninefold::cli
