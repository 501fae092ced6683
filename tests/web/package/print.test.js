// ninefold/print beside the program, whose pages Pango and cairo draw.
import assert from "node:assert/strict";
import {readFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {crc32, deflateSync} from "node:zlib";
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

const {puzzle: easy} = generate("--level easy");

function pngOf(colourType, stream, notes = {}) {
  const word = number => Buffer.from(Uint32Array.of(number).buffer).reverse();
  const chunks = {IHDR: [...word(8), ...word(8), 8, colourType, 0, 0, 0], ...notes, IDAT: stream, IEND: []};
  return Buffer.concat([files["logo.png"].subarray(0, 8), ...Object.entries(chunks).flatMap(([name, bytes]) => {
    const body = Buffer.from([...Buffer.from(name), ...bytes]);
    return [word(bytes.length), body, word(crc32(body))];
  })]);
}

const greyRows = count => deflateSync(Buffer.from(Array(count).fill([0, ...Array(8).fill(64)]).flat()), {level: 0});

test("Unusual images have the program's shades", async () => {
  const images = {
    "linear.png": pngOf(0, greyRows(8), {gAMA: [0, 1, 0x86, 0xa0]}),
    "rgb.jpg": Buffer.from("/9j/7gAOQWRvYmUAZAAAAAAA/9sAQwAQCwwODAoQDg0OEhEQExgoGhgWFhgxIyUdKDozPTw5Mzg3QEhcTkBEV0U3OFBtUVdfYmdoZz5NcXlwZHhcZWdj/8AAEQgACAAI"
      + "A1IRAEcRAEIRAP/EABQAAQAAAAAAAAAAAAAAAAAAAAf/xAAUEAEAAAAAAAAAAAAAAAAAAAAA/9oADANSAEcAQgAAPwBAH4/f/9k=", "base64"),
    "restarts.jpg": Buffer.from("/9j/4AAQSkZJRgABAQAAAQABAAD/2wBDABsSFBcUERsXFhceHBsgKEIrKCUlKFE6PTBCYFVlZF9VXVtqeJmBanGQc1tdhbWGkJ6jq62rZ4C8ybqmx5moq6T/wAALCAAI"
      + "ABgBAREA/8QAFQABAQAAAAAAAAAAAAAAAAAABQD/xAAWEAADAAAAAAAAAAAAAAAAAAAAE2H/3QAEAAL/2gAIAQEAAD8AJdSdT//QJdT/2Q==", "base64"),
  };
  const lastShadeIn = file => (run("pdfimages", file, "image"), readFileSync(here("image-000.ppm")).at(-1));
  for (const [logo, bytes] of Object.entries(images)) {
    write(logo, bytes);
    ninefold(["print", easy, "--logo", here(logo), "-o", here("theirs.pdf")]);
    write("ours.pdf", (await print(easy, {logo, files: images})).pdf);
    assert.ok(Math.abs(lastShadeIn("ours.pdf") - lastShadeIn("theirs.pdf")) < 3, logo);
  }
});

test("A PNG that lacks rows or a palette, or has a changed byte, is refused", async () => {
  for (const png of [pngOf(0, greyRows(7)), pngOf(3, greyRows(8)), pngOf(0, greyRows(8).fill(0, 9, 10))]) {
    await assert.rejects(print(easy, {logo: "png", files: {png}}), /damaged/);
  }
});

const installedFont = name => readFileSync(run("fc-match", "--format=%{file}", name));

async function svgIn(font, title) {
  const {files: [svg]} = await print(easy, {format: "svg", page: "a4", title, font: "font", files: {font}});
  return new TextDecoder().decode(svg);
}

test("A font file is set at the right weights, or refused", async () => {
  // Its one letter is a bar, whose right edge is at 60 by default, and moves as far as the weight does.
  const variable = sample("tests/web/package/bar.ttf");
  assert.match(await svgIn(variable, "I"), /L360 700 /);
  write("ours.pdf", (await book({title: "I", author: "I", font: "font", sections: [{count: 1}]}, {files: {font: variable}})).pdf);
  assert.match(run("pdffonts", "ours.pdf"), /^(?=.*Bar-400)(?=.*Bar-700)/s);
  assert.doesNotMatch(await svgIn(installedFont("DejaVu Sans:bold"), "A"), /<use[^>]*stroke/);
  await assert.rejects(svgIn(installedFont("DejaVu Sans").subarray(0, -9000), "A"), /is damaged/);
});

test("Each script is shaped by its own rules, and an ideograph keeps its form", async () => {
  const shapesOf = async (font, title) => (await svgIn(installedFont(font), title)).match(/(?<=<path id="s\d+" d=")[^"]+/g).sort();
  assert.deepEqual(await shapesOf("DejaVu Sans", "שלוםسلام"), await shapesOf("DejaVu Sans", "שלום سلام"));
  assert.notDeepEqual(await shapesOf("IPAGothic", "\ufa19"), await shapesOf("IPAGothic", "\u795e"));
});

test("A long word and an indent are wrapped as the program wraps them", async () => {
  const plan = {title: "T", front: [{title: "F", text: `A ${"m".repeat(90)} z\n${"\u00a0".repeat(30)}Indented`}], sections: [{count: 1}]};
  write("plan.json", JSON.stringify(plan));
  ninefold(["book", "--plan", here("plan.json"), "--seed=1", "-o", here("theirs.pdf")]);
  assertAlike((await book(plan, {seed: 1})).pdf, "theirs.pdf");
});

test("Odd options and names of files work, or are refused by name", async () => {
  const withLogo = logo => print(easy, {logo, files: {[logo]: files["logo.png"]}});
  for (const name of ["/art/logo.png", "./logo.png", "puzzles.in"]) await withLogo(name);
  await assert.rejects(withLogo(".made-logo"), /cannot start with a dot/);
  await assert.rejects(withLogo("art/"), /^Error: cannot use the file "art\/"/);
  await assert.rejects(print(easy, {title: new Date()}), /"title" cannot be an object/);
  for (const title of ["a\0b", "a\ud800b"]) await assert.rejects(print(easy, {title}), /cannot be printed/);
  await assert.rejects(print(easy, {language: {bad: 1}}), /^Error: bad: unknown key/);
  assert.equal((await print([generate("--level hard"), easy], {format: "svg"})).files.length, 2);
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
