#include "publish/book/cover.hpp"

#include <algorithm>

#include "publish/book/cover_designs.hpp"
#include "publish/print/printable.hpp"

namespace ninefold {
namespace {

using print::kInch;
using print::Page;
using print::Points;

constexpr print::Size kBarcode{2 * kInch, 1.2 * kInch};
constexpr Points kBarcodeMargin = kInch / 4;
constexpr Points kFoldMargin = kInch / 16;
constexpr int kFewestPagesForSpineText = 80;
constexpr Points kSmallestSpineType = 7;

// The counts of each kind, or of each level if there is just one kind, and then the other parts.
std::vector<std::string> whatIsInside(const BookPlan& plan, std::span<const print::Item> items) {
  constexpr std::size_t kMostCounted = 6;
  const print::Language& language = plan.look.language;
  std::vector<const print::Item*> easiestFirst;
  for (const print::Item& item : items) easiestFirst.push_back(&item);
  std::ranges::stable_sort(easiestFirst, {},
                           [](const print::Item* item) { return item->stars.count; });
  const auto namesOf = [&](std::string print::Item::* field) {
    std::vector<std::string> names;
    for (const print::Item* item : easiestFirst) {
      if (std::ranges::count(names, item->*field) == 0) names.push_back(item->*field);
    }
    return names;
  };
  const bool isMixed = namesOf(&print::Item::kind).size() > 1;
  const auto field = isMixed ? &print::Item::kind : &print::Item::level;
  std::vector<std::string> lines = namesOf(field);
  if (lines.size() > kMostCounted) {
    lines = {language.list(lines)};
  } else {
    for (std::string& name : lines)
      name = print::dotted(
          print::dotted(isMixed ? "" : items.front().kind, name),
          language.say("puzzles", {{"count", std::ranges::count(items, name, field)}}));
  }
  if (isMixed) lines.push_back(language.list(namesOf(&print::Item::level)));
  for (const auto& [phrase, isIn] : {std::pair("large_print", plan.look.isLargePrint),
                                     {"with_lessons", true},
                                     {"with_hints", plan.hasHints},
                                     {"with_solutions", true}}) {
    if (isIn) lines.push_back(language.say(phrase));
  }
  return lines;
}

Page backCover(const BookPlan& plan, std::span<const print::Item> items, const print::Look& look) {
  const auto [width, height] = plan.style.page;
  const Colours colours(plan.cover.colour);
  Panel panel(look, {width + kBleed, height + 2 * kBleed}, colours.ground);
  const Points margin = 0.1 * width;
  const Point barcode{kBleed + width - kBarcodeMargin - kBarcode.width,
                      kBleed + height - kBarcodeMargin - kBarcode.height};
  panel.fill({barcode, kBarcode}, print::kWhite);

  // A long blurb needs the room that a sample puzzle would take.
  constexpr std::size_t kLongBlurb = 900;
  std::size_t length = 0;
  for (const std::string& paragraph : plan.cover.blurb) length += paragraph.size();
  const Points side = std::min(barcode.x - kBleed - 1.5 * margin, 0.27 * height);
  const Puzzle sample = puzzlesForCards(items, panel, side).back();
  Points foot = barcode.y;
  if (length < kLongBlurb && side > 1.5 * kInch && panel.suitsCard(sample, side)) {
    foot = kBleed + height - 0.7 * margin - side;
    panel.card(sample, {kBleed + margin + side / 2, foot + side / 2}, side, -3, colours);
  }

  const Points size = std::max(width / 30, plan.look.isLargePrint ? print::kLargePrintText : 0);
  std::vector<Passage> passages{
      {print::onOneLine(plan.style.title), 2 * size, colours.onGround, Weight::kBold}};
  for (const std::string& paragraph : plan.cover.blurb)
    passages.push_back({paragraph, size, colours.onGround});
  passages.push_back({look.language.say("inside"), 1.2 * size, colours.accent, Weight::kBold, 1.2});
  for (const std::string& line : whatIsInside(plan, items))
    passages.push_back({"•  " + line, size, colours.onGround, Weight::kRegular, 0.25});
  panel.write(
      passages,
      {{kBleed + margin, kBleed + margin}, {width - 2 * margin, foot - kBleed - 1.4 * margin}},
      Alignment::kLeftAndTop);
  return std::move(panel).page();
}

// Its words, as they are before they are turned. Nothing if they do not fit.
std::optional<Page> spineWords(const BookPlan& plan, Points spine, const print::Look& look) {
  const Points length = plan.style.page.height;
  Page page{{}, {length, spine}};
  page.ink = Colours(plan.cover.colour).onGround;
  print::Typesetter type(look, page);
  print::Caption caption{plan.style.title, plan.author, Weight::kBold};
  const print::Extent ink = look.press().measure(caption.first + " " + caption.last, Weight::kBold);
  const Points size =
      std::min({(spine - 2 * kFoldMargin) / (ink.inkAscent + ink.inkDescent), 0.55 * spine, 24.0});
  if (size < kSmallestSpineType) return std::nullopt;

  print::Measure smallest{{}, 0.84 * length, std::max(0.6 * size, kSmallestSpineType)};
  if (!type.fits(caption, smallest))
    caption = {type.shortened(caption.first, Weight::kBold, smallest), "", Weight::kBold};
  type.caption(caption, {{0.08 * length, 0}, smallest.width, size});
  for (Text& text : page.texts)
    text.at.y = (spine + text.size * (ink.inkAscent - ink.inkDescent)) / 2;
  return page;
}

}  // namespace

print::Volume layOutCover(const BookPlan& plan, std::span<const print::Item> items, int pageCount) {
  print::Look look = plan.look;
  look.isLargePrint = false;
  const auto [width, height] = plan.style.page;
  const Points spine = plan.cover.spine.value_or(spineOf(pageCount, plan.paper));
  const Points fold = kBleed + width;

  print::Volume volume{{Page{{}, {2 * fold + spine, height + 2 * kBleed}}}};
  Page& sheet = volume.pages.front();
  sheet.paper = plan.cover.colour;
  sheet.bleed = kBleed;
  print::Typesetter type(look, sheet);
  type.inset(backCover(plan, items, look), {0, 0});
  type.inset(frontCover(plan, items, look), {fold + spine, 0});
  std::optional<Page> words =
      pageCount < kFewestPagesForSpineText ? std::nullopt : spineWords(plan, spine, look);
  if (words)
    type.inset(std::move(*words), {fold + (spine - height) / 2, kBleed + (height - spine) / 2}, 90);

  volume.warnings = print::resolutionWarnings(volume.pages);
  if (!words && pageCount >= kFewestPagesForSpineText)
    volume.warnings.push_back(
        fmt::format("the spine has no words, as it is too thin for {} pt type clear of its folds",
                    kSmallestSpineType));
  if (const Text* text = print::undersizedText(sheet, look))
    volume.warnings.push_back(print::undersizedWarning("the cover", *text, look) +
                              "; choose the design mosaic, or give it an image");
  if (const Points usual = spineOf(pageCount, plan.paper);
      std::abs(spine - usual) > std::max(0.35 * usual, kFoldMargin))
    volume.warnings.push_back(
        fmt::format("the cover's \"spine\" is {:.3f} in, but {} pages come to about {:.3f} in; is "
                    "it from another draft?",
                    spine / kInch, pageCount, usual / kInch));
  if (plan.printer->setsSpine && !plan.cover.spine)
    volume.warnings.push_back(
        fmt::format("the spine's {:.3f} in is an estimate; take its width for {} pages from {}'s "
                    "cover template, and give that as the cover's \"spine\"",
                    spine / kInch, pageCount, plan.printer->title));
  return volume;
}

}  // namespace ninefold
