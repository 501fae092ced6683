#pragma once

#include <string>

namespace ninefold {

// Loads a shared library if it is not loaded yet, and finds a function in it. That keeps a library
// that few runs need out of the time to start. Throws Error, in which `what` names the library.
void* loadSymbol(const std::string& library, const char* symbol, const std::string& what);

}  // namespace ninefold
