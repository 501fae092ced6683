#pragma once

#include <vector>

#include "grader/sentence.hpp"
#include "grader/technique.hpp"

namespace ninefold {

// An inference between two ends, each a digit in one cell or in a group of cells.
struct Link {
  std::vector<Candidate> from;
  std::vector<Candidate> to;
  bool isStrong = false;  // strong: one end is true. Weak: they are not both true.
};

// One instance of a technique, described for a person.
struct Step {
  Technique technique{};
  std::vector<Sentence> reason{};
  std::vector<Candidate> placements{};
  std::vector<Candidate> eliminations{};

  // What to show: the pattern, the part of it to set apart (such as a fin), its houses and links.
  std::vector<Candidate> pattern{};
  std::vector<Candidate> accents{};
  std::vector<House> houses{};
  std::vector<Link> links{};
  std::vector<Cell> summedCells{};  // of the constraints whose digits it reads, filled or not

  // Candidates that must be gone for the reasoning to hold.
  std::vector<Candidate> premises{};

  // The cells that it rests on, in ascending order.
  std::vector<Cell> cells() const {
    AnyCells all(summedCells);
    for (const auto* shown : {&pattern, &accents, pattern.empty() ? &placements : &pattern}) {
      for (const Candidate candidate : *shown) all.insert(candidate.cell);
    }
    std::vector<Cell> ordered;
    for (const Cell cell : all) ordered.push_back(cell);
    return ordered;
  }

  // Drops the conclusions that other steps have drawn since it was found. False if none is left.
  template <class IsOpen>
  bool keepConclusionsThat(IsOpen isOpen) {
    for (auto* conclusions : {&placements, &eliminations})
      std::erase_if(*conclusions, [&](Candidate candidate) { return !isOpen(candidate); });
    return !placements.empty() || !eliminations.empty();
  }
};

}  // namespace ninefold
