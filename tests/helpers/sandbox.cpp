#include "tests/helpers/sandbox.hpp"

#include <algorithm>
#include <cstdlib>
#include <fstream>
#include <sstream>
#include <stdexcept>

#include <sys/wait.h>

namespace ninefold::test {
namespace {

namespace fs = std::filesystem;

std::string readFile(const fs::path& path) {
  std::ifstream file(path, std::ios::binary);
  if (!file) throw std::runtime_error("cannot read " + path.string());
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}  // namespace

std::vector<std::string> Ran::lines() const {
  std::vector<std::string> all;
  std::istringstream text(out);
  for (std::string line; std::getline(text, line);) all.push_back(line);
  return all;
}

Sandbox::Sandbox() {
  std::string name = fs::temp_directory_path() / "ninefold-test-XXXXXX";
  if (mkdtemp(name.data()) == nullptr) throw std::runtime_error("cannot make " + name);
  root_ = name;
  fs::create_directory(root_ / "work");
  fs::create_symlink(NINEFOLD_PROGRAM, root_ / "ninefold");
  fs::create_directory_symlink(NINEFOLD_SOURCE_DIR "/samples", path("samples"));
  fs::create_directory_symlink(NINEFOLD_SOURCE_DIR "/tests/fixtures", path("fixtures"));
}

Sandbox::~Sandbox() {
  std::error_code ignored;
  fs::remove_all(root_, ignored);
}

Ran Sandbox::run(const std::string& script) const {
  std::ofstream(root_ / "script") << "PATH=$PWD:$PATH; cd work\n" << script;
  const std::string command = "cd '" + root_.string() + "' && bash script </dev/null >out 2>err";
  const int status = std::system(command.c_str());  // NOLINT(concurrency-mt-unsafe): one thread
  return {WEXITSTATUS(status), readFile(root_ / "out"), readFile(root_ / "err")};
}

void Sandbox::write(const std::string& name, const std::string& text) const {
  std::ofstream(path(name), std::ios::binary) << text;
}

std::string Sandbox::read(const std::string& name) const { return readFile(path(name)); }

std::vector<std::string> Sandbox::files() const {
  std::vector<std::string> names;
  for (const fs::directory_entry& entry : fs::directory_iterator(root_ / "work")) {
    const std::string name = entry.path().filename();
    if (name != "samples" && name != "fixtures") names.push_back(name);
  }
  std::ranges::sort(names);
  return names;
}

std::string readSourceFile(const std::string& path) {
  return readFile(fs::path(NINEFOLD_SOURCE_DIR) / path);
}

}  // namespace ninefold::test
