// A page to play on. It is one file, and asks the network for nothing.
#pragma once

#include <span>
#include <string>

#include "formats/html/web_page.hpp"
#include "grader/rater.hpp"
#include "publish/print/typesetter.hpp"

namespace ninefold::web {

// Every such page has this near its start.
inline constexpr std::string_view kPageMark = R"(<meta name="generator" content="ninefold">)";

struct PageStyle {
  const print::Look& look;
  std::string title{};
  std::string reportUrl{};  // where a finished page posts its time; empty for nowhere
  Theme theme = Theme::kAuto;
};

// The hints follow the rater's ladder.
std::string playPage(std::span<const print::Item> items, const PageStyle& style, const Rater& rater,
                     int threads = 1);

// Whether a page that playPage() wrote posts its times anywhere.
bool reportsTimes(std::string_view page);

// Throws Error unless it is a web address, or a path on the page's own site.
std::string parseReportUrl(std::string_view text);

}  // namespace ninefold::web
