#include "publish/press/pdf.hpp"

#include <fmt/format.h>
#include <qpdf/Pl_String.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFWriter.hh>

namespace ninefold::print {
namespace {

using Object = QPDFObjectHandle;

// Turns each "g g g rg" into "0 0 0 k k", and the same for strokes. Every colour is a grey.
class BlackPlate : public Object::TokenFilter {
 public:
  void handleToken(const QPDFTokenizer::Token& token) override {
    const std::string& text = token.getRawValue();
    if (token.getType() != QPDFTokenizer::tt_word) {
      operands_ += text;
      return;
    }
    if (text == "rg" || text == "RG") {
      write(fmt::format("\n0 0 0 {:.3g} {}", 1 - std::stod(operands_), text == "rg" ? 'k' : 'K'));
    } else {
      write(operands_ + text);
    }
    operands_.clear();
  }

  void handleEOF() override { write(operands_); }

 private:
  std::string operands_;
};

Object newDictionary(QPDF& pdf) { return pdf.makeIndirectObject(Object::newDictionary()); }

void addBookmarks(QPDF& pdf, const std::vector<std::string>& bookmarks) {
  Object outline = newDictionary(pdf);
  for (std::size_t at = 0; at < bookmarks.size(); ++at) {
    if (bookmarks[at].empty()) continue;
    Object entry = newDictionary(pdf);
    entry.replaceKey("/Title", Object::newUnicodeString(bookmarks[at]));
    entry.replaceKey("/Parent", outline);
    entry.replaceKey("/Dest",
                     Object::newArray(std::vector{pdf.getAllPages()[at], Object::newName("/Fit")}));
    if (outline.hasKey("/Last")) {
      entry.replaceKey("/Prev", outline.getKey("/Last"));
      outline.getKey("/Last").replaceKey("/Next", entry);
    } else {
      outline.replaceKey("/First", entry);
      pdf.getRoot().replaceKey("/Outlines", outline);
    }
    outline.replaceKey("/Last", entry);
  }
}

// It replaces cairo's, which holds the time.
void addInformation(QPDF& pdf, const PdfDetails& details) {
  Object information = newDictionary(pdf);
  for (const auto& [key, words] : details.information) {
    if (!words.empty()) information.replaceKey(key, Object::newUnicodeString(words));
  }
  pdf.getTrailer().replaceKey("/Info", information);
}

}  // namespace

std::string finishedPdf(const std::string& file, const PdfDetails& details) {
  QPDF pdf;
  pdf.processMemoryFile("the drawn pages", file.data(), file.size());
  for (Object page : pdf.getAllPages()) {
    page.addContentTokenFilter(std::make_shared<BlackPlate>());
    page.removeKey("/Group");  // it names RGB as the page's colour space
    page.replaceKey("/TrimBox", page.getKey("/MediaBox").shallowCopy());
  }
  addBookmarks(pdf, details.bookmarks);
  addInformation(pdf, details);
  pdf.getRoot().replaceKey("/Lang", Object::newString(details.languageTag));

  std::string finished;
  Pl_String sink("the finished pages", nullptr, finished);
  QPDFWriter writer(pdf);
  writer.setOutputPipeline(&sink);
  writer.setDeterministicID(true);
  writer.write();
  return finished;
}

}  // namespace ninefold::print
