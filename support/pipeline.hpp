#pragma once

#include <cstddef>
#include <functional>

namespace ninefold {

using Delivery = std::function<void()>;
using Task = std::function<Delivery()>;

// Given how many items a task should hold, makes the next task, or an empty one at the end.
using TaskSource = std::function<Task(std::size_t items)>;

// Runs tasks in parallel, and their deliveries one at a time in the order of the source. Only a
// few tasks exist at once, and their size follows how long they take. If anything throws, the
// tasks before it are still delivered, and none after it.
void runInOrder(int threads, const TaskSource& source);

// The same, but no thread starts unless there is a second task, as starting threads takes longer
// than most puzzles do.
void runFirstAloneThenInOrder(int threads, const TaskSource& source);

// Runs `work` on each index from 0 to count - 1, in parallel.
void forEachIndex(int threads, std::size_t count, const std::function<void(std::size_t)>& work);

int availableCores();

}  // namespace ninefold
