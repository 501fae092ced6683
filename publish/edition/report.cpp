#include "publish/edition/report.hpp"

#include <algorithm>

namespace ninefold {

void Remarks::add(const std::string& remark, const std::string& subject) {
  const auto known =
      std::ranges::find_if(remarks_, [&](const auto& one) { return one.first == remark; });
  if (known == remarks_.end()) {
    remarks_.emplace_back(remark, subject);
  } else if (!subject.empty()) {
    known->second += ", " + subject;
  }
}

std::vector<std::string> Remarks::lines() const {
  std::vector<std::string> all;
  for (const auto& [remark, subjects] : remarks_)
    all.push_back(subjects.empty() ? remark : subjects + ": " + remark);
  return all;
}

}  // namespace ninefold
