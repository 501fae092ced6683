// Steps, drawn and told.
#pragma once

#include "formats/record.hpp"
#include "publish/print/flow.hpp"

namespace ninefold::print {

// A figure for each step, or for each run of up to `mostTogether` singles.
std::vector<Figure> figuresOf(const Puzzle& puzzle, const Explanation& explanation,
                              std::size_t mostTogether, const Look& look);

// What a technique is. The rule of 45 has another total in a smaller grid.
std::string descriptionFor(Technique technique, const Layout& layout, const Look& look);

// How to read figures.
std::string keyToFigures(const Look& look, bool hasMarks = false, bool hasArrows = false);

// Each record must have an explanation, and starts a new page.
Volume layOutExplanations(std::span<const Record> records, const PageStyle& style,
                          const Look& look);

}  // namespace ninefold::print
