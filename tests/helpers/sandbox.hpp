#pragma once

#include <filesystem>
#include <string>
#include <vector>

namespace ninefold::test {

struct Ran {
  int status = 0;
  std::string out;
  std::string err;

  std::vector<std::string> lines() const;
};

// A temporary folder in which shell commands find `ninefold`, `samples/` and `fixtures/`.
class Sandbox {
 public:
  Sandbox();
  Sandbox(const Sandbox&) = delete;
  Sandbox(Sandbox&&) = delete;
  Sandbox& operator=(const Sandbox&) = delete;
  Sandbox& operator=(Sandbox&&) = delete;
  ~Sandbox();

  Ran run(const std::string& script) const;

  std::string path(const std::string& name) const { return (root_ / "work" / name).string(); }
  void write(const std::string& name, const std::string& text) const;
  std::string read(const std::string& name) const;
  // Sorted names, hidden ones included, apart from `samples` and `fixtures`.
  std::vector<std::string> files() const;

 private:
  std::filesystem::path root_;
};

std::string readSourceFile(const std::string& path);

}  // namespace ninefold::test
