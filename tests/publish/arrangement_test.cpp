#include "publish/print/arrangement.hpp"

#include "support/random.hpp"
#include "tests/helpers/catch.hpp"

namespace ninefold::test {
namespace {

using print::Block;
using print::Box;

bool areApart(const Box& one, const Box& other, double gap) {
  const auto isBefore = [&](const Box& first, const Box& second) {
    return first.corner.x + first.size.width + gap <= second.corner.x + 1e-6 ||
           first.corner.y + first.size.height + gap <= second.corner.y + 1e-6;
  };
  return isBefore(one, other) || isBefore(other, one);
}

TEST_CASE("Blocks stay apart and inside their area, and fill most of it", "[publish]") {
  Random random(1);
  double allFilled = 0;
  constexpr int kTrials = 30;
  for (int trial = 0; trial < kTrials; ++trial) {
    std::vector<Block> blocks;
    const int majors = 2 + random.below(3);
    const int count = majors + random.below(4);
    for (int at = 0; at < count; ++at) {
      const double words = 15 + random.below(30);
      blocks.push_back({(at < majors ? 150.0 : 70.0) + 50 * random.below(3),
                        [=](double width) { return width + words; }, at >= majors});
    }
    const Box area{{10, 20}, {700.0 + random.below(500), 700.0 + random.below(500)}};
    const auto [boxes, scale] = print::arrange(blocks, area, 12);
    CAPTURE(trial);
    REQUIRE(scale >= 1);
    double filled = 0;
    for (std::size_t at = 0; at < boxes.size(); ++at) {
      const auto [corner, size] = boxes[at];
      REQUIRE(size.width >= scale * blocks[at].leastWidth - 1e-6);
      REQUIRE(std::min({corner.x - 10, corner.y - 20, 10 + area.size.width - corner.x - size.width,
                        20 + area.size.height - corner.y - size.height}) > -1e-6);
      for (std::size_t other = 0; other < at; ++other)
        REQUIRE(areApart(boxes[at], boxes[other], 12));
      filled += size.width * size.height / area.size.width / area.size.height;
    }
    CHECK(filled > 0.45);
    allFilled += filled;
  }
  CHECK(allFilled / kTrials > 0.7);
}

}  // namespace
}  // namespace ninefold::test
