// ninefold/print. print.d.ts describes it.
import {withKeysForFlags} from "../src/messages.js";
import {loadAssets} from "./assets";
import {optionsOf, recordsIn, type Settings, textsOf} from "./commands";
import type * as Api from "./print";
import {type Files, type Outcome, Program} from "./program";

const MADE = /^\.made/;
const TO_PDF = ["--output=.made.pdf", "--records=.records.jsonl"];

let program: Promise<Program> | undefined;

/** A caller gave objects, so the names and lines of the files that held them mean nothing. */
const forCaller = (message: string): string => withKeysForFlags(message.replace(/^(plan|config)\.json:\d+: /, "").replace(/^puzzles\.in:/, "line "));

async function run(words: string[], options: Api.Common, own: Files): Promise<Outcome & {warnings: string[]}> {
  const {files, onProgress, ...settings} = options;
  // An object stands for a file of its own.
  for (const [key, value] of Object.entries<unknown>(settings)) {
    if (typeof value !== "object" || !value || Array.isArray(value)) continue;
    own[`${key}.json`] = JSON.stringify(value);
    Object.assign(settings, {[key]: `${key}.json`});
  }
  program ??= loadAssets().then(assets => new Program(assets));
  const outcome = await (await program).run(
    {words: [...words, ...optionsOf(settings as Settings)], files: {...files, ...own}}, (done, total) => onProgress?.({done, total}));
  const isMade = outcome.status < 2 && Object.keys(outcome.files).some(name => MADE.test(name));
  if (!isMade) throw new Error(textsOf(outcome, "error").map(forCaller).join("; "));
  return {...outcome, warnings: textsOf(outcome, "error", "warning").map(forCaller)};
}

export const book: typeof Api.book = async (plan, {cover = true, ...options} = {}) => {
  const words = ["book", "--plan=plan.json", ...TO_PDF, ...cover ? ["--cover=.cover.pdf"] : []];
  const {files, warnings} = await run(words, options, {"plan.json": JSON.stringify(plan)});
  return {pdf: files[".made.pdf"], cover: files[".cover.pdf"], records: recordsIn(files[".records.jsonl"]), warnings};
};

export const worksheet: typeof Api.worksheet = async (options = {}) => {
  const {files, warnings} = await run(["worksheet", ...TO_PDF], options, {});
  return {pdf: files[".made.pdf"], records: recordsIn(files[".records.jsonl"]), warnings};
};

export const print: typeof Api.print = async (puzzles, options = {}) => {
  const lineOf = (puzzle: unknown) => typeof puzzle === "string" ? puzzle : JSON.stringify(puzzle);
  const input = puzzles instanceof Uint8Array ? puzzles : [puzzles].flat().map(lineOf).join("\n");
  const format = options.format ?? "pdf";
  const {files, warnings} = await run(["print", "puzzles.in", `--output=.made.${format}`], options, {"puzzles.in": input});
  const made = Object.keys(files).filter(name => MADE.test(name)).sort().map(name => files[name]);
  return {pdf: format === "pdf" ? made[0] : undefined, files: made, warnings};
};
