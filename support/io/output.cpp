#include "support/io/output.hpp"

#include <array>
#include <atomic>
#include <cerrno>
#include <csignal>
#include <filesystem>
#include <mutex>
#include <set>
#include <system_error>
#include <utility>

#include <fcntl.h>
#include <fmt/format.h>
#include <sys/file.h>
#include <sys/stat.h>
#include <unistd.h>

#include "support/error.hpp"
#include "support/text.hpp"

namespace ninefold {
namespace {

namespace fs = std::filesystem;

// A signal handler may not lock or allocate, so open drafts are listed in fixed atomic slots.
std::array<std::atomic<const char*>, 64> openDrafts;  // NOLINT(*-avoid-non-const-global-variables)

void replaceSlot(const char* from, const char* to) {
  for (auto& slot : openDrafts) {
    const char* expected = from;
    if (slot.compare_exchange_strong(expected, to)) return;
  }
}

// Such as /dev/null or a named pipe, which must be written to and never replaced.
bool isSpecialFile(const std::string& path) {
  std::error_code ignored;
  const fs::file_status status = fs::status(path, ignored);
  return path.starts_with("/dev/fd/") || path.starts_with("/dev/std") ||
         (fs::exists(status) && !fs::is_regular_file(status));
}

// A draft is named by this, its writer's process number and a count.
constexpr std::string_view kDraftPrefix = ".ninefold-";

// A writer on another machine or in a container is known by its lock, and one that could take no
// lock by its number.
void removeIfAbandoned(const fs::path& file) {
  const std::string name = file.filename();
  if (!name.starts_with(kDraftPrefix)) return;
  const auto numbers = split(std::string_view(name).substr(kDraftPrefix.size()), '-');
  if (numbers.size() != 2 || !parseNumber<unsigned>(numbers[1])) return;
  const auto writer = parseNumber<pid_t>(numbers[0]);
  if (!writer || (writer != ::getpid() && (::kill(*writer, 0) == 0 || errno != ESRCH))) return;
  const int descriptor = ::open(file.c_str(), O_WRONLY | O_NOFOLLOW | O_NONBLOCK | O_CLOEXEC);
  if (descriptor < 0) return;
  if (::flock(descriptor, LOCK_EX | LOCK_NB) == 0) ::unlink(file.c_str());
  ::close(descriptor);
}

// A killed run cannot remove its drafts. Each folder is swept once, before this run has any there.
void removeAbandonedDrafts(const fs::path& folder) {
  static std::mutex mutex;
  static std::set<fs::path> swept;
  const std::lock_guard lock(mutex);
  if (!swept.insert(folder).second) return;
  std::error_code error;
  for (fs::directory_iterator entry(folder, error); entry != fs::directory_iterator();
       entry.increment(error))
    removeIfAbandoned(entry->path());
}

}  // namespace

Output::Output(const std::string& path) : name_(path == "-" ? "standard output" : path) {
  if (path == "-") {
    descriptor_ = STDOUT_FILENO;
  } else if (isSpecialFile(path)) {
    descriptor_ = ::open(path.c_str(), O_WRONLY | O_APPEND | O_CLOEXEC);
    if (descriptor_ < 0) fail(errno);
  } else {
    openDraft();
  }
}

void Output::openDraft() {
  std::error_code error;
  target_ = fs::weakly_canonical(name_, error).string();  // a link keeps pointing at its file
  if (error) fail(error.value());
  struct stat earlier{};
  const bool replaces = ::stat(target_.c_str(), &earlier) == 0;
  if (replaces && ::access(target_.c_str(), W_OK) != 0) fail(errno);

  removeAbandonedDrafts(fs::weakly_canonical(fs::absolute(target_, error), error).parent_path());
  static std::atomic<unsigned> drafts = 0;
  while (descriptor_ < 0) {
    draft_ = fs::path(target_).replace_filename(
        fmt::format("{}{}-{}", kDraftPrefix, getpid(), ++drafts));
    replaceSlot(nullptr, draft_.c_str());
    descriptor_ = ::open(draft_.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0666);
    if (descriptor_ >= 0) break;
    replaceSlot(draft_.c_str(), nullptr);
    if (errno != EEXIST) fail(errno);
  }
  ::flock(descriptor_, LOCK_EX | LOCK_NB);
  if (replaces) ::fchmod(descriptor_, earlier.st_mode & 0777U);
}

Output::~Output() {
  if (descriptor_ > STDERR_FILENO) ::close(descriptor_);
  if (!draft_.empty()) {
    ::unlink(draft_.c_str());
    replaceSlot(draft_.c_str(), nullptr);
  }
}

void Output::write(std::string_view bytes) {
  while (!bytes.empty()) {
    const ssize_t count = ::write(descriptor_, bytes.data(), bytes.size());
    if (count >= 0) {
      bytes.remove_prefix(static_cast<std::size_t>(count));
    } else if (errno == EPIPE) {
      throw OutputClosed();
    } else if (errno != EINTR) {
      fail(errno);
    }
  }
}

void Output::commit() {
  if (draft_.empty()) return;
  if (::fsync(descriptor_) != 0 && errno != EINVAL) fail(errno);
  if (::close(std::exchange(descriptor_, -1)) != 0) fail(errno);
  if (::rename(draft_.c_str(), target_.c_str()) != 0) fail(errno);
  replaceSlot(draft_.c_str(), nullptr);
  draft_.clear();
}

bool Output::isTerminal() const { return ::isatty(descriptor_) != 0; }

void Output::discardDrafts() noexcept {
  for (auto& slot : openDrafts) {
    if (const char* draft = slot.load()) ::unlink(draft);
  }
}

void Output::fail(int code) const {
  throw Error(fmt::format("cannot write {}: {}", name_, std::generic_category().message(code)));
}

bool isSameFile(const std::string& output, const std::string& file) {
  std::error_code ignored;
  const auto resolved = [&](const std::string& name) {
    return fs::weakly_canonical(fs::absolute(name, ignored), ignored);
  };
  if (output == "-" || file == "-" || isSpecialFile(output)) return false;
  return fs::equivalent(output, file, ignored) || resolved(output) == resolved(file);
}

void writeFile(const std::string& path, std::string_view bytes) {
  Output output(path);
  output.write(bytes);
  output.commit();
}

}  // namespace ninefold
