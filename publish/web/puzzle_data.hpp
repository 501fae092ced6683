#pragma once

#include "grader/technique.hpp"
#include "publish/print/typesetter.hpp"
#include "support/json.hpp"

namespace ninefold::web {

// All that the page knows of a layout, and of one puzzle. types.d.ts describes them.
Json playShapeData(const Layout& layout, const print::Look& look);
Json puzzleData(const print::Item& item, const print::Look& look, const Ladder& ladder);

}  // namespace ninefold::web
