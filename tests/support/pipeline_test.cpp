#include "support/pipeline.hpp"

#include <memory>
#include <numeric>
#include <stdexcept>
#include <vector>

#include "tests/helpers/catch.hpp"

namespace ninefold::test {
namespace {

enum class Stage : std::uint8_t { kSource, kTask, kDelivery };

TEST_CASE("A failure at any stage ends a pipeline in order, and frees its tasks", "[support]") {
  constexpr int kFailingTask = 40;
  const int threads = GENERATE(1, 4);
  const auto run = GENERATE(&runInOrder, &runFirstAloneThenInOrder);
  const Stage failingStage = GENERATE(Stage::kSource, Stage::kTask, Stage::kDelivery);
  const auto pass = [&](Stage stage, int task) {
    if (stage == failingStage && task == kFailingTask) throw std::runtime_error("failed");
  };

  const auto delivered = std::make_shared<std::vector<int>>();
  int next = 0;
  const TaskSource endless = [&](std::size_t) -> Task {
    pass(Stage::kSource, next);
    return [&pass, delivered, task = next++]() -> Delivery {
      pass(Stage::kTask, task);
      return [&pass, delivered, task] {
        pass(Stage::kDelivery, task);
        delivered->push_back(task);
      };
    };
  };
  CHECK_THROWS_WITH(run(threads, endless), "failed");

  std::vector<int> earlier(kFailingTask);
  std::iota(earlier.begin(), earlier.end(), 0);
  CHECK(*delivered == earlier);
  CHECK(delivered.use_count() == 1);
}

}  // namespace
}  // namespace ninefold::test
