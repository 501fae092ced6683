// ninefold/print beside the program, whose pages Pango and cairo draw.
import assert from "node:assert/strict";
import {readFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {generate, ninefold} from "../site.js";
import {book, example, folder, print, root, run, worksheet, write} from "./installed.js";

const sample = name => readFileSync(join(root, name));
const files = {"week.txt": sample("samples/week.txt"), "logo.png": sample("docs/puzzle.png")};
for (const [name, bytes] of Object.entries(files)) write(name, bytes);
const here = name => join(folder, name);

// Each page as a few thousand blurred cells, so that only a mark that is missing or has moved counts.
function shadesOf(file) {
  run("gs", "-q", "-sDEVICE=pgmraw", "-r72", "-dEPSCrop", "-dTextAlphaBits=4", "-dGraphicsAlphaBits=4", "-o", "pages.pgm", file);
  const bytes = readFileSync(here("pages.pgm"));
  const pages = [];
  for (let at = 0; at < bytes.length;) {
    const [head, width, height] = bytes.toString("latin1", at, at + 200).match(/^P5\n(?:#.*\n)?(\d+) (\d+)\n255\n/);
    const cells = new Float64Array(Math.ceil(height / 12) * Math.ceil(width / 12));
    at += head.length;
    for (let y = 0; y < height; y++) {
      for (let x = 0; x < width; x++) cells[Math.floor(y / 12) * Math.ceil(width / 12) + Math.floor(x / 12)] += bytes[at++] / 255 / 144;
    }
    pages.push(cells);
  }
  return pages;
}

function assertAlike(bytes, theirs) {
  const ours = `ours.${theirs.split(".")[1]}`;
  write(ours, bytes);
  const [one, other] = [shadesOf(ours), shadesOf(theirs)];
  assert.equal(one.length, other.length);
  const gaps = one.map((cells, page) => cells.reduce((most, shade, at) => Math.max(most, Math.abs(shade - other[page][at])), 0));
  assert.ok(Math.max(...gaps) < 0.14, `${theirs}: ${gaps.map(gap => gap.toFixed(2))}`);
}

const SECTIONS = [
  {count: 4, level: "easy", per_page: 2}, {count: 1, layout: "9x9+killer", level: "easy"}, {count: 1, layout: "6x6+jigsaw+odd_even"}, {input: "week.txt", count: 1},
];

for (const [language, printer, design] of [["de", "kdp", "card"], ["ar", "ingram", "fan"], ["pl", undefined, "mosaic"]]) {
  test(`A book in ${language} for ${printer ?? "any printer"} has the program's puzzles, pages and warnings`, async () => {
    // Pango breaks a few of the Arabic hints a word sooner.
    const plan = {title: "Zażółć (1)", author: "The Desk", language, printer, hints: language !== "ar", stars: true, logo: "logo.png", cover: {design}, sections: SECTIONS};
    write("plan.json", JSON.stringify(plan));
    ninefold(["book", "--plan", here("plan.json"), "--seed=4", "-o", here("theirs.pdf"), "--cover", here("cover.pdf"), "--records", here("theirs.json")]);
    const {pdf, cover, records, warnings} = await book(plan, {seed: 4, files});
    const essence = ({puzzle, rating, number}) => [puzzle, rating, number];
    assert.deepEqual(records.map(essence), JSON.parse(readFileSync(here("theirs.json"))).map(essence));
    assert.equal(warnings.some(warning => /spine/.test(warning)), printer === "ingram");
    assertAlike(cover, "cover.pdf");
    assertAlike(pdf, "theirs.pdf");

    run("qpdf", "--check", "ours.pdf");
    assert.doesNotMatch(run("pdffonts", "ours.pdf"), / no +(yes|no) +(yes|no) /);
    assert.match(run("gs", "-q", "-o", "-", "-sDEVICE=inkcov", "ours.pdf"), /^(( +0\.00000){3} .*\n)+$/);
    const described = file => run("pdfinfo", "-custom", file).split("\n").filter(line => /^(Title|Author|Creator|Producer|GTS)/.test(line)).sort();
    assert.deepEqual(described("ours.pdf"), described("theirs.pdf"));
    const bookmarks = file => JSON.parse(run("qpdf", "--json", "--json-key=outlines", file)).outlines.map(({title, destpageposfrom1}) => [title, destpageposfrom1]);
    assert.deepEqual(bookmarks("ours.pdf"), bookmarks("theirs.pdf"));
  });
}

test("A worksheet is the program's, and the same bytes each time", async () => {
  const options = {count: 2, layout: ["4x4", "6x6"], symbols: "pictures", tiles: true, seed: 1};
  ninefold(["worksheet", "-n2", "--layout=4x4,6x6", "--symbols=pictures", "--tiles", "--seed=1", "-o", here("theirs.pdf")]);
  const {pdf, records} = await worksheet(options);
  assertAlike(pdf, "theirs.pdf");
  assert.equal(records.length, 4);
  assert.deepEqual((await worksheet(options)).pdf, pdf);
});

test("EPS artwork is the program's", async () => {
  const killer = generate("--layout 9x9+killer");
  ninefold(["print", "--logo", here("logo.png"), "--credit=(A) \\ B", "-o", here("theirs.eps")], JSON.stringify(killer));
  assertAlike((await print(killer, {format: "eps", logo: "logo.png", credit: "(A) \\ B", files})).files[0], "theirs.eps");
});

test("Dates and plurals are worded as the program words them", async () => {
  const records = ["2027-03-01", "2027-10-22"].map((date, at) => ({...generate(`--seed ${at}`), metadata: {date}}));
  for (const language of ["en", "en-US", "de", "fr", "es", "it", "pt", "nl", "pl"]) {
    ninefold(["print", "--language", language, "--solutions", "-o", here("theirs.pdf")], JSON.stringify(records));
    write("ours.pdf", (await print(records, {language, solutions: true})).pdf);
    assert.equal(run("pdftotext", "-raw", "ours.pdf", "-"), run("pdftotext", "-raw", "theirs.pdf", "-"), language);
  }
});

test("A faulty puzzle is left out with a warning, and bad input throws in the caller's own terms", async () => {
  const {puzzle} = generate("--level easy");
  const {files: made, warnings} = await print([puzzle, puzzle.slice(1)], {format: "svg"});
  assert.deepEqual([made.length, warnings], [1, ["line 2: 80 cells, expected 81"]]);

  const plan = {title: "T", sections: [{count: 1}]};
  await assert.rejects(print(puzzle, {per_page: 99}), /^Error: "per_page" takes a whole number/);
  await assert.rejects(print("nonsense"), /no sound puzzle/);
  await assert.rejects(print(puzzle, {format: "png"}), /needs a browser/);
  await assert.rejects(book({...plan, sections: [{count: 1, level: "hrad"}]}), /^Error: sections\[0\].*did you mean "hard"/);
  await assert.rejects(book({...plan, title: "数独"}), /no font has "数"/);
  await assert.rejects(book({...plan, words: {solutions: "{nothing}"}}), /there is no \{nothing\}/);
  await assert.rejects(book({...plan, font: "week.txt"}, {files}), /not a TrueType or OpenType font/);
  await assert.rejects(book({...plan, logo: "cut.png"}, {files: {"cut.png": files["logo.png"].subarray(0, 2000)}}), /damaged/);
  await assert.rejects(book({...plan, back: [{pdf: "week.txt"}]}, {files}), /only the installed program/);
});

test("The README's book is made, and the declarations check a call", () => {
  write("book.js", example("js", 1));
  run("node", "book.js");
  assert.match(run("pdftotext", "winter.pdf", "-"), /Lösungen/);
  write("printing.ts", `import {book, print} from "ninefold/print";
    const size: number = (await book({}, {seed: 1})).pdf.length + (await print("", {per_page: 2})).files.length;
    // @ts-expect-error
    await print("", {perPage: 2});`);
  assert.equal(run(join(root, "tests/web/node_modules/.bin/tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "printing.ts"), "");
});
