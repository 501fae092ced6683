// The puzzles that are rated, which tuning rates again.
import faulty from "../../../samples/faulty.txt";
import {recordsIn, type Settings} from "../../print/commands";
import type {Checked, Rating} from "../../src/ninefold";
import {Fault} from "../form/faults";
import {PUZZLES} from "../form/file_field";
import type {Kept} from "../form/storage";
import type {Bench} from "../work/task";

export interface Source {
  typed?: string;
  /** It takes the place of what is typed. */
  file?: string;
  layout?: string;
  config?: string;
}

export type Rated = Partial<Omit<Checked, "status">> & {
  status: "unique" | "multiple" | "unsolvable" | "invalid";
  error?: string;
  compared?: Rating;
  /** In the input, from 1. */
  place: number;
};

const BYTES_AT_ONCE = 1e6;
const NEW_LINE = 10;

/** With the sample's first two misprints. */
export const EXAMPLES = `# Examples, the last two misprinted\n${EXAMPLE_PUZZLES}${faulty.split("\n").filter(line => /^\d/.test(line)).slice(0, 2).join("\n")}\n`;

/** Runs a command on the puzzles, and returns its file. */
export async function outputFor(bench: Bench, command: string, {settings: {typed, file, layout}, files}: Kept<Source>, options: Settings & {output: string}) {
  if (!file && !typed?.trim()) throw new Fault("Type or paste a puzzle, or choose a file.", "typed");
  if (!file && typed!.length > PUZZLES.mostMegabytes * 1e6) throw new Fault(`This is longer than the limit of ${PUZZLES.mostMegabytes} MB.`, "typed");
  const made = await bench.run({
    doing: command === "check" ? "Checking" : "Rating", words: [command, file ?? "typed.txt"], options: {layout, ...options},
    files: file ? files : {...files, "typed.txt": typed!}, shortfall: "expected",
  });
  return made[options.output];
}

/** A part at a time, so that the page is never kept waiting. */
export async function recordsFor(bench: Bench, command: string, source: Kept<Source>, options: Settings): Promise<Rated[]> {
  let rest = await outputFor(bench, command, source, {...options, output: ".records.jsonl"});
  const records: Rated[] = [];
  while (rest.length > 0) {
    const end = rest.indexOf(NEW_LINE, BYTES_AT_ONCE) + 1 || rest.length;
    for (const record of recordsIn<Rated>(rest.subarray(0, end))) records.push({...record, place: records.length + 1});
    rest = rest.subarray(end);
    await new Promise(resolve => setTimeout(resolve));
  }
  return records;
}
