#pragma once

#include <memory>

namespace ninefold::print {

// Takes an object of a C library, with the function that frees it.
template <class Object, class Free>
std::shared_ptr<Object> owned(Object* object, Free free) {
  if (object == nullptr) return nullptr;
  return {object, free};
}

}  // namespace ninefold::print
