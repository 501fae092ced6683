#pragma once

#include <optional>
#include <string>

#include "publish/archive/archive.hpp"
#include "publish/archive/date.hpp"

namespace ninefold {

struct Import {
  Record record;
  std::optional<ArchiveEntry> entry{};  // none if it cannot be added
  std::string doubt{};                  // what the user should know of it, such as why not
};

// A row that names its publication, date and slot becomes an edition's record again, whatever it
// has been through, so that its date stays issued. Any other is kept as it came, and only says when
// it ran.
Import importOf(Entry entry, const Rater& rater, std::optional<DateOrder> order = {});

// Makes a rated record an edition's. Any metadata that would contradict the issue goes.
void stamp(Record& record, const Issue& issue);

// Throws Error unless it can be part of a file's name.
void requireSlotName(const std::string& name);

}  // namespace ninefold
