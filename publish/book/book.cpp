#include "publish/book/book.hpp"

#include <algorithm>
#include <functional>

#include "publish/book/front_matter.hpp"
#include "publish/book/hints.hpp"
#include "publish/book/lessons.hpp"
#include "publish/print/puzzle_pages.hpp"

namespace ninefold {
namespace {

using print::GridPage;
using print::Item;
using print::Page;
using print::PageLayout;

Item itemOf(const Record& record, const BookPlan& plan) {
  const Issue& issue = record.provenance.issue.value();
  const Puzzle& puzzle = record.puzzle.value();
  const std::string& level = record.analysis.rating.value().level;
  return {.puzzle = puzzle,
          .solution = record.solution.value(),
          .title = valueOf(record.provenance.metadata, "title"),
          .number = std::to_string(issue.number),
          .level = issue.label.empty() ? plan.look.language.level(level) : issue.label,
          .uncheckedRule = print::UncheckedRule::in(
              record.provenance.metadata, record.provenance.source.value_or(Source()).text()),
          .stars = print::Stars::of(level, plan.config.levelsFor(puzzle.layout->kind()))};
}

// What all of them have in one field. Empty if they differ.
std::string sharedBy(std::span<const Item> items, std::string Item::* field) {
  return std::ranges::count(items, items.front().*field, field) == std::ssize(items)
             ? items.front().*field
             : "";
}

bool hasInserts(const BookPlan& plan) {
  const auto isPdf = [](const OwnPage& page) { return page.pdf != nullptr; };
  return std::ranges::any_of(plan.front, isPdf) || std::ranges::any_of(plan.back, isPdf);
}

class Book {
 public:
  Book(const BookPlan& plan, const Selection& selection)
      : plan_(plan), items_(itemsOf(plan, selection)) {
    addWords("", [&](const PageLayout& layout, int number) {
      const FrontMatter front(plan_, layout);
      return std::vector{front.titlePage(number), front.copyrightPage(number + 1)};
    });
    for (const OwnPage& own : plan.front) addOwn("", own);
    addWords("", [&](const PageLayout& layout, int number) {
      return FrontMatter(plan_, layout).contents(contentsLines(), number);
    });
    addWords(language_.say("how_to_play"), std::bind_front(&Lessons::pages, Lessons(items_)));
    std::span<const Item> rest = items_;
    for (std::size_t at = 0; at < plan.sections.size(); ++at) {
      addSection(plan.sections[at], rest.first(selection.sections[at].size()));
      rest = rest.subspan(selection.sections[at].size());
    }
    if (plan.hasHints)
      addWords(language_.say("hints"), std::bind_front(&Hints::pages, Hints(plan, selection)));
    parts_.push_back(
        {{language_.say("solutions"), ""}, print::answerPagesOf(items_, plan.style, plan.look)});
    for (const OwnPage& own : plan.back) addOwn(own.title, own);
  }

  // The margins depend on the count of pages, and the length of the words on the margins. A wider
  // margin is never wrong, so this settles.
  print::Volume layOut() {
    for (int pageCount = 0;;) {
      const PageLayout layout(plan_.style, plan_.look, pageCount);
      const int needed = paginate(layout);
      if (needed <= pageCount) return draw(layout, needed);
      pageCount = needed;
    }
  }

 private:
  using Setter = std::function<std::vector<Page>(const PageLayout&, int firstNumber)>;

  // Either pages of grids, or pages of words.
  struct Part {
    ContentsLine line;  // it is listed only if it has a title
    std::vector<GridPage> grids{};
    Setter setWords{};
  };

  void addWords(const std::string& title, Setter setter) {
    parts_.push_back({{title, ""}, {}, std::move(setter)});
  }

  void addOwn(const std::string& title, const OwnPage& own) {
    addWords(title, [&](const PageLayout& layout, int number) {
      return FrontMatter(plan_, layout).ownPages(own, number);
    });
  }

  void addSection(const Section& section, std::span<const Item> items) {
    const std::string kind = sharedBy(items, &Item::kind);
    const std::string level = sharedBy(items, &Item::level);
    const std::string count = language_.say("puzzles", {{"count", std::ssize(items)}});
    const ContentsLine line =
        section.title.empty()
            ? ContentsLine{print::dotted(kind,
                                         level.empty() ? language_.say("mixed_levels") : level),
                           count}
            : ContentsLine{section.title, print::dotted(kind, count)};
    parts_.push_back({line, print::puzzlePagesOf(items, section.perPage, line.title)});
    for (GridPage& page : parts_.back().grids) page.gridWidth = section.width;
  }

  std::vector<ContentsLine> contentsLines() const {
    std::vector<ContentsLine> lines;
    for (const Part& part : parts_) {
      if (!part.line.title.empty()) lines.push_back(part.line);
    }
    return lines;
  }

  // Returns the count of pages.
  int paginate(const PageLayout& layout) {
    int number = plan_.style.firstPage;
    const auto startLeaf = [&] { number += 1 - number % 2; };
    for (Part& part : parts_) {
      const bool hasDivider = plan_.hasDividers && !part.setWords;
      if (hasDivider) startLeaf();
      part.line.page = number;
      number += part.setWords ? static_cast<int>(part.setWords(layout, number).size())
                              : static_cast<int>(hasDivider);
      for (GridPage& page : part.grids) page.number = number++;
    }
    if (plan_.printer->takesLastPage) ++number;
    startLeaf();
    return number - plan_.style.firstPage;
  }

  print::Volume draw(const PageLayout& layout, int pageCount) const {
    std::vector<Page> pages(static_cast<std::size_t>(pageCount), layout.blank());
    const auto pageAt = [&](int number) {
      return pages.begin() + (number - plan_.style.firstPage);
    };
    std::vector<GridPage> all;
    for (const Part& part : parts_) all.insert(all.end(), part.grids.begin(), part.grids.end());
    for (const GridPage& grids : all) *pageAt(grids.number) = print::drawGrids(grids, all, layout);
    for (const auto& [line, grids, setWords] : parts_) {
      if (setWords) {
        std::ranges::move(setWords(layout, line.page), pageAt(line.page));
      } else if (plan_.hasDividers) {
        *pageAt(line.page) = FrontMatter(plan_, layout).opener(line);
      } else {
        pageAt(line.page)->bookmark = line.title;
      }
    }

    std::vector<std::string> warnings;
    for (const auto& some :
         {plan_.printer->warningsFor(plan_.style.page, plan_.paper, pageCount),
          layout.marginWarnings(), print::legibilityWarnings(pages, all, layout)})
      warnings.insert(warnings.end(), some.begin(), some.end());
    if (imprintOf(plan_, false).kind != plan_.printer->pdfKind)
      warnings.push_back(
          fmt::format("{} asks for PDF/X, and the interior is not marked as that, since an "
                      "inserted PDF may have transparency; give its pages as text or images",
                      plan_.printer->title));
    return {std::move(pages), std::move(warnings)};
  }

  const BookPlan& plan_;
  const print::Language& language_ = plan_.look.language;
  std::vector<Item> items_;
  std::vector<Part> parts_;
};

}  // namespace

std::vector<Item> itemsOf(const BookPlan& plan, const Selection& selection) {
  std::vector<Item> items;
  for (const std::vector<Record>& records : selection.sections) {
    for (const Record& record : records) items.push_back(itemOf(record, plan));
  }
  print::nameKinds(items, plan.look);
  return items;
}

print::Volume layOutBook(const BookPlan& plan, const Selection& selection) {
  return Book(plan, selection).layOut();
}

print::Imprint imprintOf(const BookPlan& plan, bool isInColour) {
  print::PdfKind kind = plan.printer->pdfKind;
  if (kind == print::PdfKind::kPdfX && !isInColour && hasInserts(plan))
    kind = print::PdfKind::kBare;
  return {plan.style.title, plan.subtitle, plan.author, kind, isInColour};
}

}  // namespace ninefold
