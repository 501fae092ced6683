// Rewrites a PDF's colours as a press's inks. Like pdf.cpp, its source is compiled as C++17.
#pragma once

#include <cstdint>
#include <set>

#include <qpdf/QPDFObjectHandle.hh>

#include "publish/print/cmyk.hpp"

namespace ninefold::print {

// For the pages of one file, which may share images and forms.
class Separator {
 public:
  explicit Separator(Inks inks) : inks_(inks) {}

  // Changes a stream of drawing operators, and all that it uses. Throws Error for what it cannot
  // change, and for a font that is not embedded.
  void separate(QPDFObjectHandle contents, const QPDFObjectHandle& resources);

 private:
  void separateImage(QPDFObjectHandle image) const;
  void separateFont(QPDFObjectHandle font, const QPDFObjectHandle& resources);

  Inks inks_;
  std::set<QPDFObjGen> done_;
};

}  // namespace ninefold::print
