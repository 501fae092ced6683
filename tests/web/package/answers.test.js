// The program is the oracle: the package must say just what it says.
import assert from "node:assert/strict";
import {spawnSync} from "node:child_process";
import {readdirSync, readFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {folder, load, root, write} from "./installed.js";

const warnings = [];
const ninefold = await load({onWarning: warning => warnings.push(warning)});
const fileAt = path => readFileSync(join(root, path));

function program(words, puzzles = []) {
  const input = puzzles.map(puzzle => JSON.stringify(puzzle)).join("\n");
  const {stdout} = spawnSync(join(root, "build/ninefold"), [...words.split(" "), "--format", "jsonl"], {cwd: folder, input, encoding: "utf8", maxBuffer: 1 << 28});
  return stdout.trim().split("\n").map(line => JSON.parse(line, (key, value) => key === "source" ? undefined : value));
}

const flagsOf = options => Object.entries(options).map(([key, value]) => `--${key.replace("_", "-")}${value === true ? "" : ` ${value}`}`).join(" ");

const ORDERS = [
  ...["beginner", "easy", "medium", "hard", "expert", "evil"].map(level => ({level, count: 12})),
  ...["4x4", "6x6", "8x8", "12x12", "16x16", "7x7+jigsaw", "9x9+jigsaw", "9x9+diagonal+windoku", "9x9+disjoint", "5x5+latin",
    "9x9+killer", "6x6+killer", "9x9+odd_even", "samurai"].map(layout => ({layout, count: 2})),
  {layout: "25x25", level: "beginner", count: 1},
  {layout: "9x9+killer", level: "easy", count: 2},
  {require: "x_wing", forbid: "naked_triple", count: 2},
  {score: "14.5-16", clues: "26-30", symmetry: "mirror", count: 3},
  {minimal: true, symmetry: "none", allow_guessing: true, config: "explainer", count: 20},
];

for (const order of ORDERS) {
  test(`The same answers for ${flagsOf(order)}`, () => {
    const seed = 2 ** 53 - 1;
    const puzzles = ninefold.generate({...order, seed});
    assert.equal(puzzles.length, order.count);
    assert.deepEqual(puzzles, program(`generate ${flagsOf({...order, seed})}`));
    for (const [name, command] of Object.entries({solve: "solve", grade: "grade", explain: "explain", hint: "hint", canonical: "canon"})) {
      assert.deepEqual(ninefold[name](puzzles), program(command, puzzles), name);
    }
  });
}

test("Every language gives the program's words", () => {
  const puzzle = ninefold.generate({layout: "6x6+killer", level: "hard", seed: 1});
  for (const language of readdirSync(join(root, "config/languages")).map(name => name.slice(0, 2))) {
    assert.deepEqual([ninefold.explain(puzzle, {language})], program(`explain --language ${language}`, [puzzle]));
  }
  assert.equal(ninefold.describe("full_house", {language: "de"}).name, JSON.parse(fileAt("config/languages/de.json")).steps.name_full_house);
});

test("Every form of file is read as the program reads it", () => {
  const names = readdirSync(join(root, "tests/fixtures/forms"));
  assert.ok(names.length > 10);
  const essence = records => records.map(({puzzle, layout, cages, regions, metadata, status}) => ({puzzle, layout, cages, regions, metadata, status}));
  for (const name of names) {
    const path = `tests/fixtures/forms/${name}`;
    assert.deepEqual(essence(ninefold.read(fileAt(path))), essence(program(`convert ${join(root, path)}`)), name);
  }
  const text = "name,puzzle\nRätsel,12.4..1.2..3.3..\n";
  for (const bytes of [Buffer.from(`\ufeff${text}`, "utf16le"), Buffer.from(text, "latin1")]) {
    assert.deepEqual(ninefold.read(bytes)[0].metadata, {name: "Rätsel"});
  }
});

test("Faulty puzzles are proofread, and cost a list nothing", () => {
  const puzzles = ninefold.read(fileAt("samples/faulty.txt")).filter(record => record.puzzle);
  assert.deepEqual(ninefold.check(puzzles), program("check", puzzles));
  assert.deepEqual(ninefold.grade(puzzles), program("grade", puzzles));
  assert.deepEqual(ninefold.grade(["12.4..1.2..3.3..", "123", ".".repeat(16)]).map(record => record.status), ["unique", "invalid", "multiple"]);
  assert.equal(ninefold.solve("1" + ".".repeat(15), {limit: 1000}).solutions, 72);
});

test("Objects stand for the program's files", () => {
  const config = ninefold.config();
  config.weights.base = 20;
  write("custom", JSON.stringify(config));
  assert.deepEqual(ninefold.generate({config, seed: 1, count: 3}), program("generate --config ./custom --seed 1 -n 3"));

  const layout = JSON.parse(fileAt("samples/orthogonal.json"));
  assert.deepEqual([ninefold.generate({layout, seed: 1})], program(`generate --layout ${root}/samples/orthogonal.json --seed 1`));

  const language = {tag: "de", words: {}, steps: {nudge: "{house}? {technique}!"}};
  assert.match(ninefold.hint("12.4..1.2..3.3..", {language}).nudge, /\d\? .*!$/);
  assert.match(warnings.pop(), /lacks some phrases/);
});

test("A grid may be digits, and a player's may be wrong", () => {
  const rows = [[1, 2, 0, 4], [0, 0, 1, 0], [2, 0, 0, 3], [0, 3, 0, 0]];
  for (const puzzle of [rows, rows.flat()]) assert.equal(ninefold.solve(puzzle).solution, "1234341221434321");
  assert.deepEqual(ninefold.hint(rows, {entries: "1244..1.2..3.3.."}).mistakes, ["r1c3"]);
  assert.deepEqual(ninefold.hint(rows, {entries: rows.with(0, [1, 2, 4, 4])}).mistakes, ["r1c3"]);
  assert.equal(ninefold.svg(rows).match(/<text/g).length, 7);
  assert.equal(ninefold.svg(rows, {solved: true}).match(/<text/g).length, 16);
});

test("Bad input throws in a caller's words, and the module still works", () => {
  const cases = [
    [() => ninefold.generate({level: "hrad"}), /did you mean "hard"/],
    [() => ninefold.generate({levle: "hard"}), /^levle: unknown key "levle"; did you mean "level"/],
    [() => ninefold.generate({clues: 90}), /lower "clues"$/],
    [() => ninefold.generate({seed: -1}), /^seed: expected a whole number/],
    [() => ninefold.generate({seed: NaN}), /^seed: /],
    [() => ninefold.generate({score: "0x10"}), /^score: expected a number/],
    [() => ninefold.generate({layout: "--x"}), /"--x"/],
    [() => ninefold.generate("hard"), /must be an object/],
    [() => ninefold.generate({clues: 17, time_limit: 0.05}), /^no puzzle found: /],
    [() => ninefold.grade(".".repeat(81)), /more than one solution/],
    [() => ninefold.grade(".".repeat(80)), /80/],
    [() => ninefold.grade(undefined), /found undefined/],
    [() => ninefold.grade(fileAt("samples/week.txt")), /holds 7 puzzles/],
    [() => ninefold.grade("12.4..1.2..3.3..", {config: {weights: {bsae: 1}}}), /^config.weights.bsae: .*did you mean "base"/],
    [() => ninefold.grade("12.4..1.2..3.3..", {config: "house.json"}), /as an object/],
    [() => ninefold.hint("12.4..1.2..3.3..", {entries: "12"}), /entries/],
    [() => ninefold.read(new Uint8Array(65 << 20)), /limit of 64 MiB/],
    [() => ninefold.grade("[".repeat(100_000)), /deep/],
  ];
  for (const [call, message] of cases) {
    assert.throws(call, error => error instanceof Error && message.test(error.message) || assert.fail(`${call}: ${error.message}`));
    assert.equal(ninefold.grade("12.4..1.2..3.3..").status, "unique");
  }
});

test("The engine's memory does not grow with calls, good or bad", async t => {
  const instantiate = t.mock.method(WebAssembly, "instantiate");
  const own = await load();
  const memory = Object.values((await instantiate.mock.calls[0].result).exports).find(value => value instanceof WebAssembly.Memory);
  const work = rounds => {
    for (let round = 0; round < rounds; ++round) {
      own.hint(own.generate({layout: "4x4", seed: round}), {language: "fr"});
      assert.throws(() => own.generate({layout: "x".repeat(5000) + round}));
      assert.throws(() => own.grade(`1${" ".repeat(5000)}2`));
    }
    return memory.buffer.byteLength;
  };
  assert.equal(work(100), work(5000));
});
