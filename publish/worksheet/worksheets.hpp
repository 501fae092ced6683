// A class's worksheets as pages.
#pragma once

#include "publish/print/pages.hpp"
#include "publish/worksheet/class_set.hpp"

namespace ninefold {

// Any lesson, then a sheet for each pupil, then the key. With tiles, each puzzle has its missing
// digits below it, to cut out.
print::Volume layOutWorksheets(const ClassSet& set, bool hasTiles, const print::PageStyle& style,
                               const print::Look& look);

}  // namespace ninefold
