#pragma once

#include <functional>
#include <set>
#include <string>
#include <string_view>

namespace ninefold {

// Replaces each {name} or {name:form} with what `fill` gives for it. Throws Error at a stray brace.
std::string filledIn(
    std::string_view phrase,
    const std::function<std::string(std::string_view name, std::string_view form)>& fill);

std::set<std::string> placeholdersOf(std::string_view phrase);

}  // namespace ninefold
