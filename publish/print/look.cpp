#include "publish/print/look.hpp"

#include <filesystem>
#include <mutex>
#include <set>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "common/layouts/overlaps.hpp"
#include "support/encoding.hpp"
#include "support/text.hpp"

namespace ninefold::print {

// Loading the fonts takes longer than drawing a page, so looks that are alike share a press.
const Press& Look::press() const {
  static std::mutex mutex;
  static std::map<std::pair<std::string, std::string>, std::shared_ptr<const Press>> presses;
  const std::lock_guard lock(mutex);
  std::shared_ptr<const Press>& shared = presses[{font, language.tag()}];
  if (!shared) shared = Press::open(font, language.tag());
  return *shared;
}

std::string Look::nameOf(const LayoutKind& kind) const {
  if (kind.isClassic()) return language.say("kind_classic");
  std::vector<std::string> words;
  if (kind.size != LayoutKind().size) words.push_back(fmt::format("{0}×{0}", kind.size));
  if (kind.hasSeveralGrids()) {
    const std::string_view shape = nameOfOverlap(kind.size, kind.grids);
    words.push_back(language.say(fmt::format("kind_{}", shape.empty() ? "overlap" : shape)));
  }
  for (const LayoutKind::Feature feature : kind.features)
    words.push_back(
        language.say(fmt::format("kind_{}", LayoutKind::kFeatureNames.at(indexOf(feature)))));
  for (const Rule* rule : kind.rules)
    words.push_back(language.say(fmt::format("kind_{}", rule->name)));
  return fmt::format("{}", fmt::join(words, " "));
}

std::string Look::digitsOf(const Layout& layout) const {
  const auto size = static_cast<std::size_t>(layout.size());
  if (symbols.size() >= size)
    return fmt::format("{}", fmt::join(std::span(symbols).first(size), " "));
  const char last = symbolOf(static_cast<Digit>(size));
  if (isDigit(last)) return fmt::format("1–{}", last);
  return last == 'A' ? "1–9, A" : fmt::format("1–9, A–{}", last);
}

std::string Look::housesOf(const Layout& layout) const {
  // In the order of HouseKind.
  constexpr std::array kPhrases{"row", "column", "box", "region", "diagonal", "window", "colour"};
  std::vector<std::string> houses;
  for (const HouseKind kind : KeyRange<HouseKind>(0, kPhrases.size())) {
    if (layout.has(kind)) houses.push_back(language.say(kPhrases.at(indexOf(kind))));
  }
  return language.list(houses);
}

std::vector<std::string> Look::rulesOf(const Layout& layout) const {
  std::vector<std::string> rules{
      language.say("rule", {{"digits", digitsOf(layout)}, {"houses", housesOf(layout)}})};
  if (layout.hasSeveralGrids())
    rules.push_back(language.say(
        layout.kind().grids == samuraiFootprint().grids() ? "samurai_rule" : "overlap_rule"));
  for (const auto& [key, value] : statementsOf(layout))
    rules.push_back(value == 0 ? language.say(key)
                               : language.say(key, {{"value", std::to_string(value)}}));
  return rules;
}

std::string Look::ruleOf(const Layout& layout, std::string_view between) const {
  return fmt::format("{}", fmt::join(rulesOf(layout), between));
}

SharedImage openImage(const std::string& path, const Press& press, bool isGrey) {
  const std::string bytes = Input::open(path).readAll(kLargestOwnFile);
  const std::string name = std::filesystem::path(path).lexically_normal();
  try {
    Image image = press.readImage(bytes);
    image.name = name;
    for (std::uint32_t& pixel : image.pixels) {
      if (isGrey)
        pixel = (299 * (pixel >> 16U) + 587 * (pixel >> 8U & 255U) + 114 * (pixel & 255U)) / 1000 *
                0x010101U;
    }
    return std::make_shared<const Image>(std::move(image));
  } catch (const Error& error) {
    throw Error(fmt::format("{}: {}", name, error.what()));
  }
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
