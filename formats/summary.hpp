#pragma once

#include <cstdint>
#include <map>
#include <set>
#include <string>
#include <vector>

#include "formats/record_writer.hpp"

namespace ninefold {

// The levels, techniques and scores of a batch.
class Summary {
 public:
  explicit Summary(const Config& config) : config_(config) {}

  void add(const Record& record);

  // `line` is written as `text`.
  std::string render(const Format& format, Palette palette) const;

 private:
  struct Section;

  std::vector<Section> sections() const;
  Section histogram() const;

  const Config& config_;
  Table<Status, std::int64_t, indexOf(Status::kInvalid) + 1> statuses_;
  std::set<std::string> layouts_;
  std::map<std::string, std::int64_t> levels_;
  PerTechnique<std::int64_t> uses_;
  PerTechnique<std::int64_t> hardest_;
  std::map<std::int64_t, std::int64_t> scores_;  // by tenths of a point
};

}  // namespace ninefold
