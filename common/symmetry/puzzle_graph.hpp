#pragma once

#include <vector>

#include "common/symmetry/canonical.hpp"

namespace ninefold {

using Vertices = std::vector<int>;

// A puzzle as a coloured graph, in which each cell is joined to its clue and to its houses. The
// vertices are the cells, then the digits, then the houses by kind. Two puzzles are disguises of
// each other exactly when their graphs are isomorphic.
//
// Primitives come last, coloured by what they say. Digits that are added or compared cannot be
// renumbered, so then the clues are among those too.
class PuzzleGraph {
 public:
  explicit PuzzleGraph(const Puzzle& puzzle);

  // nauty's canonical labelling. It reorders vertices only within each colour.
  Vertices canonicalOrder() const;

  PuzzleGraph inOrder(const Vertices& order) const;
  // Primitives go too.
  PuzzleGraph withoutClues() const;

  // A hash that is equal for isomorphic graphs. Other graphs almost never collide.
  Fingerprint fingerprint() const;
  // A weaker hash, which collides more often but does not depend on nauty.
  std::uint64_t signature() const;

  friend bool operator==(const PuzzleGraph&, const PuzzleGraph&) = default;

 private:
  struct Edge {
    int cell;  // or a digit or a primitive, if the other end is a primitive
    int other;
    friend auto operator<=>(const Edge&, const Edge&) = default;
  };

  std::size_t vertexCount() const { return static_cast<std::size_t>(colourEnds_.back()); }

  void addPrimitives(const Puzzle& puzzle);

  static constexpr std::size_t kUsualColours = 7;

  std::vector<int> colourEnds_;
  std::uint64_t hashOfLabels_ = 0;
  std::vector<Edge> edges_;
};

}  // namespace ninefold
