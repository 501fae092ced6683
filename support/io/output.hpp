#pragma once

#include <exception>
#include <string>
#include <string_view>

namespace ninefold {

// The reader of a pipe has gone, as `head` does. Nothing is wrong, but there is no more to do.
class OutputClosed : public std::exception {};

// Standard output, or a file that takes its name only when it is whole. Until commit() the bytes
// go to a draft beside it, and any earlier file stays as it was. The drafts of killed runs in that
// folder are removed.
class Output {
 public:
  // "-" is standard output. Throws Error if the file cannot be made.
  explicit Output(const std::string& path);
  Output(const Output&) = delete;
  Output(Output&&) = delete;
  Output& operator=(const Output&) = delete;
  Output& operator=(Output&&) = delete;
  ~Output();

  void write(std::string_view bytes);
  void commit();

  // Where the bytes are until commit().
  const std::string& draft() const { return draft_; }

  bool isTerminal() const;
  // Whether bytes go straight out, with no file to replace.
  bool isStream() const { return target_.empty(); }

  // Removes the drafts of all outputs. Safe in a signal handler.
  static void discardDrafts() noexcept;

 private:
  [[noreturn]] void fail(int code) const;
  void openDraft();

  std::string name_;
  std::string target_;
  std::string draft_;
  int descriptor_ = -1;
};

// Whether writing to the first path would replace the second file, or take its name. "-" is no
// file.
bool isSameFile(const std::string& output, const std::string& file);

void writeFile(const std::string& path, std::string_view bytes);

}  // namespace ninefold
