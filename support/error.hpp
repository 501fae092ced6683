#pragma once

#include <cstdint>
#include <stdexcept>
#include <string>

namespace ninefold {

// The request cannot be carried out, for a reason that the user can mend. The message says how.
class Error : public std::runtime_error {
 public:
  using std::runtime_error::runtime_error;
};

// An Error at a line of an input. Whoever knows the input's name adds it.
class LineError : public Error {
 public:
  LineError(std::int64_t line, const std::string& cause) : Error(cause), line_(line) {}
  std::int64_t line() const { return line_; }

 private:
  std::int64_t line_;
};

// The input is past a limit, so reading it stops there.
class LimitError : public LineError {
 public:
  using LineError::LineError;
};

}  // namespace ninefold
