// A page as program/marks.cpp sends it. Lengths are in points, from the top left.

/** A grey, or red, green and blue, or four inks. Each level is from 0 to 1. */
export type Colour = number[];
export type Matrix = [number, number, number, number, number, number];
/** In SVG's notation, with only M, L, C and Z. */
export type Path = string;
export type Text = [words: string, isBold: boolean, size: number, x: number, y: number];

/** Bytes in the program's memory. */
export interface Lent {
  address: number;
  size: number;
}

/** It fills a square of side 1. A pixel has a byte for each level of a colour. */
export interface Image {
  width: number;
  height: number;
  samples: Lent;
}

export type Mark =
  | {fill: Path; colour: Colour}
  | {stroke: Path; width: number; colour: Colour}
  | {texts: Text[]; colour: Colour}
  | {image: Image; matrix: Matrix}
  | {inset: Mark[]; clip: Path; matrix: Matrix};

export interface Sheet {
  width: number;
  height: number;
  bleed: number;
  bookmark: string;
  marks: Mark[];
}

export interface Imprint {
  kind: "plain" | "bare" | "pdfx";
  language: string;
  title: string;
  subject: string;
  author: string;
}

/** What a writer needs, besides the pages. */
export interface Setting {
  imprint: Imprint;
  typeface: import("./typeface").Typeface;
  borrow(lent: Lent): Uint8Array;
}

export interface Writer {
  add(sheet: Sheet): void;
  finish(): Uint8Array | string;
}

export const levelsIn = ({width, height, samples}: Image): number => samples.size / (width * height);

/** For a screen, so never of inks. */
export const cssOf = ([red, green = red, blue = red]: Colour): string =>
  "#" + [red, green, blue].map(level => Math.round(255 * level).toString(16).padStart(2, "0")).join("");

/** In PDF's operators, which come after their operands. */
export const postfixOf = (path: Path): string =>
  path.replace(/([MLCZ])([^MLCZ]*)/g, (_, verb, numbers) => `${numbers}${verb === "Z" ? "h" : verb.toLowerCase()}\n`);

/** A writer for a format that holds one page. */
export const onePage = (fileOf: (sheet: Sheet, setting: Setting) => Uint8Array | string) => (setting: Setting): Writer => {
  let file: Uint8Array | string = "";
  return {add: sheet => void (file = fileOf(sheet, setting)), finish: () => file};
};
