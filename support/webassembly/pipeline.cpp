// A page has threads only if its server sends special headers, so the engine does without.
#include "support/pipeline.hpp"

namespace ninefold {

void runInOrder(int /*threads*/, const TaskSource& source) {
  while (const Task task = source(1)) task()();
}

void forEachIndex(int /*threads*/, std::size_t count,
                  const std::function<void(std::size_t)>& work) {
  for (std::size_t at = 0; at < count; ++at) work(at);
}

}  // namespace ninefold
