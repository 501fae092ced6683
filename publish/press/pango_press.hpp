#pragma once

#include <map>
#include <mutex>

#include <pango/pangocairo.h>

#include "publish/print/press.hpp"

namespace ninefold::print {

class PangoPress : public Press {
 public:
  PangoPress(const std::string& font, std::string languageTag);

  Extent measure(const std::string& words, Weight weight) const override;
  using Press::wrap;
  std::vector<std::string> wrap(const std::string& words, Weight weight, double ems,
                                LongWords longWords) const override;
  Image readImage(const std::string& bytes) const override;
  Insert readPdf(const std::string& bytes) const override;
  std::string fileOf(std::span<const Page> pages, ArtFormat format,
                     const Imprint& imprint) const override;

 private:
  using Layout = std::shared_ptr<PangoLayout>;

  Layout newLayout(const std::string& words, Weight weight) const;
  PangoLayoutLine* lineOf(const std::string& words, Weight weight) const;
  void draw(const Page& page, bool outlinesText, cairo_t* context) const;

  std::string languageTag_;
  std::shared_ptr<PangoContext> context_;
  mutable std::mutex mutex_;  // Pango's objects are for one thread at a time
  mutable std::map<std::pair<std::string, Weight>, Layout> shaped_;
};

}  // namespace ninefold::print
