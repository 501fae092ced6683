#include "publish/print/look.hpp"

#include <mutex>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold::print {
namespace {

std::string digitsOf(int size, std::span<const std::string> symbols) {
  if (std::ssize(symbols) >= size)
    return fmt::format("{}", fmt::join(symbols.first(static_cast<std::size_t>(size)), " "));
  const char last = symbolOf(static_cast<Digit>(size));
  if (isDigit(last)) return fmt::format("1–{}", last);
  return last == 'A' ? "1–9, A" : fmt::format("1–9, A–{}", last);
}

}  // namespace

// Loading the fonts takes longer than drawing a page, so looks that are alike share a press.
const Press& Look::press() const {
  static std::mutex mutex;
  static std::map<std::pair<std::string, std::string>, std::shared_ptr<const Press>> presses;
  const std::lock_guard lock(mutex);
  std::shared_ptr<const Press>& shared = presses[{font, language.tag()}];
  if (!shared) shared = Press::open(font, language.tag());
  return *shared;
}

std::vector<std::string> Look::rulesOf(const Layout& layout) const {
  // In the order of HouseKind.
  constexpr std::array kPhrases{"row", "column", "box", "region", "diagonal", "window", "colour"};
  std::vector<std::string> houses;
  for (const HouseKind kind : KeyRange<HouseKind>(0, kPhrases.size())) {
    if (layout.has(kind)) houses.push_back(language.say(kPhrases.at(indexOf(kind))));
  }
  std::vector<std::string> rules{language.say(
      "rule", {{"digits", digitsOf(layout.size(), symbols)}, {"houses", language.list(houses)}})};
  for (const Rule* rule : layout.kind().rules)
    rules.push_back(language.say(std::string(rule->phrase)));
  if (layout.hasSeveralGrids()) rules.push_back(language.say("samurai_rule"));
  return rules;
}

std::vector<std::string> parseSymbols(std::string_view text, int digits) {
  const auto size = static_cast<std::size_t>(digits);
  const std::string_view typed =
      text == "letters" ? std::string_view("ABCDEFGHIJKLMNOPQRSTUVWXY").substr(0, size) : text;
  std::vector<std::string> symbols;
  for (const char32_t character : charactersOf(typed)) {
    if (character != U' ') symbols.push_back(utf8Of(character));
  }
  if (asUtf8(typed) != typed || symbols.size() != size ||
      std::set(symbols.begin(), symbols.end()).size() != size) {
    throw Error(fmt::format("the symbols must be {} different characters, or \"letters\", not {}",
                            size, inQuotes(text)));
  }
  return symbols;
}

}  // namespace ninefold::print
