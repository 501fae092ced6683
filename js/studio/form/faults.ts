// The program's messages, in the studio's words and beside the studio's fields.
import {capitalised, kindInWords, techniqueInWords} from "../choices";
import {joined, textsIn, valueAt} from "./paths";

export class Fault extends Error {
  /** `path` is that of the setting that caused it, as nearly as is known. */
  constructor(message: string, readonly path = "") {
    super(message);
  }
}

/** Throws Fault. Given no seed, the program would take a fresh one, and the download would not be the preview. */
export function wholeNumber(value: unknown, path: string, least = 0): number {
  if (value === undefined) throw new Fault("This cannot be left empty.", path);
  if (!Number.isSafeInteger(Number(value)) || Number(value) < least) throw new Fault(`This takes a whole number from ${least}, in digits alone.`, path);
  return Number(value);
}

/** The labels of the fields whose flags or keys would mean little. */
const LABELS: Record<string, string> = {
  layout: "kind", teach: "technique", target: "column", order: "labels", page: "page size", per_page: "puzzles on a page",
  answers_per_page: "answers on a page", from: "first day", with: "your own puzzle", config: "your own levels", part: "within it",
};

/** Advice to use a flag that the studio has no field for. What follows an "or" may still help. */
const USELESS_ADVICE = /; [^;"]*--(?:allow-guessing|alphabet|archive|out|plan|replace|replan|report-url|time-limit|verbose)\b(, or |[^;]*)/g;

const labelOf = (key: string): string => `“${capitalised(LABELS[key] ?? key.replaceAll("_", " "))}”`;
const keyOf = (flag: string): string => flag.slice(2).replaceAll("-", "_");

/** As a sentence, without the program's flags, commands and own files. What is in quotes is the user's, and stays. */
export function plainly(message: string): string {
  const words = message
    .replace(/^\.\//, "")
    .replace(/^\.[\w-]+\.\w+:\d+: /, "")
    .replace(/; (see )?(ninefold|canon) .*$/, "")
    .replace(USELESS_ADVICE, (_, rest) => rest === ", or " ? "; " : "")
    .replace(/^cannot read (.+): No such file or directory$/, "$1 is missing; choose that file here")
    .replace(/^cannot require (\w+)/, (_, name) => `no puzzle here can need “${techniqueInWords(name)}”`)
    .replace(/^unknown level/, "this kind has no level")
    .replace(/^\S+ is of the publication/, "the earlier zip does not go with this plan, as it is of the publication")
    .replace(/\bthe layout (\w+\+\w+)/, (_, layout) => kindInWords(layout))
    .replace("lower max_score", "lower limit")
    .replace(/(change|its|cover's) "([a-z_]+)"/g, (_, before, key) => `${before} ${labelOf(key)}`)
    .replace(/"[^"]*"|--[a-z][a-z-]*/g, part => part.startsWith("--") ? labelOf(keyOf(part)) : part)
    .replace(/^([^\s"]+\.\w+):(\d+):/, "$1, line $2:");
  return (/^\S*[._]\S/.test(words) ? words : capitalised(words)) + (/[.?]$/.test(words) ? "" : ".");
}

/** The program is given each part of the settings as a file named for it, such as .plan.json. */
export function faultOf(message: string, from: string): Fault {
  const inFile = message.match(/^(?:\.\/)?\.(\w+)\.json:\d+: (?:([\w.[\]+-]+): )?(.*)$/s);
  if (inFile) {
    const [, file, place = "", cause] = inFile;
    const path = joined(file, place.replace(/\[(\d+)]/g, ".$1"));
    const missing = cause.match(/^"(\w+)" is missing$/);
    return missing ? new Fault("This cannot be left empty.", joined(path, missing[1])) : new Fault(plainly(cause), path);
  }
  const section = message.match(/^section (\d+) has only/);
  if (section) return new Fault(plainly(message), `plan.sections.${Number(section[1]) - 1}`);
  if (message.startsWith("cannot require")) return new Fault(plainly(message), "teach");
  if (/^\S+ is of the publication/.test(message)) return new Fault(plainly(message), "earlier");
  const flag = message.replace(USELESS_ADVICE, "").replace(/"[^"]*"/g, "").match(/--[a-z][a-z-]*/)?.[0];
  return new Fault(plainly(message.replace(/^--\S+ (takes|must)/, "this $1")), joined(from, flag ? keyOf(flag) : ""));
}

/** Many messages name no setting, but quote the value at fault or start with its file. */
export function located(fault: Fault, settings: unknown): Fault {
  const {message, path} = fault;
  // A language whose letters the font lacks is mended by choosing a font.
  const candidates = [...textsIn(valueAt(settings, path), path)];
  const quoted = candidates.find(([, text]) => message.includes(`"${text}"`) || message.includes(JSON.stringify(text)))
    ?? candidates.find(([, text]) => text.includes(".") && message.includes(text))
    ?? [...textsIn(settings)].find(([, text]) => message.startsWith(`${text}, line `) || message.includes(` layout ${text}:`));
  if (quoted) return new Fault(message, quoted[0]);
  return message.startsWith("No font has") ? new Fault(message, "font") : fault;
}
