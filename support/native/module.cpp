#include "support/module.hpp"

#include <dlfcn.h>

#include "support/error.hpp"

namespace ninefold {

void* loadSymbol(const std::string& library, const char* symbol, const std::string& what) {
  void* const handle = dlopen(library.c_str(), RTLD_LAZY);
  void* const found = handle == nullptr ? nullptr : dlsym(handle, symbol);
  // NOLINTNEXTLINE(concurrency-mt-unsafe): each thread has its own message
  if (found == nullptr) throw Error("cannot load " + what + ": " + dlerror());
  return found;
}

}  // namespace ninefold
