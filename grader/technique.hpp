#pragma once

#include <cstdint>
#include <string_view>
#include <vector>

#include "common/board.hpp"

namespace ninefold {

// An index into the table in techniques/catalogue.cpp. Only the techniques that other code refers
// to are named here. Their difficulty comes from the configuration, not from this order.
enum class Technique : std::uint8_t {
  kFullHouse,
  kHiddenSingleBox,
  kHiddenSingleLine,
  kNakedSingle,
  kGuess
};

using TechniqueSet = BitSet<Technique, std::uint64_t, 1>;

template <class Value>
using PerTechnique = Table<Technique, Value, TechniqueSet::kCapacity>;

template <class Value>
using PerSingle = Table<Technique, Value, indexOf(Technique::kGuess)>;

inline constexpr TechniqueSet kSingles{Technique::kFullHouse, Technique::kHiddenSingleBox,
                                       Technique::kHiddenSingleLine, Technique::kNakedSingle};

// The first four techniques are in the same order as the values of Single.
constexpr Single asSingle(Technique technique) { return static_cast<Single>(technique); }
static_assert(asSingle(Technique::kNakedSingle) == Single::kNaked);

using Ladder = std::vector<Technique>;

KeyRange<Technique> allTechniques();
std::string_view nameOf(Technique technique);  // "x_wing"

// Whether it takes for granted that the puzzle has one solution.
bool assumesUniqueness(Technique technique);

bool needsSums(Technique technique);

// Whether it is one of the techniques for rules that relate cells.
bool needsRelations(Technique technique);

// Whether it needs only a rule and the digits that are written, so that people use it as they scan.
bool isPlainUseOfRule(Technique technique);

// Whether it is a form of pointing or claiming.
bool isLockedCandidates(Technique technique);

// Throws Error, with the nearest valid name.
Technique techniqueNamed(std::string_view name);

}  // namespace ninefold
