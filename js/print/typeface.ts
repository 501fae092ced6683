// Shapes and measures words. A character that the chosen font lacks comes from the next that has it.
import bidiFactory from "bidi-js";
import {create, type Font, type GlyphRun} from "fontkit";
import {LineBreaker} from "linebreak";
import {getScript} from "unicode-properties";

export interface Family {
  regular: Font;
  /** Without one, bold type is the regular with a line round it. */
  bold?: Font;
}

/** Part of a line, in one font and one direction. Lengths are in ems. */
export interface Run {
  font: Font;
  words: string;
  shaped: GlyphRun;
  start: number;
  width: number;
  outline: number;
}

/** A PDF's "fi" could not be searched for as one glyph. Ligatures that a script needs are kept. */
export const features = () => ({liga: false});

const EMBOLDENING = 1 / 32;
const bidi = bidiFactory();
const graphemes = new Intl.Segmenter("en", {granularity: "grapheme"});
const graphemesOf = (words: string) => [...graphemes.segment(words)];
const visibleIn = (words: string) => [...words.replace(/\p{Default_Ignorable_Code_Point}/gu, "")];
/** The shaper does not join accents to their letters. Composing an ideograph would change its form. */
const composed = (words: string) => words.replace(/\P{Ideographic}+/gu, letters => letters.normalize());
/** Other spaces are the writer's own, such as the wide one that starts a Japanese paragraph. */
const trimmed = (line: string) => line.replace(/^ +| +$/g, "");

/** Of a collection, the first. Throws unless it is whole, with outlines that a PDF can hold. */
export function fontIn(bytes: Uint8Array): Font {
  // fontkit would search other files for minutes.
  if (!["\0\x01\0\0", "OTTO", "true", "ttcf"].includes(String.fromCharCode(...bytes.subarray(0, 4)))) throw new Error("it is not a font");
  const opened = create(bytes);
  const font = "fonts" in opened ? opened.fonts[0] : opened;
  const {tables} = (font as unknown as {directory: {tables: Record<string, {offset: number; length: number}>}}).directory;
  if (Object.values(tables).some(({offset, length}) => offset + length > bytes.length)) throw new Error("it is cut short");
  if (font.type !== "TTF" || tables.CFF2 || !["TTF", "CFF"].includes(font.getGlyph(0).type)) throw new Error("it has no plain outlines");
  return font;
}

/** From a user's file. */
export function familyIn(bytes: Uint8Array): Family {
  const font = fontIn(bytes);
  const weights = font.variationAxes.wght;
  if (!weights) return {regular: font, bold: font["OS/2"]?.usWeightClass >= 600 ? font : undefined};
  // A variable font may start at its thinnest. PDFKit tells fonts apart by their names.
  const at = (wght: number) => Object.defineProperty(font.getVariation({wght}), "postscriptName", {value: `${font.postscriptName}-${wght}`});
  return {regular: at(400), bold: weights.max >= 600 ? at(700) : undefined};
}

export class Typeface {
  #lines = new Map<string, Run[]>();
  #families: Family[];

  constructor(families: Family[]) {
    this.#families = families;
  }

  /** From left to right. */
  runsOf(words: string, isBold: boolean): Run[] {
    const key = `${Number(isBold)}${words}`;
    if (!this.#lines.has(key)) this.#lines.set(key, this.#shape(composed(words), isBold));
    return this.#lines.get(key)!;
  }

  /** The fields of `Extent`, in publish/print/press.hpp. */
  measure(words: string, isBold: boolean): number[] {
    const runs = this.runsOf(words, isBold);
    const inked = runs.filter(({shaped}) => shaped.bbox.width > 0);
    const most = (lengthOf: (run: Run) => number) => inked.length ? Math.max(...inked.map(run => lengthOf(run) + run.outline / 2)) : 0;
    const left = -most(({start, shaped, font}) => -start - shaped.bbox.minX / font.unitsPerEm);
    const right = most(({start, shaped, font}) => start + shaped.bbox.maxX / font.unitsPerEm);
    return [widthOf(runs), left, right - left,
      most(({shaped, font}) => shaped.bbox.maxY / font.unitsPerEm), most(({shaped, font}) => -shaped.bbox.minY / font.unitsPerEm)];
  }

  wrap(words: string, isBold: boolean, ems: number, breaksWords: boolean): string[] {
    const fits = (line: string) => widthOf(this.runsOf(trimmed(line), isBold)) <= ems;
    return words.split("\n").flatMap(paragraph => {
      const lines = [""];
      const hasRoomFor = (piece: string) => trimmed(lines.at(-1)!) === "" || fits(lines.at(-1) + piece);
      for (const {substring: word} of new LineBreaker(paragraph)) {
        if (!hasRoomFor(word)) lines.push("");
        for (const piece of breaksWords && !fits(word) ? graphemesOf(word).map(({segment}) => segment) : [word]) {
          lines.push(hasRoomFor(piece) ? lines.pop() + piece : piece);
        }
      }
      return lines.map(trimmed);
    });
  }

  #familyWith(grapheme: string, words: string): Family {
    const has = ({regular}: Family, character: string) => regular.hasGlyphForCodePoint(character.codePointAt(0)!);
    const family = this.#families.find(one => visibleIn(grapheme).every(character => has(one, character)));
    if (family) return family;
    const code = grapheme.codePointAt(0)!.toString(16).toUpperCase().padStart(4, "0");
    throw new Error(`no font has "${grapheme}" (U+${code}) in ${JSON.stringify(words)}; choose a font file that does, or leave it out`);
  }

  #shape(words: string, isBold: boolean): Run[] {
    const embedding = bidi.getEmbeddingLevels(words);
    const order = bidi.getReorderedIndices(words, embedding);
    const pieces: {family: Family; level: number; script?: string; place: number; parts: string[]}[] = [];
    for (const {segment, index} of graphemesOf(words)) {
      if (visibleIn(segment).length === 0) continue;
      const family = this.#familyWith(segment, words);
      const level = embedding.levels[index];
      const last = pieces.at(-1);
      // The shaper goes by a run's first letter, so each script stands apart.
      const own = getScript(segment.codePointAt(0)!);
      const script = own === "Common" || own === "Inherited" ? last?.script : own;
      if (last?.family !== family || last.level !== level || (last.script ?? script) !== script) {
        pieces.push({family, level, place: order.indexOf(index), parts: []});
      }
      pieces.at(-1)!.script = script;
      pieces.at(-1)!.parts.push(level % 2 ? bidi.getMirroredCharacter(segment) ?? segment : segment);
    }

    let end = 0;
    return pieces.sort((one, other) => one.place - other.place).map(({family, level, parts}) => {
      const font = isBold && family.bold || family.regular;
      const shape = () => font.layout(parts.join(""), features());
      let shaped = shape();
      if ((shaped.direction === "rtl") !== (level % 2 === 1)) {
        parts.reverse();
        shaped = shape();
      }
      const start = end;
      end += shaped.advanceWidth / font.unitsPerEm;
      return {font, words: parts.join(""), shaped, start, width: end - start, outline: isBold && !family.bold ? EMBOLDENING : 0};
    });
  }
}

const widthOf = (runs: Run[]): number => runs.reduce((sum, {width}) => sum + width, 0);
