// What the explanation page and the playable page are both made of.
#pragma once

#include <string>

#include "formats/words/phrasebook.hpp"
#include "support/embedded.hpp"
#include "support/json.hpp"

namespace ninefold {

enum class Theme : std::uint8_t { kAuto, kLight, kDark };

// Throws Error for an unknown name.
Theme themeNamed(std::string_view name);

struct WebPage {
  const Phrasebook& language;
  std::string title;
  // Its body, its style, and then each script after those that it imports.
  const EmbeddedFiles& parts;
  Theme theme = Theme::kAuto;
  std::string_view mark{};  // an element near its start
};

// More elements may follow the opening. Its scripts find `data` as `page`.
std::string openingOf(const WebPage& page, const Json& data);
inline constexpr std::string_view kPageClosing = "</body>\n</html>\n";

}  // namespace ninefold
