#include "tests/helpers/layouts.hpp"

#include <numeric>

#include "common/layouts/regions.hpp"
#include "grader/config/config_file.hpp"

namespace ninefold::test {

std::vector<std::string> smallLayouts() {
  return {"4x4",
          "6x6",
          "8x8",
          "6x6+diagonal",
          "6x6+disjoint",
          "9x9+diagonal",
          "9x9+windoku",
          "9x9+disjoint",
          "9x9+diagonal+windoku",
          "9x9+diagonal+windoku+disjoint",
          "5x5+latin",
          "7x7+latin+diagonal",
          "4x4+jigsaw",
          "7x7+jigsaw",
          "9x9+jigsaw",
          "8x8+jigsaw+diagonal",
          "samples/orthogonal.json",
          "tests/fixtures/layout-v1.json"};
}

std::vector<std::string> largeLayouts() {
  return {"11x11+jigsaw",   "12x12", "12x12+diagonal+disjoint", "13x13+latin", "16x16",
          "16x16+diagonal", "25x25"};
}

std::vector<Made> madeOn(const std::string& layout, int count, Recipe recipe) {
  static const Config kConfig = loadConfig("default");
  recipe.layout =
      LayoutChoice::of(layout.ends_with(".json") ? NINEFOLD_SOURCE_DIR "/" + layout : layout);
  const Maker maker(recipe, kConfig);
  Misses misses;
  int steps = 0;
  const auto isHopeless = [&] { return ++steps > 100'000; };
  std::vector<Made> batch;
  while (std::ssize(batch) < count)
    batch.push_back(maker.make(Random(100, batch.size()), isHopeless, misses).value());
  return batch;
}

oracle::Houses oracleHousesOf(const Layout& layout) {
  if (layout.kind().fixesRegions()) return oracle::housesNamed(layout.name());
  oracle::Houses houses = oracle::housesNamed(std::to_string(layout.size()) + "+latin");
  for (const Region& region : regionsOf(layout)) {
    houses.emplace_back();
    for (const Cell cell : region) houses.back().push_back(indexOf(cell));
  }
  return houses;
}

Puzzle turned(const Puzzle& puzzle, Random& random) {
  const Layout& layout = *puzzle.layout;
  const int last = layout.width() - 1;
  const int turn = random.below(8);
  // Oblong boxes would stand on end, which is another layout.
  const bool transposes =
      turn >= 4 && (!layout.has(HouseKind::kBox) || layout.size() == 9 || layout.size() >= 16);
  const auto imageOf = [&](Cell cell) {
    const int down = turn % 2 == 0 ? layout.rowOf(cell) : last - layout.rowOf(cell);
    const int across = turn % 4 < 2 ? layout.columnOf(cell) : last - layout.columnOf(cell);
    return transposes ? layout.cellAt(across, down) : layout.cellAt(down, across);
  };
  Regions regions = regionsOf(layout);
  for (Region& region : regions) std::ranges::transform(region, region.begin(), imageOf);

  std::vector<int> names(static_cast<std::size_t>(layout.size()));
  std::iota(names.begin(), names.end(), 1);
  random.shuffle(names);
  Puzzle image{
      Grid(layout.cellCount()),
      {},
      layout.hasSeveralGrids() ? puzzle.layout : layoutWithRegions(layout.size(), regions)};
  for (const Cell cell : layout.cells()) {
    if (puzzle.clues[cell] != kBlank)
      image.clues[imageOf(cell)] = static_cast<Digit>(names[indexOf(puzzle.clues[cell]) - 1]);
  }
  return image;
}

}  // namespace ninefold::test
