#pragma once

#include <filesystem>

#include "publish/edition/edition.hpp"

namespace ninefold {

// The folder that an edition is written to.
class EditionFiles {
 public:
  // Makes the folder, reads any manifest there and tries the plan's words in its font, so that
  // nothing is issued if one of those fails. Throws Error.
  EditionFiles(const Plan& plan, std::filesystem::path folder);

  // Artwork for `issues`, then the manifest and proof, which also keep the folder's other dates.
  void write(const std::vector<Issued>& issues, Archive& archive,
             const EditionRequest& request) const;

 private:
  print::Item itemOf(const Issued& issued) const;
  std::vector<Issued> issuedOn(Date date, const std::vector<Issued>& known, Archive& archive) const;
  std::optional<Issued> previousOf(const Issued& issued, const std::vector<Issued>& known,
                                   Archive& archive) const;
  void writeArtwork(const Issued& issued, const std::string& stem,
                    const std::optional<Issued>& previous) const;
  void writeManifests(const std::vector<Issued>& issues) const;

  const Plan& plan_;
  std::filesystem::path folder_;
  print::Look look_;
};

}  // namespace ninefold
