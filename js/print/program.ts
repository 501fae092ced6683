// Runs the whole program, on files that are only in memory.
import createGlue, {type Glue} from "#program";
import type {Assets} from "./assets";
import {localeFunctions} from "./locale";
import type {Lent} from "./marks";
import {pressFunctions} from "./press";
import {fontIn} from "./typeface";

/** By their paths, which have "/" between folders. */
export type Files = Record<string, Uint8Array | string>;

export interface Command {
  words: string[];
  files?: Files;
  /** Each file of pages is then a list of SVG images, which is far quicker. */
  isPreview?: boolean;
}

export interface Message {
  kind: "error" | "warning" | "note" | "detail";
  text: string;
}

export interface Outcome {
  /** As the program's: 0 if all is well, 1 if it fell short, and 2 if it could not run. */
  status: number;
  messages: Message[];
  /** All that the folder holds afterwards. */
  files: Record<string, Uint8Array<ArrayBuffer>>;
}

export type OnProgress = (done: number, total: number) => void;

const FOLDER = "/files";
const encoder = new TextEncoder();
const decoder = new TextDecoder();

function addFile(FS: Glue["FS"], path: string, contents: Files[string]): void {
  try {
    FS.mkdirTree(path.replace(/[^/]*$/, ""));
    FS.writeFile(path, contents);
  } catch {
    throw new Error(`cannot use the file ${JSON.stringify(path)}; it needs a name of its own, and a Uint8Array or a string`);
  }
}

function filesIn(FS: Glue["FS"], folder = ""): [string, Uint8Array<ArrayBuffer>][] {
  return FS.readdir(`${FOLDER}/${folder}`).filter(name => name !== "." && name !== "..").flatMap(name => {
    const path = folder + name;
    return FS.isDir(FS.stat(path).mode) ? filesIn(FS, `${path}/`) : [[path, FS.readFile(path)]];
  });
}

export class Program {
  #module;
  #families;

  constructor({program, fonts}: Assets) {
    this.#module = program;
    this.#families = new Map(fonts.map(([family, [regular, bold]]) => [family, {regular: fontIn(regular), bold: fontIn(bold)}]));
  }

  async run({words, files = {}, isPreview = false}: Command, onProgress?: OnProgress): Promise<Outcome> {
    // Emscripten would cut a word short at either, or garble it.
    const unsafe = words.find(word => /[\0\p{Surrogate}]/u.test(word));
    if (unsafe) throw new Error(`${JSON.stringify(unsafe)} has a character that cannot be printed`);
    const messages: Message[] = [];
    const glue = await this.#start(isPreview, messages, onProgress);
    glue.FS.mkdirTree(FOLDER);
    glue.FS.chdir(FOLDER);
    for (const [path, contents] of Object.entries(files)) addFile(glue.FS, path, contents);
    const status = glue.callMain([...words]);
    return {status, messages, files: Object.fromEntries(filesIn(glue.FS))};
  }

  /** Each run has a new instance, so it inherits nothing and leaves nothing to free. */
  async #start(isPreview: boolean, messages: Message[], progress: OnProgress = () => {}): Promise<Glue> {
    const borrow = ({address, size}: Lent) => glue.HEAPU8.subarray(address, address + size);
    const functions: Record<string, (...values: never[]) => unknown> = {
      ...localeFunctions,
      ...pressFunctions(this.#families, isPreview, borrow),
      log: (kind: Message["kind"], text: string) => void messages.push({kind, text}),
      progress,
    };
    let answer: Uint8Array;
    let isSound: boolean;

    const glue: Glue = await new Promise((resolve, reject) => createGlue({
      locateFile: name => name,
      instantiateWasm: (imports, accept) => void WebAssembly.instantiate(this.#module, imports).then(accept).catch(reject),
      // A command that writes to a file may also write a summary here.
      print() {},
      printErr() {},
      sendQuestion(address, size) {
        const [name, values] = JSON.parse(decoder.decode(borrow({address, size})));
        let result;
        try {
          [result, isSound] = [functions[name](...values as never[]) ?? "", true];
        } catch (error) {
          [result, isSound] = [(error as Error).message, false];
        }
        answer = result instanceof Uint8Array ? result : encoder.encode(typeof result === "string" ? result : JSON.stringify(result));
        return answer.length;
      },
      takeAnswer(address) {
        glue.HEAPU8.set(answer, address);
        return isSound;
      },
    }).then(resolve, reject));
    return glue;
  }
}
