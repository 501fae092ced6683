// The package's functions, over an engine. ninefold.d.ts describes them.
import {withKeysForFlags} from "./messages.js";

/** @typedef {import("./internal").Options} Options */

const KEYS_FOR_GRIDS = ["entries", "keep", "solution", "from"];

/**
 * @param {unknown} puzzle its text, a file's bytes or its record
 * @returns {string | Uint8Array}
 */
function inputOf(puzzle) {
  if (typeof puzzle === "string") return puzzle;
  if (puzzle instanceof ArrayBuffer) return new Uint8Array(puzzle);
  if (ArrayBuffer.isView(puzzle)) return new Uint8Array(puzzle.buffer, puzzle.byteOffset, puzzle.byteLength);
  if (puzzle && typeof puzzle === "object") return JSON.stringify(puzzle);
  throw new TypeError(`expected a puzzle's text or its record, found ${puzzle === null ? "null" : typeof puzzle}`);
}

/**
 * An array of digits, or of rows of digits, is one grid.
 * @param {unknown} puzzles
 * @returns {puzzles is unknown[]}
 */
const isList = puzzles => Array.isArray(puzzles) && !puzzles.flat().some(item => typeof item === "number");

/**
 * @template Given
 * @param {Given} options
 */
export function requireOptions(options) {
  if (typeof options !== "object" || !options) throw new TypeError('the options must be an object, such as {level: "hard"}');
  return options;
}

/** @param {Options} options */
function jsonOf(options) {
  const given = Object.entries(options).filter(([, value]) => value !== undefined && value !== null);
  return JSON.stringify(Object.fromEntries(given.map(([key, value]) =>
    [key, KEYS_FOR_GRIDS.includes(key) && typeof value === "object" ? JSON.stringify(value) : value])));
}

/**
 * @param {import("./internal").Engine} engine
 * @param {import("./internal").Listener} listener
 * @returns {import("./internal").Functions}
 */
export function functionsOf(engine, {onWarning, onProgress}) {
  /** @type {(name: string, input: unknown, options?: Options, onResult?: (done: number) => void) => import("./internal").Reply} */
  function call(name, input, options = {}, onResult) {
    const reply = engine(name, jsonOf(requireOptions(options)), inputOf(input), onResult);
    for (const warning of reply.warnings) onWarning(warning);
    for (const result of reply.results) {
      if (result.error) result.error = withKeysForFlags(result.error);
    }
    if (reply.error) throw Object.assign(new Error(reply.error), {records: reply.results});
    return reply;
  }

  /**
   * One faulty puzzle of a list must not cost the others, so only a lone one throws.
   * @param {string} name
   * @returns {(puzzles: unknown, options?: Options) => unknown}
   */
  const forOneOrMany = (name, {takesFaulty = false} = {}) => (puzzles, options) => {
    if (isList(puzzles)) {
      return puzzles.map((puzzle, at) => {
        const {results: [record]} = call(name, puzzle ?? "", options);
        onProgress?.({done: at + 1, total: puzzles.length});
        return record;
      });
    }
    const {results: [record], fault} = call(name, puzzles, options);
    if (fault && (!takesFaulty || record.status === "invalid")) throw Object.assign(new Error(fault), {records: [record]});
    return record;
  };

  return {
    /** @param {Options} [options] */
    generate(options) {
      const total = Number(options?.count ?? 1);
      const {results} = call("generate", "", options, done => onProgress?.({done, total}));
      return typeof options?.count === "number" ? results : results[0];
    },
    read: (file, options) => call("read", file, options).results,
    solve: forOneOrMany("solve", {takesFaulty: true}),
    check: forOneOrMany("check", {takesFaulty: true}),
    canonical: forOneOrMany("canonical", {takesFaulty: true}),
    grade: forOneOrMany("grade"),
    explain: forOneOrMany("explain"),
    hint: forOneOrMany("hint"),
    svg: (puzzle, options) => call("svg", puzzle, options).results[0],
    describe: (technique, options) => call("describe", String(technique), options).results[0],
    config: config => call("config", "", {config}).results[0],
  };
}
