// Work without the GIL that is safe on a daemon thread while Python exits.
#pragma once

#include <atomic>
#include <chrono>
#include <exception>
#include <optional>
#include <shared_mutex>
#include <thread>

#include <pybind11/pybind11.h>

namespace ninefold::python {

// The library's statics are destroyed at exit, so work that is under way is first asked to stop.
class Shutdown {
 public:
  // Shutdown waits for these.
  [[nodiscard]] static auto delay() { return std::shared_lock(working()); }
  static bool hasBegun() { return begun(); }

  // The wait is bounded, since a read from a pipe may never return.
  static void begin() {
    begun() = true;
    [[maybe_unused]] const bool isIdle = working().try_lock_for(std::chrono::seconds(5));
  }

 private:
  static std::shared_timed_mutex& working() {
    static std::shared_timed_mutex mutex;
    return mutex;
  }
  static std::atomic<bool>& begun() {
    static std::atomic<bool> flag = false;
    return flag;
  }
};

// At exit, Python before 3.14 ends a thread that asks for the GIL by unwinding its stack. That
// would free Python objects with no GIL, so the thread sleeps instead, as it does in later
// versions.
inline void retakeGil(PyThreadState* state) {
  try {
    PyEval_RestoreThread(state);
  } catch (...) {
    for (;;) std::this_thread::sleep_for(std::chrono::hours(1));
  }
}

// pybind11's guard retakes the GIL in a destructor, where that unwinding would abort the process.
template <class Work>
auto withoutGil(const Work& work) {
  std::optional<decltype(work())> result;
  std::exception_ptr failure;
  PyThreadState* const state = PyEval_SaveThread();
  try {
    result.emplace(work());
  } catch (...) {
    failure = std::current_exception();
  }
  retakeGil(state);
  if (!result) std::rethrow_exception(failure);
  return std::move(*result);
}

// The same, for a call to the library.
template <class Work>
auto callUnlocked(const Work& work) {
  return withoutGil([&] {
    const auto delay = Shutdown::delay();
    return work();
  });
}

}  // namespace ninefold::python
