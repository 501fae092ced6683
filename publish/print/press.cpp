#include "publish/print/press.hpp"

#include <filesystem>

#include <dlfcn.h>

#include "support/error.hpp"

namespace ninefold::print {
namespace {

// The module is beside the program in a build folder, and under the same prefix once installed.
auto* loadModule() {
  const std::filesystem::path folder =
      std::filesystem::read_symlink("/proc/self/exe").parent_path();
  std::filesystem::path file = folder / NINEFOLD_PRESS_FILE;
  if (!exists(file))
    file = (folder / NINEFOLD_PRESS_FOLDER / NINEFOLD_PRESS_FILE).lexically_normal();
  void* const module = dlopen(file.c_str(), RTLD_LAZY);
  void* const entry = module == nullptr ? nullptr : dlsym(module, "ninefoldNewPress");
  // NOLINTNEXTLINE(concurrency-mt-unsafe): each thread has its own message
  if (entry == nullptr) throw Error(std::string("cannot load the print module: ") + dlerror());
  return reinterpret_cast<decltype(&ninefoldNewPress)>(entry);
}

}  // namespace

std::shared_ptr<const Press> Press::open(const std::string& font) {
  static const auto kNewPress = loadModule();
  return std::shared_ptr<const Press>(kNewPress(font.c_str()));
}

}  // namespace ninefold::print
