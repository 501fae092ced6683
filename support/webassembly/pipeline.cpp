// A page has threads only if its server sends special headers, so the engine does without.
#include "support/pipeline.hpp"

namespace ninefold {

void runInOrder(int /*threads*/, const TaskSource& source) {
  while (const Task task = source(1)) task()();
}

}  // namespace ninefold
