#include "rules/layout_choice.hpp"

#include <filesystem>

#include "common/layouts/maps.hpp"
#include "rules/constraints.hpp"
#include "support/text.hpp"

namespace ninefold {

LayoutChoice LayoutChoice::of(const std::string& nameOrPath) {
  std::error_code ignored;
  if (nameOrPath.find_first_of("./") != std::string::npos ||
      (!isDigit(nameOrPath[0]) &&
       std::ranges::count(namedOverlaps(), nameOrPath, &NamedOverlap::name) == 0 &&
       std::filesystem::exists(nameOrPath, ignored))) {
    return {readLayout(JsonNode::read(Input::open(nameOrPath)))};
  }
  using enum LayoutKind::Feature;
  LayoutKind kind = parseLayoutName(nameOrPath);
  kind.requireOffered();
  const bool drawsJigsaws = kind.has(kJigsaw);
  if (drawsJigsaws) kind.features = kind.features.without(kJigsaw).with(kLatin);
  return {layoutNamed(kind.withRules({})), drawsJigsaws, kind.rules};
}

SharedLayout LayoutChoice::unmarked(const SharedLayout& houses) const {
  return withConstraints(houses, constraintsEverywhere(rulesWithoutMarks(rules)));
}

LayoutKind LayoutChoice::kind() const {
  using enum LayoutKind::Feature;
  LayoutKind own = base->kind();
  if (drawsJigsaws) own.features = own.features.without(kLatin).with(kJigsaw);
  if (!rules.empty()) own.rules = rules;
  return own;
}

}  // namespace ninefold
