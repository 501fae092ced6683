// Shapes and measures words. A character that the chosen font lacks comes from the next that has it.
import bidiFactory from "bidi-js";
import {create, type Font, type GlyphRun} from "fontkit";
import {LineBreaker} from "linebreak";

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

/** Of a collection, the first. Throws unless it is TrueType or OpenType, with outlines. */
export function fontIn(bytes: Uint8Array): Font {
  const opened = create(bytes);
  const font = "fonts" in opened ? opened.fonts[0] : opened;
  if (font.type !== "TTF" || !["TTF", "CFF"].includes(font.getGlyph(0).type)) throw new Error("it has no plain outlines");
  return font;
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
    if (!this.#lines.has(key)) this.#lines.set(key, this.#shape(words.normalize(), isBold));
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
    const fits = (line: string) => widthOf(this.runsOf(line.trim(), isBold)) <= ems;
    return words.split("\n").flatMap(paragraph => {
      const pieces = [...new LineBreaker(paragraph)].flatMap(({substring}) =>
        breaksWords && !fits(substring) ? graphemesOf(substring).map(({segment}) => segment) : [substring]);
      const lines = [""];
      for (const piece of pieces) {
        const line = lines.pop()!;
        lines.push(...line.trim() === "" || fits(line + piece) ? [line + piece] : [line, piece]);
      }
      return lines.map(line => line.trim());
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
    const pieces: {family: Family; level: number; isLetters: boolean; place: number; parts: string[]}[] = [];
    for (const {segment, index} of graphemesOf(words)) {
      if (visibleIn(segment).length === 0) continue;
      const family = this.#familyWith(segment, words);
      const level = embedding.levels[index];
      // A shaper goes by the script of a run's first letter, so right-to-left letters stand apart.
      const isLetters = /^(R|AL)$/.test(bidi.getBidiCharTypeName(segment));
      const last = pieces.at(-1);
      if (last?.family !== family || last.level !== level || last.isLetters !== isLetters) {
        pieces.push({family, level, isLetters, place: order.indexOf(index), parts: []});
      }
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
