#pragma once

#include <filesystem>
#include <optional>

#include "publish/edition/extras.hpp"
#include "support/io/folder_lock.hpp"

namespace ninefold {

// The folder that an edition is written to. Other runs on it wait until this object is gone.
class EditionFolder {
 public:
  // Makes the folder, unless the run is dry, and reads it. Throws Error if it cannot be used, so
  // that nothing is issued.
  EditionFolder(const Plan& plan, const EditionRequest& request, std::filesystem::path path);

  const FolderIssues& issues() const { return contents_.issues; }

  // Afterwards every file shows what the manifest lists. A dry run only adds to the edition's
  // report.
  void agreeWith(Edition& edition) const;

 private:
  void cautionOfUnknownSubfolders(Remarks& cautions) const;
  void writeDrafts(const FolderChanges& changes, const std::filesystem::path& drafts,
                   Remarks& cautions) const;
  // Returns the paths of those that differ from the folder's. One that cannot be drawn is to be
  // removed.
  std::vector<std::string> writeExtraDrafts(ExtraChanges& extras,
                                            const std::filesystem::path& drafts,
                                            EditionReport& report) const;
  void bringIn(const FolderChanges& changes, const std::vector<std::string>& changedExtras,
               const std::vector<std::string>& removedExtras,
               const std::filesystem::path& drafts) const;

  const Plan& plan_;
  const EditionRequest& request_;
  std::filesystem::path path_;
  std::deque<Artist> artists_;  // the plan's, and then each outlet's
  std::optional<FolderLock> lock_;
  FolderContents contents_;
};

}  // namespace ninefold
