#include "support/io/input.hpp"

#include <array>
#include <cerrno>
#include <filesystem>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <poll.h>
#include <unistd.h>

#include "support/error.hpp"

namespace ninefold {
namespace {

[[noreturn]] void failToRead(const std::string& name, int code) {
  throw Error(fmt::format("cannot read {}: {}", name, std::generic_category().message(code)));
}

}  // namespace

Input::Input(std::string name, int descriptor, std::string text)
    : name_(std::move(name)), descriptor_(descriptor), text_(std::move(text)) {}

Input::Input(Input&& other) noexcept
    : Input(std::move(other.name_), std::exchange(other.descriptor_, kNoDescriptor),
            std::move(other.text_)) {}

Input::~Input() {
  if (descriptor_ > STDIN_FILENO) ::close(descriptor_);
}

Input Input::open(const std::string& path) {
  if (path == "-") return {"<stdin>", STDIN_FILENO, {}};
  std::error_code ignored;
  if (std::filesystem::is_directory(path, ignored)) failToRead(path, EISDIR);
  const int descriptor = ::open(path.c_str(), O_RDONLY | O_CLOEXEC);
  if (descriptor < 0) failToRead(path, errno);
  return {path, descriptor, {}};
}

Input Input::ofText(std::string name, std::string text) {
  return {std::move(name), kNoDescriptor, std::move(text)};
}

bool Input::readSome(std::string& out) {
  if (descriptor_ == kNoDescriptor) {
    out += text_;
    return !std::exchange(text_, {}).empty();
  }
  std::array<char, std::size_t{64} * 1024> block;
  while (true) {
    const ssize_t count = ::read(descriptor_, block.data(), block.size());
    if (count >= 0) {
      out.append(block.data(), static_cast<std::size_t>(count));
      return count > 0;
    }
    if (errno != EINTR) failToRead(name_, errno);
  }
}

bool Input::wouldWait() const {
  pollfd request{descriptor_, POLLIN, 0};
  return descriptor_ != kNoDescriptor && ::poll(&request, 1, 0) == 0;
}

std::string Input::readAll(std::size_t limit) {
  std::string bytes;
  while (readSome(bytes)) {
    if (bytes.size() > limit) {
      throw Error(fmt::format("{}: larger than the limit of {} MiB", name_, limit >> 20U));
    }
  }
  return bytes;
}

}  // namespace ninefold
