#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <tuple>
#include <vector>

#include "formats/record_writer.hpp"

namespace ninefold {

// The levels, techniques and scores of a batch.
class Summary {
 public:
  // With `compared`, it also counts the puzzles that change level under that configuration.
  Summary(const Config& config, const Config* compared) : config_(config), compared_(compared) {}

  void add(const Record& record);

  // `line` is written as `text`.
  std::string render(const Format& format, Palette palette) const;

 private:
  struct Section;

  std::vector<Section> sections() const;
  Section histogram() const;
  Section moves() const;

  const Config& config_;
  const Config* compared_;
  Table<Status, std::int64_t, indexOf(Status::kInvalid) + 1> statuses_;
  std::vector<LayoutKind> layouts_;
  std::map<std::string, std::int64_t> levels_;
  PerTechnique<std::int64_t> uses_;
  PerTechnique<std::int64_t> hardest_;
  std::map<std::int64_t, std::int64_t> scores_;  // by tenths of a point
  // From each level to each of the other configuration's, by their places and then their names.
  std::map<std::tuple<std::ptrdiff_t, std::ptrdiff_t, std::string>, std::int64_t> moves_;
};

}  // namespace ninefold
