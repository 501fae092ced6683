import type {Generated, NameOrObject, Progress, PuzzleRecord} from "../src/ninefold.js";

/** A book's interior and cover, from a book plan. The same plan and seed give the program's puzzles. */
export function book(plan: Record<string, unknown>, options?: Common & Making & {cover?: boolean}): Promise<Made & {cover?: Uint8Array}>;

/** A different sheet for each pupil, and a key. */
export function worksheet(options?: Common & Making & Look & Class): Promise<Made>;

/** Puzzles on pages, or as artwork. A faulty one is left out, and named in `warnings`. */
export function print(puzzles: Printable | readonly Printable[] | Uint8Array, options?: Common & Look & Pages): Promise<Printed>;

/** A puzzle's text or its record. */
export type Printable = string | Pick<PuzzleRecord, "puzzle"> & Partial<PuzzleRecord>;

export interface Common {
  /** The images, fonts and other files that the plan or the options name. */
  files?: Record<string, Uint8Array | string>;
  config?: NameOrObject;
  onProgress?: (progress: Progress) => void;
}

export interface Making {
  seed?: number;
  /** In seconds. */
  time_limit?: number;
}

export interface Look {
  title?: string;
  language?: NameOrObject;
  /** Such as "a4", "letter" or "6x9in". */
  page?: string;
  margins?: string;
  large_print?: boolean;
  /** "Liberation Sans", "DejaVu Sans", or the name of one of `files`. */
  font?: string;
  symbols?: string;
  credit?: string;
  /** The name of one of `files`. */
  logo?: string;
}

export interface Class {
  /** How many pupils. */
  count?: number;
  /** A sheet has one puzzle of each. */
  layout?: string | readonly string[];
  level?: string | readonly string[];
  /** A technique, for a lesson. */
  teach?: string;
  tiles?: boolean;
}

export interface Pages {
  /** PNG needs a browser. */
  format?: "pdf" | "svg" | "eps" | "png";
  /** Of the grid. Without `page`, the artwork is cropped to it. */
  width?: string;
  per_page?: number;
  first_page?: number;
  bare?: boolean;
  solutions?: boolean;
  answers_per_page?: number;
  sort?: boolean;
  stars?: boolean;
  layout?: NameOrObject;
  alphabet?: string;
}

export interface Made {
  pdf: Uint8Array;
  records: Generated[];
  /** Each says what to change. The files are made all the same. */
  warnings: string[];
}

export interface Printed {
  pdf?: Uint8Array;
  /** The PDF, or a file for each page. */
  files: Uint8Array[];
  warnings: string[];
}
