// Pages of running text.
#pragma once

#include "publish/print/pages.hpp"

namespace ninefold::print {

struct Figure {
  Scene scene;
  std::vector<std::string> paragraphs;  // under it
};

// Words with a label, such as a number, hanging before them.
struct ListEntry {
  std::string label;
  std::string words;
};

// Sets blocks one under another, and starts a new page when the next would not fit.
class Flow {
 public:
  // The heading, which may be empty, is also the bookmark. `number` is that of the first page.
  Flow(const PageLayout& layout, const std::string& heading, int number);

  Points width() const { return layout_.areaOf(number_).size.width; }
  Points bodySize() const;

  // It goes to a new page unless `following` more points fit under it.
  void addSubheading(const std::string& words, Points following = 0);
  void addParagraph(const std::string& words);

  // In as many columns as leave each entry on one line.
  void addList(std::span<const ListEntry> entries, const std::string& title = "");

  // As wide as the text, unless that would make it taller than this share of the page.
  void addPicture(const SharedImage& image, double share);

  // Two abreast, if their cells then stay this large.
  void addFigures(std::span<const Figure> figures, Points leastPitch);
  Points sideOfFigures(const Layout& layout, Points leastPitch) const;

  // For a block that the caller sets. Returns the top left corner of its room.
  Point take(Points height);
  Typesetter type() { return {layout_.look(), pages_.back()}; }

  void startPage();
  std::vector<Page> pages() && { return std::move(pages_); }

 private:
  struct Column {
    Points left;
    Points width;
    std::vector<std::string> lines{};
    Weight weight = Weight::kRegular;
  };

  Points noteSize() const;
  Points height() const;
  void keepTogether(Points wanted);
  Column columnOf(const std::string& words, Points left, Points room, Points size,
                  Weight weight = Weight::kRegular) const;
  void addColumns(std::span<const Column> columns, Points size);

  const PageLayout& layout_;
  int number_;
  Points used_ = 0;  // of the page's height
  std::vector<Page> pages_;
};

}  // namespace ninefold::print
