#pragma once

#include <filesystem>

#include "publish/edition/issued.hpp"

namespace ninefold {

// What a folder's manifest.json lists, or if that is lost, its manifest.csv. Throws Error if it is
// damaged or is another publication's, since it may be the only record of what was printed.
IssuesByDate readManifest(const std::filesystem::path& folder, const std::string& publication,
                          const Rater& rater);

// Writes both.
void writeManifests(const std::filesystem::path& folder, const std::vector<Issued>& issues);

}  // namespace ninefold
