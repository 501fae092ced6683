// A task is what a job does with the program: a few commands, and what it makes of their files.
import {optionsOf, type Settings, textOf, textsOf} from "../../print/commands";
import type {Files, Outcome} from "../../print/program";
import type {PreviewPage} from "../../print/svg";
import {Fault, faultOf, plainly} from "../form/faults";
import type {Runner} from "./runner";

export interface Step {
  /** What the progress bar says. */
  doing: string;
  words: string[];
  options?: Settings;
  files?: Files;
  isPreview?: boolean;
  /** The path of the settings that it works from, for finding the field that caused a fault. */
  from?: string;
  /** What it means if some puzzles were faulty or not found. By default, the task cannot go on. */
  shortfall?: "notice" | "expected";
}

export interface Progress {
  doing: string;
  /** Unknown until the first puzzle, and after the last. */
  share?: number;
}

export class Bench {
  /** What the user should read before using the result. */
  readonly notices = new Set<string>();
  /** What the last command said of its settings, whether or not it then succeeded. */
  details: string[] = [];

  constructor(private runner: Runner, private signal: AbortSignal, private onProgress: (progress: Progress) => void) {}

  /** Returns the files. Throws Fault. */
  async run({doing, words, options = {}, files, isPreview, from = "", shortfall}: Step): Promise<Outcome["files"]> {
    this.onProgress({doing});
    const [command, ...operands] = words;
    const outcome = await this.runner.call(
      "run", {words: [command, ...optionsOf(options), "--", ...operands], files, isPreview}, this.signal,
      share => this.onProgress({doing, share: share < 1 ? share : undefined}));
    this.details = textsOf(outcome, "detail").map(plainly);
    const errors = textsOf(outcome, "error");
    if (outcome.status > 1) throw faultOf(errors.at(-1)!, from);
    const lacksOutput = options.output && !Object.keys(outcome.files).some(name => name.startsWith(String(options.output).replace(/\.\w+$/, "")));
    if (outcome.status === 1 && (!shortfall || lacksOutput)) throw faultOf(errors.findLast(error => /^section \d+ has only/.test(error)) ?? errors[0], from);
    for (const notice of [...shortfall === "notice" ? errors : [], ...textsOf(outcome, "warning")]) this.notices.add(plainly(notice));
    return outcome.files;
  }

  zip(files: Record<string, Uint8Array>): Promise<Uint8Array<ArrayBuffer>> {
    this.onProgress({doing: "Packing the files"});
    return this.runner.call("zip", files, this.signal, () => {}) as Promise<Uint8Array<ArrayBuffer>>;
  }

  async unzip(zip: Uint8Array, path: string): Promise<Record<string, Uint8Array>> {
    this.onProgress({doing: "Opening the zip"});
    return this.runner.call("unzip", zip, this.signal, () => {}).catch(error => {
      this.signal.throwIfAborted();
      throw new Fault(/limit/.test(error.message) ? plainly(error.message) : "This file is damaged, or is not a zip.", path);
    });
  }
}

export type Task<Result> = (bench: Bench) => Promise<Result>;

/** Of a file that was made for a preview. */
export const pagesIn = (file: Uint8Array): PreviewPage[] => JSON.parse(textOf(file));

export const bytesOf = (text: string): Uint8Array<ArrayBuffer> => new TextEncoder().encode(text);
