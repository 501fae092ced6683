#pragma once

#include <array>
#include <memory>
#include <string>
#include <vector>

#include "publish/print/press.hpp"

struct _cairo_scaled_font;  // NOLINT(bugprone-reserved-identifier): cairo's own name

namespace ninefold::print {

// One face. Measures are for type of size 1. Safe to share between threads.
class Face {
 public:
  // A piece of an outline: one point moves or draws a line, three draw a curve.
  struct Segment {
    bool startsContour;
    std::vector<Point> points;
  };

  // An installed family, or a font file. Throws Error if there is no such thing.
  Face(const std::string& familyOrFile, Weight weight);

  // Throws Error, naming the character, if the face has no glyph for one.
  Extent measure(const std::string& words) const;
  std::vector<Segment> outline(const std::string& words) const;

  const std::string& file() const { return file_; }
  int indexInFile() const { return index_; }
  _cairo_scaled_font* handle() const { return scaled_.get(); }

 private:
  std::string name_;
  std::string file_;
  int index_ = 0;
  std::shared_ptr<_cairo_scaled_font> scaled_;
};

class Font : public Press {
 public:
  explicit Font(const std::string& familyOrFile)
      : faces_{Face(familyOrFile, Weight::kRegular), Face(familyOrFile, Weight::kBold)} {}

  const Face& operator[](Weight weight) const {
    return faces_.at(static_cast<std::size_t>(weight));
  }

  Extent measure(const std::string& words, Weight weight) const override {
    return (*this)[weight].measure(words);
  }
  std::string fileOf(std::span<const Page> pages, ArtFormat format) const override;

 private:
  std::array<Face, 2> faces_;
};

std::string pdfOf(std::span<const Page> pages, const Font& font);

// An object of a C library, with the function that frees it.
template <class Object>
using Owned = std::unique_ptr<Object, void (*)(Object*)>;

}  // namespace ninefold::print
