#include "publish/edition/report.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace ninefold {

void Remarks::add(const std::string& remark, const std::string& subject) {
  auto known = std::ranges::find_if(remarks_, [&](const auto& one) { return one.first == remark; });
  if (known == remarks_.end()) known = remarks_.insert(known, {remark, {}});
  if (!subject.empty()) known->second.push_back(subject);
}

std::vector<std::string> Remarks::lines(std::size_t mostNamed, std::string_view noun) const {
  std::vector<std::string> all;
  for (const auto& [remark, subjects] : remarks_) {
    if (subjects.size() > mostNamed) {
      all.push_back(fmt::format("{} {}, from {} to {}: {}", subjects.size(), noun, subjects.front(),
                                subjects.back(), remark));
    } else {
      all.push_back(subjects.empty() ? remark
                                     : fmt::format("{}: {}", fmt::join(subjects, ", "), remark));
    }
  }
  return all;
}

}  // namespace ninefold
