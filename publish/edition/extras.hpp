// The files that go beyond each puzzle's own artwork: the days' pages, and all that the outlets
// get.
#pragma once

#include <deque>

#include "publish/edition/folder_changes.hpp"

namespace ninefold {

// Files that are drawn together.
struct Extra {
  struct Outcome {
    std::string warning{};
    std::string failure{};  // why a page could not be drawn
  };

  std::vector<std::string> paths;
  FolderNotes::Marks marks;
  std::function<Outcome(const std::filesystem::path& folder)> draw;
};

struct ExtraChanges {
  std::vector<Extra> toDraw;
  std::vector<std::string> toRemove;
  std::map<std::string, FolderNotes::Marks> noted;  // as they will be when all is done
};

// For a folder that has lost its notes. The pages and outlets' files of the manifest's puzzles are
// noted as showing anything.
void adoptExtras(const Plan& plan, FolderContents& folder);

// There is an artist for the plan, and then one for each outlet. The folder's dates are those of
// the manifest. The result points into the edition and the artists.
ExtraChanges extraChangesFor(const FolderContents& folder, const std::deque<Artist>& artists,
                             const std::vector<Issued>& manifest, const EditionRequest& request,
                             Edition& edition);

}  // namespace ninefold
