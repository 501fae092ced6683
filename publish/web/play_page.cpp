#include "publish/web/play_page.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <nlohmann/json.hpp>

#include "publish/web/puzzle_data.hpp"
#include "support/embedded.hpp"
#include "support/html.hpp"
#include "support/pipeline.hpp"
#include "support/text.hpp"

namespace ninefold {

extern const EmbeddedFiles kPlayPage;
extern const EmbeddedFiles kPlayScripts;

namespace web {
namespace {

// The modules become one, so they no longer import each other.
std::string joinedScripts() {
  std::string script;
  for (const std::string_view text : kPlayScripts.texts) {
    for (const std::string_view line : split(text, '\n')) {
      if (!line.starts_with("import ")) script.append(line).push_back('\n');
    }
  }
  return script;
}

}  // namespace

std::string playPage(std::span<const print::Item> items, const PageStyle& style, const Rater& rater,
                     int threads) {
  const print::Language& language = style.look.language;
  const Json words = language.patternsStarting("play_");
  std::vector<Json> puzzles(items.size());
  forEachIndex(threads, items.size(), [&](std::size_t at) {
    puzzles[at] =
        puzzleData(items[at], style.look, rater.forLayout(*items[at].puzzle.layout).ladder());
  });
  const std::string title = style.title.empty() ? language.say("title") : style.title;
  const Json data{
      {"title", title}, {"reportUrl", style.reportUrl}, {"words", words}, {"puzzles", puzzles}};
  return fmt::format(fmt::runtime(kPlayPage.texts[0]), fmt::arg("mark", kPageMark),
                     fmt::arg("language", escapedMarkup(language.tag())),
                     fmt::arg("direction", language.isRightToLeft() ? "rtl" : "ltr"),
                     fmt::arg("title", escapedMarkup(title)),
                     fmt::arg("no_script", escapedMarkup(language.say("play_no_script"))),
                     fmt::arg("style", kPlayPage.texts[1]), fmt::arg("data", jsonForScript(data)),
                     fmt::arg("script", joinedScripts()));
}

bool reportsTimes(std::string_view page) {
  return page.find(R"("reportUrl":"",)") == std::string_view::npos;
}

std::string parseReportUrl(std::string_view text) {
  const std::string lower = lowercase(text);
  const std::size_t host = lower.starts_with("https://") ? 8 : lower.starts_with("http://") ? 7 : 0;
  const bool hasStart = host > 0 ? text.size() > host && text[host] != '/' : text.starts_with('/');
  if (!hasStart || text.find(' ') != std::string_view::npos || withoutControls(text) != text)
    throw Error(
        inQuotes(text) +
        " is not an address to report to; write it as https://example.org/times, or as /times");
  return std::string(text);
}

}  // namespace web
}  // namespace ninefold
