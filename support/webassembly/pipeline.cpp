// A page has threads only if its server sends special headers, so the engine does without.
#include "support/pipeline.hpp"

namespace ninefold {

void runInOrder(int /*threads*/, const TaskSource& source) {
  while (const Task task = source(1)) task()();
}

void runFirstAloneThenInOrder(int threads, const TaskSource& source) {
  runInOrder(threads, source);
}

void forEachIndex(int /*threads*/, std::size_t count,
                  const std::function<void(std::size_t)>& work) {
  for (std::size_t index = 0; index < count; ++index) work(index);
}

int availableCores() { return 1; }

}  // namespace ninefold
