// The other side of program/host_press.cpp.
import {epsOf} from "./eps";
import {readImage} from "./images";
import {type Imprint, type Lent, onePage, type Sheet, type Writer} from "./marks";
import {pdfWriter} from "./pdf";
import {pngOf} from "./png";
import {previewWriter, svgOf} from "./svg";
import {type Family, familyIn, Typeface} from "./typeface";

const WRITERS = {pdf: pdfWriter, svg: onePage(svgOf), eps: onePage(epsOf), png: onePage(pngOf)};

/** `carried` has the fonts that need no file, in the order in which they stand in for each other. */
export function pressFunctions(carried: Map<string, Family>, isPreview: boolean, borrow: (lent: Lent) => Uint8Array) {
  const typefaces: Typeface[] = [];
  let writer: Writer;

  function familyOf(name: string, file: Lent | null): Family {
    const own = [...carried].find(([family]) => family.toLowerCase() === name.toLowerCase());
    if (own && !file) return own[1];
    if (!file) throw new Error(`the font ${JSON.stringify(name)} is not at hand; choose ${[...carried.keys()].join(", ")} or a font file`);
    try {
      return familyIn(borrow(file).slice());
    } catch {
      throw new Error(`${name} is not a TrueType or OpenType font file, or is damaged, in colour or of a rare kind`);
    }
  }

  return {
    isPreview: () => isPreview,
    openFont: (name: string, file: Lent | null) => typefaces.push(new Typeface([familyOf(name, file), ...carried.values()])) - 1,
    measure: (font: number, words: string, isBold: boolean) => typefaces[font].measure(words, isBold),
    wrap: (font: number, ...rest: Parameters<Typeface["wrap"]>) => typefaces[font].wrap(...rest),
    readImage: (file: Lent, mostPixels: number) => readImage(borrow(file), mostPixels),
    startFile({format, font, ...imprint}: Imprint & {format: keyof typeof WRITERS; font: number}) {
      writer = (isPreview ? previewWriter : WRITERS[format])({imprint, typeface: typefaces[font], borrow});
    },
    addPage: (sheet: Sheet) => writer.add(sheet),
    finishFile: () => writer.finish(),
  };
}
