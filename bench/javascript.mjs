// Times the npm package beside the program and its peers, and prints its table of docs/speed.md.
// Run it from a folder in which the package is installed, and sudoku or sudoku-gen if they are to be compared.
import {execFileSync} from "node:child_process";
import {readFileSync} from "node:fs";
import {createRequire} from "node:module";
import {gzipSync} from "node:zlib";

const TURNS = 3;
const installed = createRequire(`${process.cwd()}/`);
const program = process.argv[2] ?? `${import.meta.dirname}/../build/ninefold`;

/** @type {(words: string, input?: string) => string} */
const run = (words, input) => execFileSync(program, [...words.split(" "), "--threads", "1"], {input, encoding: "utf8", maxBuffer: 1 << 28});

/** @type {(count: number, work: () => unknown) => number} */
function rateOf(count, work) {
  const rates = Array.from({length: TURNS}, () => {
    const start = performance.now();
    work();
    return 1000 * count / (performance.now() - start);
  });
  return rates.sort((one, other) => one - other)[TURNS >> 1];
}

/** @type {(work: string, ours: number, native?: number) => void} */
const row = (work, ours, native) =>
  console.log(`| ${work} | ${Number(ours.toPrecision(3)).toLocaleString("en")} | ${native ? `${(native / ours).toFixed(1)} x` : ""} |`);

/** @type {typeof import("../js/src/ninefold")} */
const {load} = await import(installed.resolve("ninefold"));
const start = performance.now();
const ninefold = await load();
const loading = performance.now() - start;

console.log("| Work | Puzzles a second | Time, over the program's |\n|---|---|---|");
const lines = run("generate -n 10000 --seed 1 --format line --no-grade --minimal --symmetry none");
const puzzles = lines.trim().split("\n");
for (const [name, work] of Object.entries({solve: () => ninefold.solve(puzzles), grade: () => ninefold.grade(puzzles)})) {
  row(`\`${name}\``, rateOf(puzzles.length, work), rateOf(puzzles.length, () => run(name, lines)));
}
for (const [layout, level, count] of /** @type {const} */ ([["9x9", "easy", 2000], ["9x9", "hard", 1000], ["9x9+killer", "medium", 100]])) {
  row(`\`generate\` ${layout}, ${level}`, rateOf(count, () => ninefold.generate({layout, level, count, seed: 1})),
    rateOf(count, () => run(`generate --layout ${layout} --level ${level} -n ${count} --seed 1`)));
}

/** @type {Record<string, [number, (peer: any) => unknown]>} */
const PEERS = {sudoku: [100, peer => peer.makepuzzle()], "sudoku-gen": [10_000, peer => peer.getSudoku("hard")]};
for (const [name, [count, make]] of Object.entries(PEERS)) {
  if (!installed(`${process.cwd()}/package.json`).dependencies[name]) continue;
  row(`The package \`${name}\``, rateOf(count, () => Array.from({length: count}, () => make(installed(name)))));
}

const wasm = readFileSync(installed.resolve("ninefold/ninefold.wasm"));
console.log(`\nThe engine has ${(wasm.length / 1e6).toFixed(2)} MB, or ${(gzipSync(wasm).length / 1e6).toFixed(2)} MB with gzip, and loads in ${loading.toFixed(0)} ms.`);
