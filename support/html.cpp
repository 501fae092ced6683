#include "support/html.hpp"

#include <cmath>

#include <fmt/format.h>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold {

std::string escapedMarkup(std::string_view text) {
  std::string escaped;
  for (const char symbol : withoutControls(asUtf8(text))) {
    const bool isMarkup = std::string_view("<>&\"'").find(symbol) != std::string_view::npos;
    escaped += isMarkup ? fmt::format("&#{};", static_cast<int>(symbol)) : std::string(1, symbol);
  }
  return escaped;
}

std::string htmlPage(std::string_view title, std::string_view style, std::string_view body) {
  return fmt::format(R"(<!doctype html>
<html lang="en">
<head>
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<title>{0}</title>
<link rel="icon" href="data:,">
<style>
body {{ margin: 0 auto; padding: 1.25rem; max-width: 70rem; color: #1c1c1c; background: #fff;
       font: 15px/1.45 system-ui, sans-serif; }}
h1 {{ font-size: 1.35rem; }}
h2 {{ font-size: 1rem; }}{1}</style>
</head>
<body>
<h1>{0}</h1>
{2}</body>
</html>
)",
                     escapedMarkup(title), style, body);
}

double roundStep(double least) {
  const double power = std::pow(10, std::floor(std::log10(least)));
  for (const double factor : {1, 2, 5}) {
    if (factor * power >= least) return factor * power;
  }
  return 10 * power;
}

}  // namespace ninefold
