// The drawing of steps, for print.
#pragma once

#include "formats/drawing/grid_drawing.hpp"
#include "grader/explain/pencil_grid.hpp"

namespace ninefold::print {

// A moment of a solve. The puzzle and the steps must outlive it.
struct Scene {
  const Puzzle& puzzle;
  PencilGrid position;
  std::span<const Step> steps{};  // about to be taken; several only if they are singles
  bool showsMarks = false;
};

// The rows and columns are numbered just outside the grid.
Drawing drawingOf(const Scene& scene, GridStyle style, double numberSize);

}  // namespace ninefold::print
