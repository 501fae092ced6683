#pragma once

#include <vector>

#include "publish/edition/artist.hpp"
#include "publish/edition/edition.hpp"
#include "publish/edition/folder_notes.hpp"

namespace ninefold {

// A folder as a run finds it.
struct FolderContents {
  FolderIssues issues;
  FolderNotes notes;
  ArtworkFiles files;
  std::filesystem::path path;

  bool has(const std::string& name) const { return std::filesystem::exists(path / name); }
};

// What it takes to make a folder agree with an edition.
struct FolderChanges {
  std::vector<Issued> manifest;
  std::vector<Artwork> toDraw;
  ArtworkFiles outdated;  // they show something else, and go before the manifest changes
  FolderNotes notes;      // as they will be when all is done
};

// Differs if the puzzle, its number or the words do.
std::string hashOfGrid(const Issued& issued, const std::string& words);

// The result points into the edition, whose report gains what the user should know of the folder.
FolderChanges changesFor(const FolderContents& folder, const Plan& plan,
                         const EditionRequest& request, Edition& edition);

}  // namespace ninefold
