#include "support/pipeline.hpp"

#include <algorithm>
#include <atomic>
#include <chrono>
#include <exception>
#include <utility>

#include <oneapi/tbb/global_control.h>
#include <oneapi/tbb/parallel_for.h>
#include <oneapi/tbb/parallel_pipeline.h>
#include <oneapi/tbb/task_arena.h>
#include <sched.h>

namespace ninefold {
namespace {

// Large enough that handing a task over costs nothing, and small enough to keep all threads busy.
class TaskSizer {
 public:
  std::size_t items() const { return items_; }

  Delivery run(const Task& task) {
    using namespace std::chrono_literals;
    const auto start = std::chrono::steady_clock::now();
    Delivery delivery = task();
    const auto took = std::chrono::steady_clock::now() - start;
    if (took < 2ms) items_ = std::min<std::size_t>(items_ * 2, 512);
    if (took > 20ms) items_ = std::max<std::size_t>(items_ / 4, 1);
    return delivery;
  }

 private:
  std::atomic<std::size_t> items_ = 1;
};

void withThreads(int threads, const std::function<void()>& work) {
  const tbb::global_control allowance(tbb::global_control::max_allowed_parallelism,
                                      static_cast<std::size_t>(threads));
  tbb::task_arena(threads).execute(work);
}

}  // namespace

// No exception may reach TBB, which would leak the tasks under way. A failure travels on as a
// delivery instead, so it also surfaces in order.
void runInOrder(int threads, const TaskSource& source) {
  TaskSizer sizer;
  std::exception_ptr sourceFailure;
  std::exception_ptr failure;
  std::atomic<bool> hasFailed = false;
  const auto take = [&](tbb::flow_control& flow) {
    Task task;
    try {
      if (!hasFailed) task = source(sizer.items());
    } catch (...) {
      sourceFailure = std::current_exception();
    }
    if (!task) flow.stop();
    return task;
  };
  const auto work = [&](const Task& task) -> Delivery {
    try {
      return hasFailed ? Delivery() : sizer.run(task);
    } catch (...) {
      return [thrown = std::current_exception()] { std::rethrow_exception(thrown); };
    }
  };
  const auto deliver = [&](const Delivery& delivery) {
    try {
      if (!hasFailed) delivery();
    } catch (...) {
      failure = std::current_exception();
      hasFailed = true;
    }
  };

  withThreads(threads, [&] {
    using tbb::filter_mode;
    tbb::parallel_pipeline(
        8 * static_cast<std::size_t>(threads),
        tbb::make_filter<void, Task>(filter_mode::serial_in_order, take) &
            tbb::make_filter<Task, Delivery>(filter_mode::parallel, work) &
            tbb::make_filter<Delivery, void>(filter_mode::serial_in_order, deliver));
  });
  if (failure) std::rethrow_exception(failure);
  if (sourceFailure) std::rethrow_exception(sourceFailure);
}

void runFirstAloneThenInOrder(int threads, const TaskSource& source) {
  const Task first = source(1);
  if (!first) return;
  const Delivery deliverFirst = first();
  deliverFirst();

  Task second = source(1);
  if (!second) return;
  runInOrder(threads,
             [&](std::size_t items) { return second ? std::exchange(second, {}) : source(items); });
}

void forEachIndex(int threads, std::size_t count, const std::function<void(std::size_t)>& work) {
  withThreads(threads, [&] { tbb::parallel_for(std::size_t{0}, count, work); });
}

// Asking TBB would start it, and a single puzzle has no use for it.
int availableCores() {
  cpu_set_t allowed{};
  return sched_getaffinity(0, sizeof allowed, &allowed) == 0 ? CPU_COUNT(&allowed) : 1;
}

}  // namespace ninefold
