#include "formats/html/web_page.hpp"

#include <array>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "support/html.hpp"
#include "support/text.hpp"

namespace ninefold {

extern const EmbeddedFiles kPageFrame;
extern const EmbeddedFiles kPageScripts;

namespace {

constexpr std::array<std::string_view, 3> kThemeNames{"auto", "light", "dark"};
constexpr std::array kWhenDark{"screen and (prefers-color-scheme: dark)", "not all", "screen"};

// The modules become one, so they no longer import each other.
std::string joinedModules(std::span<const std::string_view> modules) {
  std::string script;
  for (const std::string_view text : modules) {
    for (const std::string_view line : split(text, '\n')) {
      if (!line.starts_with("import ")) script.append(line).push_back('\n');
    }
  }
  return script;
}

}  // namespace

Theme themeNamed(std::string_view name) { return choiceNamed<Theme>("theme", name, kThemeNames); }

std::string openingOf(const WebPage& page, const Json& data) {
  const std::span<const std::string_view> frame = kPageFrame.texts;
  const std::span<const std::string_view> own = page.parts.texts;
  return fmt::format(
      fmt::runtime(frame[0]), fmt::arg("mark", page.mark),
      fmt::arg("language", escapedMarkup(page.language.tag())),
      fmt::arg("direction", page.language.isRightToLeft() ? "rtl" : "ltr"),
      fmt::arg("title", escapedMarkup(page.title)),
      fmt::arg("no_script", escapedMarkup(page.language.word("play_no_script"))),
      fmt::arg("style", fmt::format("{}\n{}\n{}", frame[1], frame[2], own[1])),
      fmt::arg("dark_media", kWhenDark.at(static_cast<std::size_t>(page.theme))),
      fmt::arg("dark_style", frame[3]), fmt::arg("body", own[0]),
      fmt::arg("data", jsonForScript(data)),
      fmt::arg("script", joinedModules(kPageScripts.texts) + joinedModules(own.subspan(2))));
}

}  // namespace ninefold
