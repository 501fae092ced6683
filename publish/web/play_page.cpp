#include "publish/web/play_page.hpp"

#include <nlohmann/json.hpp>

#include "publish/web/hint_data.hpp"
#include "publish/web/puzzle_data.hpp"
#include "support/pipeline.hpp"
#include "support/text.hpp"

namespace ninefold {

extern const EmbeddedFiles kPlayPage;

namespace web {

std::string playPage(std::span<const print::Item> items, const PageStyle& style, const Rater& rater,
                     int threads) {
  const print::Language& language = style.look.language;
  Json words = language.patternsStarting("play_");
  words["cell_legend"] = language.phrasebook().phrase("cell_legend");
  std::vector<Json> puzzles(items.size());
  forEachIndex(threads, items.size(), [&](std::size_t at) {
    puzzles[at] =
        puzzleData(items[at], style.look, rater.forLayout(*items[at].puzzle.layout).ladder());
  });
  Json shapes = Json::array();
  for (std::size_t at = 0; at < items.size(); ++at)
    puzzles[at]["shape"] = placeIn(shapes, playShapeData(*items[at].puzzle.layout, style.look));
  const std::string title = style.title.empty() ? language.say("title") : style.title;
  const Json data{{"title", title},
                  {"reportUrl", style.reportUrl},
                  {"words", words},
                  {"shapes", shapes},
                  {"puzzles", puzzles}};
  return openingOf({language.phrasebook(), title, kPlayPage, style.theme, kPageMark}, data)
      .append(kPageClosing);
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
