#include "cli/inputs.hpp"

#include <algorithm>
#include <filesystem>

#include <unistd.h>

#include "cli/console.hpp"

namespace ninefold::cli {
namespace {

namespace fs = std::filesystem;

bool isTypedPuzzle(const std::string& operand, const ReadOptions& options) {
  std::error_code ignored;
  if (fs::exists(operand, ignored)) return false;
  const bool isPlainlyText =
      operand.find_first_of("\n{") != std::string::npos || operand.find("://") != std::string::npos;
  if (!isPlainlyText && (operand == "-" || operand.find('/') != std::string::npos)) return false;
  if (isPlainlyText) return true;
  // A name such as 2027-1.txt may look like a few cells.
  const Entry first =
      readAllEntries(Input::ofText("<argument>", operand), {options.layout, options.alphabet})
          .front();
  return first.puzzle || (first.error != kNoPuzzleFound &&
                          (operand.size() > 12 || operand.find(':') != std::string::npos));
}

// Opening a named pipe would wait for its writer, so that is left until its turn.
std::optional<std::uint64_t> checkedSizeOf(const std::string& operand) {
  std::error_code error;
  if (!fs::is_other(operand, error)) Input::open(operand);
  const std::uint64_t size = fs::file_size(operand == "-" ? "/dev/stdin" : operand, error);
  return error ? std::nullopt : std::optional(size);
}

}  // namespace

Inputs::Inputs(std::vector<std::string> operands, ReadOptions options)
    : operands_(std::move(operands)), options_(std::move(options)) {
  if (operands_.empty()) operands_.emplace_back("-");
  for (const std::string& operand : operands_) {
    areTyped_.push_back(isTypedPuzzle(operand, options_));
    const std::optional<std::uint64_t> size =
        areTyped_.back() ? operand.size() : checkedSizeOf(operand);
    totalBytes_ = size && totalBytes_ ? std::optional(*totalBytes_ + *size) : std::nullopt;
  }
  if (isBeingTyped()) logNote("type or paste puzzles, and end with Ctrl-D");
}

Metadata Inputs::firstFields() {
  peeked_ = read(1);
  return peeked_.empty() ? Metadata() : peeked_.front().fields;
}

Entries Inputs::read(std::size_t wanted) {
  if (!peeked_.empty()) return std::exchange(peeked_, {});
  Entries entries;
  entries.reserve(wanted);
  while (true) {
    if (reader_) reader_->read(wanted, entries);
    // A share of a batch may have no puzzles. That is no fault, unless no input has any.
    const bool mayBeEmpty = hasRead_ || opened_ < operands_.size();
    if (!entries.empty() && reader_->isEmpty() && mayBeEmpty) {
      logNote(entries.front().source.file + " is empty");
      entries.clear();
    }
    hasRead_ = hasRead_ || !entries.empty();
    if (!entries.empty() || opened_ == operands_.size()) return entries;
    finishedBytes_ = bytesConsumed();
    const std::string& operand = operands_[opened_++];
    reader_.emplace(
        areTyped_[opened_ - 1] ? Input::ofText("<argument>", operand) : Input::open(operand),
        options_);
  }
}

std::uint64_t Inputs::bytesConsumed() const {
  return finishedBytes_ + (reader_ ? reader_->bytesConsumed() : 0);
}

bool Inputs::isBeingTyped() const {
  return std::ranges::count(operands_, "-") > 0 && ::isatty(STDIN_FILENO) != 0;
}

}  // namespace ninefold::cli
