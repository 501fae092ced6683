#include "publish/book/book.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "publish/book/front_matter.hpp"

namespace ninefold {
namespace {

using print::GridPage;
using print::Item;
using print::Page;

// What print-on-demand services will bind.
constexpr Range<int> kBindablePages{24, 828};

Item itemOf(const Record& record, const print::Language& language) {
  const Issue& issue = record.provenance.issue.value();
  return {record.puzzle.value(),
          record.solution.value(),
          valueOf(record.provenance.metadata, "title"),
          std::to_string(issue.number),
          "",
          issue.label.empty() ? language.level(record.analysis.rating.value().level) : issue.label,
          print::UncheckedRule::in(record.provenance.metadata,
                                   record.provenance.source.value_or(Source()).text())};
}

std::string titleOf(const Section& section, std::span<const Item> items,
                    const print::Language& language) {
  if (!section.title.empty()) return section.title;
  const bool isOneLevel =
      std::ranges::count(items, items.front().level, &Item::level) == std::ssize(items);
  return isOneLevel ? items.front().level : language.say("mixed_levels");
}

class Book {
 public:
  Book(const BookPlan& plan, const Selection& selection) : plan_(plan) {
    const print::Language& language = plan.look.language;
    for (const std::vector<Record>& records : selection.sections) {
      for (const Record& record : records) items_.push_back(itemOf(record, language));
    }
    std::span<const Item> rest = items_;
    for (std::size_t at = 0; at < plan.sections.size(); ++at) {
      const std::span<const Item> items = rest.first(selection.sections[at].size());
      rest = rest.subspan(items.size());
      const std::string title = titleOf(plan.sections[at], items, language);
      parts_.push_back({{title, language.say("puzzles", {{"count", std::ssize(items)}})},
                        print::puzzlePagesOf(items, plan.sections[at].perPage, title)});
      for (GridPage& page : parts_.back().pages) page.gridWidth = plan.sections[at].width;
    }
    parts_.push_back(
        {{language.say("solutions"), ""}, print::answerPagesOf(items_, plan.style, plan.look)});
  }

  // The margins depend on the count of pages, and the length of the front matter on the margins.
  // Both only grow, so this settles.
  print::Volume layOut() {
    for (int pageCount = 0;;) {
      const print::PageLayout layout(plan_.style, plan_.look, pageCount);
      const int needed = paginate(static_cast<int>(frontPages(layout).size()));
      if (needed <= pageCount) return draw(layout, needed);
      pageCount = needed;
    }
  }

 private:
  struct Part {
    ContentsLine line;
    std::vector<GridPage> pages;
  };

  std::vector<Page> frontPages(const print::PageLayout& layout) const {
    const FrontMatter front(plan_, layout);
    const int first = plan_.style.firstPage;
    std::vector<ContentsLine> lines{{plan_.look.language.say("how_to_play"), ""}};
    for (const Part& part : parts_) lines.push_back(part.line);
    lines.front().page = first + 2 + static_cast<int>(front.contents(lines, first + 2).size());

    std::vector<Page> pages{front.titlePage(first), front.copyrightPage(first + 1)};
    std::ranges::move(front.contents(lines, first + 2), std::back_inserter(pages));
    std::ranges::move(front.howToPlay(items_, lines.front().page), std::back_inserter(pages));
    return pages;
  }

  // Returns the count of pages.
  int paginate(int frontCount) {
    int number = plan_.style.firstPage + frontCount;
    const auto startLeaf = [&] { number += 1 - number % 2; };
    for (Part& part : parts_) {
      startLeaf();
      part.line.page = number++;
      for (GridPage& page : part.pages) page.number = number++;
    }
    startLeaf();
    return number - plan_.style.firstPage;
  }

  print::Volume draw(const print::PageLayout& layout, int pageCount) const {
    std::vector<Page> pages = frontPages(layout);
    pages.resize(static_cast<std::size_t>(pageCount), layout.blank());
    const auto pageAt = [&](int number) -> Page& {
      return pages.at(static_cast<std::size_t>(number - plan_.style.firstPage));
    };
    std::vector<GridPage> all;
    for (const Part& part : parts_) {
      pageAt(part.line.page) = FrontMatter(plan_, layout).opener(part.line);
      all.insert(all.end(), part.pages.begin(), part.pages.end());
    }
    for (const GridPage& grids : all) pageAt(grids.number) = layout.draw(grids, all);

    std::vector warnings{layout.marginWarning(), print::smallTypeWarning(pages)};
    std::erase(warnings, "");
    if (kBindablePages.excess(pageCount) != 0) {
      warnings.push_back(
          fmt::format("the book has {} pages, and most print-on-demand services bind {} to {}",
                      pageCount, kBindablePages.least, kBindablePages.most));
    }
    return {std::move(pages), std::move(warnings)};
  }

  const BookPlan& plan_;
  std::vector<Item> items_;
  std::vector<Part> parts_;  // the sections, then the answers
};

}  // namespace

print::Volume layOutBook(const BookPlan& plan, const Selection& selection) {
  return Book(plan, selection).layOut();
}

}  // namespace ninefold
