// ninefold/print. print.d.ts describes it.
import {withKeysForFlags} from "../src/messages.js";
import {loadAssets} from "./assets";
import {optionsOf, recordsIn, type Settings, textsOf} from "./commands";
import type * as Api from "./print";
import {type Files, type Outcome, Program} from "./program";

// The names of this module's own files start with a dot.
const OWN = /^\.\w/;
const MADE = /^\.made/;
const TO_PDF = ["--output=.made.pdf", "--records=.records.jsonl"];

let program: Promise<Program> | undefined;

/** A caller gave objects, so the names and lines of the files that held them mean nothing. */
const forCaller = (message: string): string =>
  withKeysForFlags(message.replace(/^\.\w+\.json:\d+: /, "").replaceAll(".puzzles.in:", "line "));

async function run(words: string[], options: Api.Common, own: Files): Promise<Outcome & {warnings: string[]}> {
  const {files, onProgress, ...settings} = options;
  const clash = Object.keys(files ?? {}).find(name => OWN.test(name));
  if (clash) throw new Error(`the name of the file ${JSON.stringify(clash)} cannot start with a dot`);
  // An object stands for a file of its own.
  for (const [key, value] of Object.entries<unknown>(settings)) {
    if (typeof value !== "object" || !value || Array.isArray(value)) continue;
    if (!["config", "language", "layout"].includes(key)) throw new Error(`"${key}" cannot be an object`);
    own[`.${key}.json`] = JSON.stringify(value);
    Object.assign(settings, {[key]: `.${key}.json`});
  }
  program ??= loadAssets().then(assets => new Program(assets));
  const outcome = await (await program).run(
    {words: [...words, ...optionsOf(settings as Settings)], files: {...files, ...own}}, (done, total) => onProgress?.({done, total}));
  const isMade = outcome.status < 2 && Object.keys(outcome.files).some(name => MADE.test(name));
  if (!isMade) throw new Error(textsOf(outcome, "error").map(forCaller).join("; ") || "these options make no pages");
  return {...outcome, warnings: textsOf(outcome, "error", "warning").map(forCaller)};
}

export const book: typeof Api.book = async (plan, {cover = true, ...options} = {}) => {
  const words = ["book", "--plan=.plan.json", ...TO_PDF, ...cover ? ["--cover=.cover.pdf"] : []];
  const {files, warnings} = await run(words, options, {".plan.json": JSON.stringify(plan ?? null)});
  return {pdf: files[".made.pdf"], cover: files[".cover.pdf"], records: recordsIn(files[".records.jsonl"]), warnings};
};

export const worksheet: typeof Api.worksheet = async (options = {}) => {
  const {files, warnings} = await run(["worksheet", ...TO_PDF], options, {});
  return {pdf: files[".made.pdf"], records: recordsIn(files[".records.jsonl"]), warnings};
};

/** A file has one format, so text among records becomes a record too. */
const linesOf = (puzzles: Api.Printable[]): string[] => puzzles.every(puzzle => typeof puzzle === "string")
  ? puzzles
  : puzzles.map(puzzle => JSON.stringify(typeof puzzle === "string" ? {puzzle} : puzzle));

export const print: typeof Api.print = async (puzzles, options = {}) => {
  const input = puzzles instanceof Uint8Array ? puzzles : linesOf([puzzles].flat()).join("\n");
  const format = options.format ?? "pdf";
  const {files, warnings} = await run(["print", ".puzzles.in", `--output=.made.${format}`], options, {".puzzles.in": input});
  const made = Object.keys(files).filter(name => MADE.test(name)).sort().map(name => files[name]);
  return {pdf: format === "pdf" ? made[0] : undefined, files: made, warnings};
};
