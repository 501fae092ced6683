// All that there is to choose from, as the engine gives it, and its names in words.

export interface Named {
  name: string;
  title: string;
}

export interface Pictured extends Named {
  /** The text of an SVG image. */
  picture: string;
  /** Of a rule, the sentence that states it. */
  about?: string;
}

/** A kind of constraint, as a setter draws it. */
export interface Tool {
  kind: string;
  noun: string;
  site: "cell" | "cage" | "edge" | "corner" | "path" | "outside" | "everywhere";
  /** Empty if it takes no value. */
  valueNoun: string;
  needsValue: boolean;
  isOrdered: boolean;
  mayRevisit: boolean;
}

export interface Level {
  name: string;
  max_score?: number;
}

/** As the program prints one, in full. */
export interface Config {
  ladder: (string | {technique: string})[];
  levels: Level[];
  layouts?: Record<string, {levels: Level[]}>;
  weights: Record<string, unknown> & {techniques: Record<string, Record<string, unknown>>};
}

export interface Choices {
  grids: Pictured[];
  rules: (Pictured & {tools: Tool[]})[];
  techniques: (Named & {about: string})[];
  languages: string[];
  pageSizes: Record<string, string>;
  printers: Named[];
  papers: string[];
  coverDesigns: string[];
  bookSchema: number;
  dailyPlan: Record<string, unknown>;
  config: Config;
}

export const choices: Choices = CHOICES;

export const capitalised = (words: string): string => words.charAt(0).toUpperCase() + words.slice(1);

/** "super_tough" is "Super tough". */
export const inWords = (name: string): string => capitalised(name.replaceAll("_", " "));

export const counted = (count: number, noun: string): string => `${count.toLocaleString("en")} ${noun}${count === 1 ? "" : "s"}`;

/** Where two share a title, the ends of their names tell them apart. */
export const TECHNIQUES = choices.techniques.map(one =>
  choices.techniques.some(other => other !== one && other.title === one.title) ? {...one, title: `${one.title} (${one.name.split("_").at(-1)})`} : one);

export const techniqueInWords = (name: string): string => choices.techniques.find(one => one.name === name)?.title ?? inWords(name);

/** A layout's grid, and then its rules. The corners in "9x9+r1c1+r7c7" are part of the grid. */
export const partsOf = (layout: string): string[] => layout.split(/\+(?!r\d+c\d+)/);

/** Such as "6×6 Killer". */
export function kindInWords(layout: string): string {
  const parts = partsOf(layout);
  const titleOf = (part: string) => [...choices.grids, ...choices.rules].find(({name}) => name === part)?.title ??
    part.replace(/(\d)x(\d)/, "$1×$2").replace(/\+.*/, " grids that overlap");
  return parts.filter(part => part !== "9x9" || parts.length === 1).map(titleOf).join(" ");
}

export const addressOfSvg = (svg: string): string => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** "letter" in the countries that use it. */
export const localPaper = (): string => /-(US|CA|MX|PH)$/.test(navigator.language) ? "letter" : "a4";

export const freshSeed = (): number => Math.floor(Math.random() * 1e6);
