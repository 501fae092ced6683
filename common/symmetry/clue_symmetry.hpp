#pragma once

#include <array>
#include <cstdint>
#include <string_view>
#include <vector>

#include "common/puzzle.hpp"

namespace ninefold {

// How the pattern of clues repeats, strongest first.
enum class Symmetry : std::uint8_t {
  kDihedral,
  kRotate90,
  kRotate180,
  kMirror,
  kFlip,
  kDiagonal,
  kNone
};

inline constexpr std::array<std::string_view, 7> kSymmetryNames{
    "dihedral", "rotate90", "rotate180", "mirror", "flip", "diagonal", "none"};

constexpr std::string_view nameOf(Symmetry symmetry) { return kSymmetryNames[indexOf(symmetry)]; }

// Whether it moves each of the layout's grids onto a grid. Only then may it be applied to cells.
bool admits(const Layout& layout, Symmetry symmetry);

// Where the symmetry's one or two basic moves take a cell. Repeating them gives the cell's orbit.
std::array<Cell, 2> imagesOf(const Layout& layout, Symmetry symmetry, Cell cell);

using Orbit = std::vector<Cell>;

std::vector<Orbit> orbitsOf(const Layout& layout, Symmetry symmetry);

// These go by a puzzle's pattern of clues and constraints.
bool hasSymmetry(const Puzzle& puzzle, Symmetry symmetry);
// The strongest.
Symmetry symmetryOf(const Puzzle& puzzle);

// A list of cells and its images, without those that only reorder another's cells.
std::vector<std::vector<Cell>> orbitOfPath(const Layout& layout, Symmetry symmetry,
                                           std::vector<Cell> path);

}  // namespace ninefold
