#include "publish/print/press.hpp"

#include <filesystem>

#include "support/module.hpp"

namespace ninefold::print {
namespace {

// The module is beside the program in a build folder, and under the same prefix once installed.
void* entryPoint(const char* name) {
  const std::filesystem::path folder =
      std::filesystem::read_symlink("/proc/self/exe").parent_path();
  std::filesystem::path file = folder / NINEFOLD_PRESS_FILE;
  if (!exists(file))
    file = (folder / NINEFOLD_PRESS_FOLDER / NINEFOLD_PRESS_FILE).lexically_normal();
  return loadSymbol(file, name, "the print module");
}

}  // namespace

std::shared_ptr<const Press> Press::open(const std::string& font, const std::string& languageTag) {
  static const auto kNew =
      reinterpret_cast<decltype(&ninefoldNewPress)>(entryPoint("ninefoldNewPress"));
  return std::shared_ptr<const Press>(kNew(font.c_str(), languageTag.c_str()));
}

std::shared_ptr<const Locale> Locale::open(const std::string& languageTag) {
  static const auto kNew =
      reinterpret_cast<decltype(&ninefoldNewLocale)>(entryPoint("ninefoldNewLocale"));
  return std::shared_ptr<const Locale>(kNew(languageTag.c_str()));
}

}  // namespace ninefold::print
