#include "publish/print/press.hpp"

#include <filesystem>

#include "support/module.hpp"

namespace ninefold::print {
namespace {

// The module is beside the program in a build folder, and under the same prefix once installed.
auto* loadModule() {
  const std::filesystem::path folder =
      std::filesystem::read_symlink("/proc/self/exe").parent_path();
  std::filesystem::path file = folder / NINEFOLD_PRESS_FILE;
  if (!exists(file))
    file = (folder / NINEFOLD_PRESS_FOLDER / NINEFOLD_PRESS_FILE).lexically_normal();
  return reinterpret_cast<decltype(&ninefoldNewPress)>(
      loadSymbol(file, "ninefoldNewPress", "the print module"));
}

}  // namespace

std::shared_ptr<const Press> Press::open(const std::string& font) {
  static const auto kNewPress = loadModule();
  return std::shared_ptr<const Press>(kNewPress(font.c_str()));
}

}  // namespace ninefold::print
