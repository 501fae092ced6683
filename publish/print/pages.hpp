// The page layout that `print` and `book` share.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "publish/print/typesetter.hpp"

namespace ninefold::print {

inline constexpr int kMostPuzzlesPerPage = 6;
inline constexpr int kMostAnswersPerPage = 20;

struct PageStyle {
  Size page;
  std::string title{};                  // in the running heads
  std::optional<Margins> margins{};     // otherwise to suit the page
  std::optional<Points> gridWidth{};    // otherwise as large as fits
  std::optional<int> answersPerPage{};  // otherwise as many as stay easy to read
  int firstPage = 1;
};

// The grids of one page.
struct GridPage {
  std::span<const Item> items;
  int perPage;          // the places, which a last page may not fill
  std::string heading;  // in the running head
  bool showsAnswers = false;
  int number = 0;
  std::optional<Points> gridWidth{};  // in place of the style's
};

std::vector<GridPage> puzzlePagesOf(std::span<const Item> items, int perPage,
                                    const std::string& heading);
std::vector<GridPage> answerPagesOf(std::span<const Item> items, const PageStyle& style,
                                    const Look& look);

// The part of a page inside its margins.
struct TextArea {
  Point corner;
  Size size;
};

struct Frames;

// The pages of one volume. An odd page is the front of a leaf, and has the binding before it.
class PageLayout {
 public:
  // A thicker volume gets a wider inside margin.
  PageLayout(const PageStyle& style, const Look& look, int pageCount);

  Points typeSize() const { return typeSize_; }
  TextArea areaOf(int number) const;
  Page blank() const { return {{}, style_.page}; }

  void addPageNumber(Typesetter& type, int number) const;

  // Each puzzle and its answer give each other's page, if both are among `all`. Their items must be
  // parts of one array.
  Page draw(const GridPage& grids, std::span<const GridPage> all) const;

  // Says so if the user's inside margin is narrower than printers ask for. Otherwise empty.
  std::string marginWarning() const;

 private:
  Frames framesOf(const GridPage& grids) const;
  Frames withUncheckedRules(const Frames& plain, const GridPage& grids) const;
  Points noteSize() const;
  void addRunningHead(Typesetter& type, const GridPage& grids) const;
  void addItem(Typesetter& type, const Item& item, bool isAnswer, int otherPage, Point corner,
               const Frames& frames) const;
  Points addUncheckedRule(Typesetter& type, const UncheckedRule& rule, Point start,
                          const Frames& frames) const;

  const PageStyle& style_;
  const Look& look_;
  int pageCount_;
  Margins margins_;
  Points typeSize_;
};

// Finished pages, and what the user should know of them.
struct Volume {
  std::vector<Page> pages;
  std::vector<std::string> warnings;
};

// Puzzles in their order, with no front matter. If they come level by level, and each level fills a
// page, each starts a new one.
Volume layOutPuzzles(std::span<const Item> items, int perPage, bool hasAnswers,
                     const PageStyle& style, const Look& look);

}  // namespace ninefold::print
