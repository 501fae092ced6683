#include "formats/text/overlap_rows.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "support/text.hpp"

namespace ninefold {
namespace {

using Lines = std::span<const TextLine>;

std::size_t widthOf(const Footprint& shape) { return static_cast<std::size_t>(shape.width()); }
std::size_t heightOf(const Footprint& shape) { return static_cast<std::size_t>(shape.height()); }

std::string nounFor(const Footprint& shape) {
  const std::string_view name = nameOfOverlap(shape.size(), shape.grids());
  return std::string(name.empty() ? "puzzle" : name);
}

// Adds a row's cells. Returns what is wrong with it, or nothing.
std::string takeRow(const TextLine& line, std::size_t row, const Footprint& shape, bool marksHoles,
                    std::string& cells) {
  std::string symbols = line.cells;
  if (line.isSheetRow && marksHoles &&
      symbols.find_first_not_of('_', widthOf(shape)) == std::string::npos)
    symbols.resize(widthOf(shape), '_');
  std::vector<bool> isCell;
  for (int column = 0; column < shape.width(); ++column)
    isCell.push_back(shape.cellAt({static_cast<int>(row), column}).has_value());
  if (!marksHoles) std::erase(isCell, false);

  if (std::string fault = Notation().faultOf(symbols, isCell.size()); !fault.empty()) return fault;
  for (std::size_t at = 0; at < symbols.size(); ++at) {
    if (isCell[at]) {
      cells += symbols[at];
    } else if (digitOf(symbols[at]) != kBlank) {
      return fmt::format("column {} is between the grids, but holds {}", at + 1, symbols[at]);
    }
  }
  return "";
}

// One puzzle's rows, or as many of them as there are, taken as those of a shape.
struct Fitting {
  std::string cells;
  std::size_t misfits = 0;
  Entry firstFault;

  Fitting(Lines lines, const Footprint& shape) {
    lines = lines.first(std::min(lines.size(), heightOf(shape)));
    const auto isFullWidth = [&](const TextLine& line) {
      return line.isSheetRow || line.cells.size() == widthOf(shape);
    };
    const bool marksHoles = 4 * std::ranges::count_if(lines, isFullWidth) > 3 * std::ssize(lines);
    for (std::size_t row = 0; row < lines.size(); ++row) {
      const std::string fault = takeRow(lines[row], row, shape, marksHoles, cells);
      if (!fault.empty() && misfits++ == 0)
        firstFault = Entry::invalid(
            lines[row].number, fmt::format("row {} of the {}: {}", row + 1, nounFor(shape), fault));
    }
  }
};

// Only a row across several grids is so long. A sheet's row may end with a separator.
bool spansGrids(const TextLine& line, const Footprint& shape) {
  const std::size_t length =
      line.cells.size() -
      (line.isSheetRow && line.cells.size() > widthOf(shape) && line.cells.ends_with('_') ? 1 : 0);
  return length == widthOf(shape) && fitsSize(line.cells, kLargestRuleSize);
}

// A butterfly's rows are those of a 12x12, and are told from them once they are read.
std::vector<const Footprint*> shapesInRows(const Notation& notation) {
  std::vector<const Footprint*> shapes = notation.overlaps();
  if (shapes.size() > 1)
    std::erase_if(shapes, [](const Footprint* shape) {
      return shape->cellCount() == shape->width() * shape->height();
    });
  return shapes;
}

}  // namespace

std::vector<const Footprint*> overlapsSuggestedBy(Lines rows, const Notation& notation) {
  constexpr std::size_t kMostRows = 100;
  const std::size_t size = std::min<std::size_t>(notation.size(), kLargestRuleSize);
  const bool isGiven = notation.overlaps().size() == 1;
  if (!isGiven && std::ranges::none_of(
                      rows, [&](const TextLine& line) { return line.cells.size() > size + 4; }))
    return {};
  std::vector<TextLine> lines;
  for (const TextLine& line : rows) {
    if (!line.isRule() && lines.size() < kMostRows) lines.push_back(line);
  }
  std::vector<const Footprint*> best;
  std::size_t fewest = kMostRows;
  for (const Footprint* shape : shapesInRows(notation)) {
    const auto spanning = std::ranges::count_if(
        lines, [&](const TextLine& line) { return spansGrids(line, *shape); });
    const std::size_t misfits = Fitting(lines, *shape).misfits;
    const bool isSamurai = shape->grids() == samuraiFootprint().grids();
    const bool isSuggested = isGiven ||
                             (spanning >= 2 && (isSamurai || 5 * misfits <= lines.size())) ||
                             (misfits == 0 && lines.size() >= size);
    if (!isSuggested || misfits > fewest) continue;
    if (misfits < std::exchange(fewest, misfits)) best.clear();
    best.push_back(shape);
  }
  return best;
}

bool isWholeRowOfOverlap(const TextLine& line, std::size_t row, const Notation& notation) {
  const bool isGiven = notation.overlaps().size() == 1;
  if (!isGiven && line.cells.size() <= notation.size() + 4) return false;
  return std::ranges::any_of(shapesInRows(notation), [&](const Footprint* shape) {
    const bool marksHoles = spansGrids(line, *shape);
    std::string cells;
    return (marksHoles || (isGiven && fitsSize(line.cells, kLargestRuleSize))) &&
           takeRow(line, row % heightOf(*shape), *shape, marksHoles, cells).empty();
  });
}

Entries readOverlaps(Lines rows, const Notation& notation) {
  std::vector<const Footprint*> shapes = overlapsSuggestedBy(rows, notation);
  const auto dividesRows = [&](const Footprint* shape) {
    return rows.size() % heightOf(*shape) == 0;
  };
  const auto whole = std::ranges::find_if(shapes, dividesRows);
  if (whole == shapes.end()) {
    return {Entry::invalid(rows.front().number,
                           fmt::format("{} from here to line {}, expected {} for each {}",
                                       counted(std::ssize(rows), "row"), rows.back().number,
                                       heightOf(*shapes.front()), nounFor(*shapes.front())))};
  }
  const std::size_t height = heightOf(**whole);
  std::erase_if(shapes, [&](const Footprint* shape) { return heightOf(*shape) != height; });

  Entries entries;
  for (; !rows.empty(); rows = rows.subspan(height)) {
    std::vector<Notation::Reading> readings;
    for (const Footprint* shape : shapes) {
      if (Fitting fitting(rows, *shape); fitting.misfits == 0)
        readings.push_back({shape, std::move(fitting.cells)});
    }
    entries.push_back(readings.empty() ? Fitting(rows, *shapes.front()).firstFault
                                       : notation.parseLikeliest(readings, rows.front().number));
  }
  return entries;
}

}  // namespace ninefold
