#include "publish/press/pdf.hpp"

#include <ctime>
#include <map>

#include <fmt/chrono.h>
#include <qpdf/Pl_String.hh>
#include <qpdf/QPDF.hh>
#include <qpdf/QPDFPageDocumentHelper.hh>
#include <qpdf/QPDFWriter.hh>

#include "publish/press/inks.hpp"
#include "support/error.hpp"

namespace ninefold::print {
namespace {

using Object = QPDFObjectHandle;

Object newDictionary(QPDF& pdf) { return pdf.makeIndirectObject(Object::newDictionary()); }

void addBookmarks(QPDF& pdf, const std::vector<PdfDetails::OfPage>& pages) {
  Object outline = newDictionary(pdf);
  for (std::size_t at = 0; at < pages.size(); ++at) {
    if (pages[at].bookmark.empty()) continue;
    Object entry = newDictionary(pdf);
    entry.replaceKey("/Title", Object::newUnicodeString(pages[at].bookmark));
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
  for (const auto& [key, words] : {std::pair("/Title", details.title),
                                   {"/Subject", details.subject},
                                   {"/Author", details.author},
                                   {"/Creator", "ninefold"}}) {
    if (!words.empty()) information.replaceKey(key, Object::newUnicodeString(words));
  }
  pdf.getTrailer().replaceKey("/Info", information);
}

// The standard also asks for embedded fonts, a trim box, and no RGB or transparency.
void addPdfXKeys(QPDF& pdf) {
  const Object today =
      Object::newString(fmt::format("D:{:%Y%m%d}000000Z", fmt::gmtime(std::time(nullptr))));
  Object information = pdf.getTrailer().getKey("/Info");
  information.mergeResources(
      Object::parse("<< /GTS_PDFXVersion (PDF/X-1:2001) /GTS_PDFXConformance (PDF/X-1a:2001) "
                    "/Trapped /False >>"));
  information.replaceKey("/CreationDate", today);
  information.replaceKey("/ModDate", today);
  pdf.getRoot().replaceKey(
      "/OutputIntents",
      Object::parse("[<< /Type /OutputIntent /S /GTS_PDFX /OutputConditionIdentifier (CGATS TR "
                    "001) /OutputCondition (SWOP) /RegistryName (http://www.color.org) >>]"));
}

void addBoxes(Object page, Points bleed) {
  const Object::Rectangle sheet = page.getKey("/MediaBox").getArrayAsRectangle();
  page.replaceKey("/TrimBox", Object::newArray(Object::Rectangle(bleed, bleed, sheet.urx - bleed,
                                                                 sheet.ury - bleed)));
  if (bleed > 0) page.replaceKey("/BleedBox", Object::newArray(sheet));
}

// An insert's page is one form, which goes in the middle.
void placeInsert(QPDF& pdf, QPDFPageObjectHelper page, Object source) {
  const Object form =
      pdf.copyForeignObject(source.getKey("/Resources").getKey("/XObject").getKey("/Page"));
  Object own = page.getObjectHandle();
  own.replaceKey("/Resources", Object::parse("<< /XObject << >> >>"));
  own.getKey("/Resources").getKey("/XObject").replaceKey("/Page", form);
  own.replaceKey(
      "/Contents",
      Object::newStream(&pdf, page.placeFormXObject(
                                  form, "/Page", own.getKey("/MediaBox").getArrayAsRectangle())));
}

void open(QPDF& pdf, const std::string& file) {
  pdf.setSuppressWarnings(true);
  pdf.setAttemptRecovery(false);
  pdf.processMemoryFile("the PDF", file.data(), file.size());
}

std::string bytesOf(QPDF& pdf, bool isPdfX) {
  std::string bytes;
  Pl_String sink("the finished pages", nullptr, bytes);
  QPDFWriter writer(pdf);
  writer.setOutputPipeline(&sink);
  writer.setPreserveEncryption(false);
  writer.setDeterministicID(true);
  if (isPdfX) writer.forcePDFVersion("1.3");
  writer.write();
  return bytes;
}

// Leaves the page with one form that holds all of it, upright and trimmed. Returns its size.
Size gatherIntoForm(QPDFPageObjectHelper page, Separator& separator) {
  page.externalizeInlineImages(0);
  page.removeUnreferencedResources();
  Object form = page.getFormXObjectForPage();
  Object details = form.getDict();
  if (!details.getKey("/Resources").isDictionary())
    details.replaceKey("/Resources", Object::newDictionary());
  separator.separate(form, details.getKey("/Resources"));

  Object own = page.getObjectHandle();
  own.replaceKey("/Resources", Object::parse("<< /XObject << >> >>"));
  own.getKey("/Resources").getKey("/XObject").replaceKey("/Page", form);
  Object::Rectangle box = details.getKey("/BBox").getArrayAsRectangle();
  if (details.hasKey("/Matrix"))
    box = QPDFMatrix(details.getKey("/Matrix").getArrayAsMatrix()).transformRectangle(box);
  return {box.urx - box.llx, box.ury - box.lly};
}

}  // namespace

std::string finishedPdf(const std::string& file, const PdfDetails& details) {
  std::map<const Insert*, QPDF> inserts;
  QPDF pdf;
  open(pdf, file);
  const bool isPdfX = details.kind == PdfKind::kPdfX;
  Separator separator(details.isInColour ? Inks::kFour : Inks::kOnlyBlack);
  auto about = details.pages.begin();
  for (Object page : pdf.getAllPages()) {
    const auto& [bookmark, bleed, insert, pageOfInsert] = *about++;
    // A printer that takes RGB has a profile of its own press, and so separates it better.
    if (!details.isInColour || isPdfX)
      separator.separate(page.getKey("/Contents"), page.getKey("/Resources"));
    page.removeKey("/Group");  // it names RGB as the page's colour space
    addBoxes(page, bleed);
    if (insert == nullptr) continue;
    const auto [source, isNew] = inserts.try_emplace(insert);
    if (isNew) open(source->second, insert->bytes);
    placeInsert(pdf, page, source->second.getAllPages().at(pageOfInsert));
  }

  pdf.getTrailer().removeKey("/Info");
  if (details.kind != PdfKind::kBare) addInformation(pdf, details);
  if (isPdfX) addPdfXKeys(pdf);
  if (details.kind == PdfKind::kPlain) {
    addBookmarks(pdf, details.pages);
    pdf.getRoot().replaceKey("/Lang", Object::newString(details.languageTag));
  }
  return bytesOf(pdf, isPdfX);
}

Insert insertOf(const std::string& file) try {
  QPDF pdf;
  open(pdf, file);
  QPDFPageDocumentHelper document(pdf);
  document.flattenAnnotations(an_print);
  Separator separator(Inks::kOnlyBlack);
  Insert insert;
  for (const QPDFPageObjectHelper& page : document.getAllPages())
    insert.pageSizes.push_back(gatherIntoForm(page, separator));
  if (insert.pageSizes.empty()) throw Error("it has no pages");
  insert.bytes = bytesOf(pdf, false);
  return insert;
} catch (const Error&) {
  throw;
} catch (const std::exception&) {
  throw Error("it is damaged, has a password, or is not a PDF");
}

}  // namespace ninefold::print
