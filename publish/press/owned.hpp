#pragma once

#include <memory>

namespace ninefold::print {

// An object of a C library, with the function that frees it.
template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

}  // namespace ninefold::print
