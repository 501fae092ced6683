#include "common/layouts/shapes.hpp"

namespace ninefold {
namespace {

constexpr int kInNoHouse = -1;

// `houseAt` gives the number, from 0, of the house at a row and column.
template <class HouseAt>
std::vector<HouseShape> gatherHouses(HouseKind kind, int size, int count, HouseAt houseAt) {
  std::vector<HouseShape> houses;
  for (int number = 1; number <= count; ++number) {
    houses.push_back({kind, number, {}});
    houses.back().cells.reserve(static_cast<std::size_t>(size));
  }
  for (int cell = 0; cell < size * size; ++cell) {
    if (const int house = houseAt(cell / size, cell % size); house != kInNoHouse)
      houses[static_cast<std::size_t>(house)].cells.push_back(static_cast<Cell>(cell));
  }
  return houses;
}

// At odd sizes the diagonals share the centre cell, so gatherHouses() cannot build them.
std::vector<HouseShape> diagonalsOf(int size) {
  std::vector<HouseShape> both{{HouseKind::kDiagonal, 1, {}}, {HouseKind::kDiagonal, 2, {}}};
  for (int row = 0; row < size; ++row) {
    both[0].cells.push_back(static_cast<Cell>(row * size + row));
    both[1].cells.push_back(static_cast<Cell>(row * size + size - 1 - row));
  }
  return both;
}

}  // namespace

std::optional<BoxSize> boxSizeOf(int size) {
  for (const BoxSize box : {BoxSize{2, 2}, {2, 3}, {2, 4}, {3, 3}, {3, 4}, {4, 4}, {5, 5}}) {
    if (box.height * box.width == size) return box;
  }
  return std::nullopt;
}

BoxSize squarestBoxOf(int size) {
  int height = 1;
  for (int taller = 2; taller * taller <= size; ++taller) {
    if (size % taller == 0) height = taller;
  }
  return {height, size / height};
}

std::vector<HouseShape> boxesOf(BoxSize box) {
  const int size = box.height * box.width;
  return gatherHouses(HouseKind::kBox, size, size, [&](int row, int column) {
    return row / box.height * box.height + column / box.width;
  });
}

std::vector<HouseShape> housesOfKind(HouseKind kind, int size) {
  using enum HouseKind;
  if (kind == kRow) return gatherHouses(kind, size, size, [](int row, int) { return row; });
  if (kind == kColumn)
    return gatherHouses(kind, size, size, [](int, int column) { return column; });
  if (kind == kDiagonal) return diagonalsOf(size);
  if (kind == kWindow && size == 9) {
    return gatherHouses(kind, size, 4, [](int row, int column) {
      return row % 4 == 0 || column % 4 == 0 ? kInNoHouse : row / 4 * 2 + column / 4;
    });
  }
  const std::optional<BoxSize> box = boxSizeOf(size);
  if (box && kind == kBox) return boxesOf(*box);
  if (!box || kind != kColour) return {};
  return gatherHouses(kind, size, size, [&](int row, int column) {
    return row % box->height * box->width + column % box->width;
  });
}

std::vector<std::vector<Cell>> connectedPartsOf(std::vector<Cell> cells,
                                                const Footprint& footprint) {
  std::vector<std::vector<Cell>> parts;
  while (!cells.empty()) {
    std::vector<Cell>& part = parts.emplace_back(1, cells.front());
    cells.erase(cells.begin());
    for (std::size_t next = 0; next < part.size(); ++next) {
      const Place from = footprint.placeOf(part[next]);
      const auto beside = std::ranges::stable_partition(cells, [&](Cell cell) {
        const Place to = footprint.placeOf(cell);
        return std::abs(from.row - to.row) + std::abs(from.column - to.column) != 1;
      });
      part.insert(part.end(), beside.begin(), beside.end());
      cells.erase(beside.begin(), beside.end());
    }
  }
  return parts;
}

bool isConnected(std::span<const Cell> cells, int size) {
  using Columns = std::uint32_t;
  std::array<Columns, kMaxSize<WideCells>> unreached{};
  for (const Cell cell : cells) {
    unreached[indexOf(cell) / static_cast<std::size_t>(size)] |= 1U
                                                                 << static_cast<int>(cell) % size;
  }
  const auto flood = [&](const auto& self, int row, int column) -> std::size_t {
    if (row < 0 || row >= size || column < 0) return 0;
    Columns& columns = unreached[static_cast<std::size_t>(row)];
    if ((columns & 1U << column) == 0) return 0;
    columns &= ~(1U << column);
    return 1 + self(self, row - 1, column) + self(self, row + 1, column) +
           self(self, row, column - 1) + self(self, row, column + 1);
  };
  const int start = static_cast<int>(cells.front());
  return flood(flood, start / size, start % size) == cells.size();
}

}  // namespace ninefold
