// The same kinds of PDF as publish/press/pdf.cpp finishes, written with PDFKit.
import PDFDocument from "pdfkit";
import {type Colour, type Image, type Imprint, levelsIn, type Mark, postfixOf, type Setting, type Text, type Writer} from "./marks";
import {features} from "./typeface";

/** For filling and for stroking. A grey is black ink alone. */
function operatorsFor(colour: Colour): string {
  const levels = colour.length === 1 ? `0 0 0 ${(1 - colour[0]).toFixed(3)}` : colour.join(" ");
  return colour.length === 3 ? `${levels} rg ${levels} RG` : `${levels} k ${levels} K`;
}

/** PDF/X asks for a date. No other file has one, so that the same pages give the same bytes. */
function describe(pdf: PDFDocument, {kind, title, subject, author}: Imprint): void {
  const words = kind === "bare" ? {} : {Title: title, Subject: subject, Author: author, Creator: "ninefold"};
  // PDFKit needs the defaults, but writes only what it can list.
  const defaults = Object.defineProperties({}, {CreationDate: {value: new Date(0)}, Creator: {value: "", writable: true}});
  pdf.info = Object.assign(Object.create(defaults), Object.fromEntries(Object.entries(words).filter(([, text]) => text)));
  if (kind !== "pdfx") return;
  const today = new Date(new Date().toISOString().slice(0, 10));
  pdf.info = {
    ...pdf.info, CreationDate: today, ModDate: today, GTS_PDFXVersion: "PDF/X-1:2001", GTS_PDFXConformance: "PDF/X-1a:2001",
    Trapped: {[Symbol.toStringTag]: "Name", toString: () => "/False"},
  };
  pdf._root.data.OutputIntents = [{
    Type: "OutputIntent", S: "GTS_PDFX", OutputConditionIdentifier: new String("CGATS TR 001"),
    OutputCondition: new String("SWOP"), RegistryName: new String("http://www.color.org"),
  }];
}

export function pdfWriter({imprint, typeface, borrow}: Setting): Writer {
  const chunks: Uint8Array[] = [];
  // PDFKit's stream would hand these over only after the program, which is waiting, has returned.
  const pdf = new class extends PDFDocument {
    push(chunk: Uint8Array | null) {
      if (chunk) chunks.push(chunk);
    }
  }({
    autoFirstPage: false, font: null, lang: imprint.kind === "plain" ? imprint.language : undefined,
    info: {Title: imprint.title, CreationDate: new Date(0)}, // only for the file's identifier, which is their hash
  });
  describe(pdf, imprint);
  const images = new Map<number, unknown>();

  function placeImage(image: Image): void {
    const {address} = image.samples;
    if (!images.has(address)) {
      const ColorSpace = {1: "DeviceGray", 3: "DeviceRGB", 4: "DeviceCMYK"}[levelsIn(image)];
      const stream = pdf.ref({Type: "XObject", Subtype: "Image", Width: image.width, Height: image.height, BitsPerComponent: 8, ColorSpace});
      stream.end(borrow(image.samples));
      images.set(address, stream);
    }
    const name = `Image${[...images.keys()].indexOf(address)}`;
    pdf.page.xobjects[name] = images.get(address);
    pdf.addContent(`1 0 0 -1 0 1 cm /${name} Do`);
  }

  function write([line, isBold, size, x, y]: Text): void {
    for (const {font, words, start, outline} of typeface.runsOf(line, isBold)) {
      if (outline) pdf.addContent(`${(outline * size).toFixed(3)} w`);
      // PDFKit remembers how it shaped a digit only if it is given no features.
      pdf.font(font).fontSize(size).text(words, x + start * size, y, {
        lineBreak: false, baseline: "alphabetic", fill: true, stroke: outline > 0, features: /^\d+$/.test(words) ? undefined : features(),
      });
    }
  }

  function paint(mark: Mark): void {
    pdf.addContent("colour" in mark ? operatorsFor(mark.colour) : `q ${mark.matrix.join(" ")} cm`);
    if ("fill" in mark) pdf.addContent(`${postfixOf(mark.fill)}f`);
    if ("stroke" in mark) pdf.addContent(`2 J ${mark.width} w\n${postfixOf(mark.stroke)}S`);
    if ("texts" in mark) mark.texts.forEach(write);
    if ("image" in mark) placeImage(mark.image);
    if ("inset" in mark) {
      pdf.addContent(`${postfixOf(mark.clip)}W n`);
      mark.inset.forEach(paint);
    }
    if ("matrix" in mark) pdf.addContent("Q");
  }

  return {
    add({width, height, bleed, bookmark, marks}) {
      const page = pdf.addPage({size: [width, height], margin: 0}).page.dictionary.data;
      delete page.UserUnit; // which PDF/X-1a does not know
      page.TrimBox = [bleed, bleed, width - bleed, height - bleed];
      if (bleed > 0) page.BleedBox = page.MediaBox;
      if (bookmark && imprint.kind === "plain") pdf.outline.addItem(bookmark);
      marks.forEach(paint);
    },
    finish() {
      pdf.end();
      const file = new Uint8Array(chunks.reduce((size, chunk) => size + chunk.length, 0));
      chunks.reduce((at, chunk) => (file.set(chunk, at), at + chunk.length), 0);
      return file;
    },
  };
}
