#include "common/layouts/choice.hpp"

#include <filesystem>

#include "common/layouts/maps.hpp"
#include "support/text.hpp"

namespace ninefold {

LayoutChoice LayoutChoice::of(const std::string& nameOrPath) {
  std::error_code ignored;
  if (nameOrPath.find_first_of("./") != std::string::npos ||
      (!isDigit(nameOrPath[0]) && nameOrPath != kSamuraiName &&
       std::filesystem::exists(nameOrPath, ignored))) {
    return {readLayoutFile(Input::open(nameOrPath))};
  }
  LayoutKind name = LayoutKind::parse(nameOrPath);
  const bool drawsJigsaws = name.rules.contains(LayoutKind::Rule::kJigsaw) && name.fault().empty();
  const bool drawsCages = name.rules.contains(LayoutKind::Rule::kKiller) && name.fault().empty();
  if (drawsCages) name.rules.erase(LayoutKind::Rule::kKiller);
  if (drawsJigsaws)
    name.rules = name.rules.without(LayoutKind::Rule::kJigsaw).with(LayoutKind::Rule::kLatin);
  return {layoutNamed(name), drawsJigsaws, drawsCages};
}

std::string LayoutChoice::name() const {
  LayoutKind own = LayoutKind::parse(base->name());
  if (drawsJigsaws)
    own.rules = own.rules.without(LayoutKind::Rule::kLatin).with(LayoutKind::Rule::kJigsaw);
  if (drawsCages) own.rules.insert(LayoutKind::Rule::kKiller);
  return own.text();
}

}  // namespace ninefold
