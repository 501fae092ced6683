#pragma once

#include <cstddef>
#include <string>

namespace ninefold {

// Bytes from a file, from standard input or from a string.
class Input {
 public:
  // Throws Error if it cannot be read. "-" is standard input.
  static Input open(const std::string& path);
  static Input ofText(std::string name, std::string text);

  Input(Input&& other) noexcept;
  Input(const Input&) = delete;
  Input& operator=(const Input&) = delete;
  Input& operator=(Input&&) = delete;
  ~Input();

  const std::string& name() const { return name_; }

  // Appends the bytes that are ready, waiting only if there are none. False at the end.
  bool readSome(std::string& out);

  // Whether readSome() would wait, as for a person who is typing.
  bool wouldWait() const;

  // Everything that is left. Throws Error past `limit` bytes.
  std::string readAll(std::size_t limit);

 private:
  static constexpr int kNoDescriptor = -1;

  Input(std::string name, int descriptor, std::string text);

  std::string name_;
  int descriptor_;
  std::string text_;
};

}  // namespace ninefold
