// What runs in the worker. Its first message has the assets, and each later one is a call.
import {unzipSync, zipSync} from "fflate";
import {type Command, Program} from "../../print/program";
import type {Answer, Question} from "./runner";

/** Often enough for a progress bar, and too seldom to keep the page busy. */
const MILLISECONDS_BETWEEN_REPORTS = 80;
const LARGEST_UNZIPPED_MB = 500;

let program: Program;
let reportedAt = 0;

const answer = (message: Answer) => postMessage(message);

function report(done: number, total: number): void {
  if (done < total && performance.now() - reportedAt < MILLISECONDS_BETWEEN_REPORTS) return;
  reportedAt = performance.now();
  answer({share: done / total});
}

const calls = {
  run: (command: Command) => program.run(command, report),

  // PDFs and PNGs are compressed already.
  zip: (files: Record<string, Uint8Array>) =>
    zipSync(Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name, [bytes, {level: /\.(pdf|png)$/.test(name) ? 0 : 3}]]))),

  unzip(zip: Uint8Array): Record<string, Uint8Array> {
    let size = 0;
    const files = unzipSync(zip, {
      filter({name, originalSize}) {
        if ((size += originalSize) > LARGEST_UNZIPPED_MB * 1e6) throw new Error(`it holds more than the limit of ${LARGEST_UNZIPPED_MB} MB`);
        return !/(^|[/\\])(\.\.|__MACOSX)[/\\]|^[/\\]|[/\\]$/.test(name);
      },
    });
    // Some of Windows' own tools write its kind of slash.
    return Object.fromEntries(Object.entries(files).map(([name, bytes]) => [name.replaceAll("\\", "/"), bytes]));
  },
};

export type Calls = typeof calls;

addEventListener("message", async ({data}: MessageEvent<Question>) => {
  try {
    if ("assets" in data) program = new Program(data.assets);
    else answer({result: await calls[data.name](data.value as never)});
  } catch (error) {
    answer({crash: error instanceof Error ? error.message : "an unknown fault"});
  }
});
