// Command lines from settings whose keys are the program's options, and records from its files.
import type {Outcome} from "./program";

export type Settings = Record<string, string | number | boolean | readonly string[] | null | undefined>;

/** {per_page: 2, stars: true} is --per-page=2 --stars. In that form a value is never taken for an option. */
export const optionsOf = (settings: Settings): string[] => Object.entries(settings).flatMap(([key, value]) => {
  const option = `--${key.replaceAll("_", "-")}`;
  if (value === undefined || value === null || value === false || String(value) === "") return [];
  return value === true ? [option] : [`${option}=${value}`];
});

export const textOf = (file: Uint8Array | string = ""): string => typeof file === "string" ? file : new TextDecoder().decode(file);

export const recordsIn = <Record>(jsonLines: Uint8Array | undefined): Record[] =>
  textOf(jsonLines).split("\n").filter(Boolean).map(line => JSON.parse(line));

export const textsOf = ({messages}: Outcome, ...kinds: string[]): string[] =>
  messages.filter(({kind}) => kinds.includes(kind)).map(({text}) => text);
