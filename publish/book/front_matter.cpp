#include "publish/book/front_matter.hpp"

#include <algorithm>
#include <utility>

#include <fmt/ranges.h>

#include "publish/print/flow.hpp"
#include "publish/print/printable.hpp"

namespace ninefold {
namespace {

using print::Measure;
using print::Page;
using print::Points;
using print::Typesetter;

}  // namespace

Page FrontMatter::titlePage(int number) const {
  Page page = layout_.blank();
  page.bookmark = plan_.style.title;
  Typesetter type(plan_.look, page);
  const auto [corner, area] = layout_.areaOf(number);
  // A long title takes smaller type, so that the rest has room.
  Points size = std::min(3.2 * layout_.typeSize(), area.width / 9);
  const auto heightOfTitle = [&] {
    return Typesetter::kLeading * size *
           static_cast<double>(
               plan_.look.press().wrap(plan_.style.title, Weight::kBold, area.width / size).size());
  };
  while (size > 1.1 * layout_.typeSize() && heightOfTitle() > 0.33 * area.height) size *= 0.95;
  const auto setAt = [&, left = corner.x, width = area.width](
                         const std::string& words, Weight weight, Points baseline, Points own) {
    return type.paragraph(words, weight, {{left, baseline}, width, own}, true);
  };
  const Points ruled =
      setAt(plan_.style.title, Weight::kBold, corner.y + 0.28 * area.height, size) - 0.6 * size;
  type.rule({corner.x + 0.4 * area.width, ruled}, 0.2 * area.width);
  const Points small = std::max(size / 2, layout_.typeSize());
  const Points below = setAt(plan_.subtitle, Weight::kRegular, ruled + 2.2 * small, small);
  const Points foot = corner.y + area.height;
  const Points end = setAt(plan_.author, Weight::kRegular,
                           std::max(below + small, foot - 0.24 * area.height), small);
  if (plan_.look.logo && end < foot - 0.1 * area.height)
    type.picture(plan_.look.logo, {{corner.x + area.width / 3, foot - 0.1 * area.height},
                                   {area.width / 3, 0.1 * area.height}});
  return page;
}

// The notices end at the foot of the page. The copyright may have several lines.
Page FrontMatter::copyrightPage(int number) const {
  const print::Language& language = plan_.look.language;
  std::vector<std::string> notices{print::onOneLine(plan_.style.title)};
  if (plan_.copyright.empty()) {
    notices.push_back(plan_.author.empty() ? "" : "© " + plan_.author);
    notices.push_back(language.say("rights"));
  }
  for (const std::string_view line : split(plan_.copyright, '\n'))
    notices.emplace_back(trimmed(line));
  if (!plan_.isbn.empty()) notices.push_back(language.say("isbn", {{"isbn", plan_.isbn}}));
  std::erase(notices, "");

  const auto [corner, area] = layout_.areaOf(number);
  const Points size = layout_.typeSize();
  Points height = 0;
  for (const std::string& notice : notices)
    height +=
        size *
        (0.5 +
         Typesetter::kLeading *
             static_cast<double>(
                 plan_.look.press().wrap(notice, Weight::kRegular, area.width / size).size()));
  if (height > area.height) throw Error("the copyright notice is too long for its page");
  Page page = layout_.blank();
  Measure measure{{corner.x, corner.y + area.height - height + size}, area.width, size};
  for (const std::string& notice : notices)
    measure.start.y =
        Typesetter(plan_.look, page).paragraph(notice, Weight::kRegular, measure) + size / 2;
  return page;
}

Page FrontMatter::opener(const ContentsLine& section) const {
  Page page = layout_.blank();
  page.bookmark = section.title;
  Typesetter type(plan_.look, page);
  const auto [corner, area] = layout_.areaOf(section.page);
  const Points size = std::min(2.6 * layout_.typeSize(), area.width / 10);
  const Points below =
      type.paragraph(section.title, Weight::kBold,
                     {{corner.x, corner.y + 0.36 * area.height}, area.width, size}, true);
  type.rule({corner.x + 0.4 * area.width, below - 0.6 * size}, 0.2 * area.width);
  type.paragraph(
      section.detail, Weight::kRegular,
      {{corner.x, below + 0.5 * size}, area.width, std::max(size / 2, layout_.typeSize())}, true);
  return page;
}

std::vector<Page> FrontMatter::contents(std::span<const ContentsLine> lines, int number) const {
  print::Flow flow(layout_, plan_.look.language.say("contents"), number);
  const Points size = flow.bodySize();
  const Points room = flow.width() - 3.5 * size;
  for (const auto& [title, detail, page] : lines) {
    // What does not fit beside the title goes under it.
    std::vector<print::Caption> rows{{title, detail, Weight::kBold}};
    if (!flow.type().fits(rows.front(), {{}, room, size})) {
      rows.clear();
      for (const auto& [words, weight] :
           {std::pair(print::onOneLine(title), Weight::kBold), {detail, Weight::kRegular}}) {
        for (std::string& line : plan_.look.press().wrap(words, weight, room / size)) {
          if (!line.empty()) rows.push_back({std::move(line), "", weight});
        }
      }
    }
    const Point corner = flow.take((1.1 + 1.3 * static_cast<double>(rows.size())) * size);
    Measure measure{{corner.x, corner.y + size}, room, size};
    flow.type().caption({"", std::to_string(page)}, {measure.start, flow.width(), size});
    for (const print::Caption& row : rows) {
      flow.type().caption(row, measure);
      measure.start.y += 1.3 * size;
    }
    flow.type().rule({corner.x, measure.start.y - 0.6 * size}, flow.width());
  }
  return std::move(flow).pages();
}

std::vector<Page> FrontMatter::ownPages(const OwnPage& own, int number) const {
  if (own.pdf) {
    std::vector<Page> pages(own.pdf->pageSizes.size(), layout_.blank());
    for (std::size_t at = 0; at < pages.size(); ++at)
      std::tie(pages[at].insert, pages[at].pageOfInsert) = std::pair(own.pdf, at);
    pages.front().bookmark = own.title;
    return pages;
  }
  print::Flow flow(layout_, own.title, number);
  if (own.image) flow.addPicture(own.image, own.paragraphs.empty() ? 0.99 : 0.45);
  for (const std::string& paragraph : own.paragraphs) flow.addParagraph(paragraph);
  return std::move(flow).pages();
}

}  // namespace ninefold
