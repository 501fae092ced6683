// Each job from start to download. The native program is the oracle.
import assert from "node:assert/strict";
import {readdirSync, readFileSync} from "node:fs";
import {join} from "node:path";
import {test} from "node:test";
import {generate, ninefold} from "../site.js";
import {
  button, card, chooseKind, digitsOf, download, faultAt, field, fill, open, read, root, scratch, settled, textOf, tool, unfold, unzipped, upload, written,
} from "./studio.js";

const puzzlesOf = records => records.map(({puzzle}) => puzzle);
const manifestIn = folder => JSON.parse(read(join(folder, "manifest.json")));

function byProgram(...words) {
  const path = scratch("native.pdf");
  ninefold([...words, "-o", path]);
  return path;
}

test("Printing gives the program's puzzles, in each format", async t => {
  const page = await open(t, "print");
  await unfold(page, "More settings");
  await fill(page, {"Puzzle seed": "7", "How many": "3", Level: "Hard", Title: "<b>Tea & cake</b>"});
  await button(page, "Add a set").click();
  await chooseKind(page, card(page, "set 2"), "6×6", "Killer");
  await fill(card(page, "set 2"), {Level: "Easy", "How many": "1"});
  const expected = [...JSON.parse(ninefold(["generate", "-n3", "--level=hard", "--seed=7", "--format=json"])), generate("--layout 6x6+killer --level easy --seed 8")];
  const input = written("in.json", JSON.stringify(expected));

  const pdf = await download(page, "Download");
  assert.equal(textOf(pdf), textOf(byProgram("print", input, "--page=a4", "--per-page=2", "--solutions", "--title=<b>Tea & cake</b>")));
  assert.equal(await page.locator(".pages img").count(), Number(tool("qpdf", "--show-npages", pdf)));

  await fill(page, {Format: "Data for a program (JSON)"});
  assert.deepEqual(puzzlesOf(JSON.parse(read(await download(page, "Download")))), puzzlesOf(expected));

  await fill(page, {Format: "SVG images"});
  const images = unzipped(await download(page, "Download"));
  assert.deepEqual(readdirSync(images).sort(), [1, 2, 3, 4].flatMap(number => [`b-tea-cake-b-${number}-answer.svg`, `b-tea-cake-b-${number}.svg`]));
  assert.match(read(join(images, "b-tea-cake-b-1.svg")), /<title>&#60;b&#62;Tea &#38; cake/);

  await fill(page, {Format: "PNG images", "Width of a puzzle": "3in"});
  const png = join(unzipped(await download(page, "Download")), "b-tea-cake-b-1.png");
  assert.match(tool("file", png), /900 x \d+, 8-bit grayscale/);
  assert.ok(readFileSync(png).includes("pHYs") && readFileSync(png).length > 10_000);

  await fill(page, {Format: "A web page to play on"});
  assert.equal(read(await download(page, "Download")), ninefold(["play", input, "--title=<b>Tea & cake</b>"]));
  await page.frameLocator("iframe").locator('[data-cell="80"]').waitFor();
});

test("Worksheets are a class set or a lesson", async t => {
  const page = await open(t, "worksheets");
  await unfold(page, "More settings");
  await fill(page, {"Puzzle seed": "3", Pupils: "5", Language: "Deutsch"});
  const common = ["worksheet", "--seed=3", "-n5", "--language=de"];
  assert.equal(digitsOf(await download(page, "Download")), digitsOf(byProgram(...common, "--layout=4x4,6x6")));

  await button(page, "A lesson").click();
  await fill(page, {Technique: "Hidden pair"});
  assert.equal(digitsOf(await download(page, "Download")), digitsOf(byProgram(...common, "--teach=hidden_pair")));
});

test("A book's saved plan gives the same book in the program, and opens again", async t => {
  const page = await open(t, "book");
  for (const title of ["Your own pages", "More settings"]) await unfold(page, title);
  await page.getByLabel("Title").first().fill("Winterrätsel");
  await fill(page, {"Puzzle seed": "5"});
  await button(page, "Move section 3 up").click();
  await button(page, "Remove section 1").click();
  await upload(page, button(card(page, "section 2"), "Use a file of your own puzzles"), join(root, "samples/week.txt"));
  await button(page, "Add a front page").click();
  await upload(page, field(card(page, "front page 1"), "Image"), join(root, "docs/puzzle.png"));
  assert.match(await page.locator(".limits").innerText(), /^KDP binds 24 to 828 pages.*This book has \d+ pages\.$/);

  const interior = await download(page, "Interior");
  const saved = await download(page, "Save the plan");
  const plan = join(unzipped(saved), "winterrätsel-plan.json");
  assert.deepEqual(JSON.parse(read(plan)).sections, [{level: "hard", count: 40, per_page: 2}, {per_page: 2, input: "week.txt"}]);
  const cover = scratch("cover.pdf");
  assert.equal(textOf(interior), textOf(byProgram("book", "--plan", plan, "--seed=5", "--cover", cover)));
  assert.match(tool("pdfimages", "-list", interior), /image .* gray/);
  const sizeOf = pdf => Number(tool("pdfinfo", pdf).match(/Page size: +([\d.]+)/)[1]).toFixed(1);
  assert.equal(sizeOf(await download(page, "Cover")), sizeOf(cover));

  const other = await open(t, "book");
  await upload(other, button(other, "Open a plan"), saved);
  await unfold(other, "More settings");
  await fill(other, {"Puzzle seed": "5"});
  assert.deepEqual(readFileSync(await download(other, "Interior")), readFileSync(interior));
});

test("Each stored version of a plan opens, and is saved with all that it had", async t => {
  for (const [job, name] of [["book", "book-v1"], ["dailies", "plan-v1"], ["dailies", "plan-v2"]]) {
    const page = await open(t, job);
    const file = join(root, "tests/fixtures", `${name}.json`);
    await upload(page, button(page, "Open a plan"), file);
    const inLists = ({weekdays, ...plan}) => [plan, Object.values(weekdays ?? {}).flat()];
    assert.deepEqual(inLists(JSON.parse(read(await download(page, "Save the plan")))), inLists(JSON.parse(read(file))), name);
  }
});

test("Dailies carry on from an earlier zip, and a puzzle can be replaced", async t => {
  const page = await open(t, "dailies");
  await unfold(page, "More settings");
  await fill(page, {"First day": "2027-03-01", Days: "7", "Puzzle seed": "2", Title: "The Bugle"});
  await button(page, "Remove puzzle 1 of Sunday").click();
  const plan = await download(page, "Save the plan");
  const zip = await download(page, "Download zip");
  const first = manifestIn(unzipped(zip));
  const native = scratch("folder");
  ninefold(["edition", "--plan", plan, "--from=2027-03-01", "--seed=2", "--out", native]);
  assert.equal(first.length, 6);
  assert.deepEqual(first, manifestIn(native));

  const later = await open(t, "dailies");
  await upload(later, field(later, "Carry on from"), zip);
  assert.equal(await field(later, "First day").inputValue(), "2027-03-07");
  await fill(later, {Days: "3"});
  assert.equal(await settled(later), "8 puzzles, Mon 1 Mar 2027 to Tue 9 Mar 2027");
  await button(later, "Replace number 2, of Tue 2 Mar 2027").click();
  await button(later, "Replace number 3, of Wed 3 Mar 2027").click();
  const own = field(card(later, "Wed 3 Mar 2027"), "Your own puzzle");
  await own.fill("123");
  assert.doesNotMatch(await faultAt(own), /--|\.own/);
  const {puzzle} = generate("--level medium");
  await own.fill(puzzle);

  const folder = unzipped(await download(later, "Download zip"));
  const second = manifestIn(folder);
  assert.deepEqual(second.map(({number, title}) => [number, title]), second.map((_, at) => [at + 1, "The Bugle"]));
  assert.deepEqual(first.map((record, at) => record.puzzle === second[at].puzzle), [true, false, false, true, true, true]);
  assert.equal(second[2].puzzle, puzzle);
  assert.equal(new Set(second.map(({solution}) => solution)).size, 8);
  for (const record of second) assert.ok(digitsOf(join(folder, `${record.date}.pdf`)).includes(record.puzzle.replaceAll(".", "")), record.date);
  // The program carries on from it, and finds nothing to draw again.
  const before = readFileSync(join(folder, "2027-03-02.pdf"));
  ninefold(["edition", "--from=2027-03-10", "--days=1", "--out", folder]);
  assert.deepEqual(readFileSync(join(folder, "2027-03-02.pdf")), before);
});

test("Earlier dailies keep their look, in the preview as in the zip", async t => {
  const page = await open(t, "dailies");
  await fill(page, {"First day": "2027-03-01", Days: "2"});
  const zip = await download(page, "Download zip");
  await button(page, "Replace number 1, of Mon 1 Mar 2027").click();
  await fill(page, {"First day": "2027-03-02"});
  await settled(page);
  assert.match(await card(page, "Mon 1 Mar 2027").locator(".fault").innerText(), /no longer such a puzzle/);

  await upload(page, field(page, "Carry on from"), zip);
  await fill(page, {Days: "1", Width: "50mm"});
  await settled(page);
  assert.deepEqual(await page.locator(".pages img").evaluateAll(images => images.map(image => image.getAttribute("width"))), ["142", "227", "227"]);
  await fill(page, {Days: "0"});
  const firstDayIn = one => readFileSync(join(unzipped(one), "2027-03-01.pdf"));
  assert.ok(firstDayIn(await download(page, "Download zip")).equals(firstDayIn(zip)));
});

test("Dailies whose plan names no publication carry on under a new title", async t => {
  const page = await open(t, "dailies");
  await fill(page, {"First day": "2027-03-01", Days: "1"});
  await upload(page, button(page, "Open a plan"), join(root, "samples/plan.json"));
  await upload(page, field(page, "Carry on from"), await download(page, "Download zip"));
  await fill(page, {Title: "Tea Break"});
  assert.deepEqual(manifestIn(unzipped(await download(page, "Download zip"))).map(({title}) => title), ["Coffee Break Sudoku", "Tea Break"]);
});

test("A folder whose font is not at hand carries on without it", async t => {
  const [folder, zip] = [scratch("folder"), scratch("serif.zip")];
  const plan = written("plan.json", JSON.stringify({title: "The Bugle", print: {font: "Liberation Serif"}, weekdays: {monday: {level: "easy"}}}));
  ninefold(["edition", "--plan", plan, "--from=2027-03-01", "--days=1", "--out", folder]);
  tool("python3", "-m", "zipfile", "-c", zip, folder);
  const page = await open(t, "dailies");
  await upload(page, field(page, "Carry on from"), zip);
  assert.match(await faultAt(field(page, "Font")), /not at hand/);
  await button(page, "Remove Liberation Serif").click();
  assert.match(await settled(page), /^5 puzzles/);
});

test("A zipped folder of release 1.1.0 carries on too", async t => {
  const zip = scratch("old.zip");
  tool("python3", "-m", "zipfile", "-c", zip, join(root, "tests/fixtures/edition-v1"));
  const page = await open(t, "dailies");
  await upload(page, field(page, "Carry on from"), zip);
  await fill(page, {Days: "2"});
  const before = manifestIn(join(root, "tests/fixtures/edition-v1"));
  const now = manifestIn(unzipped(await download(page, "Download zip")));
  assert.deepEqual(puzzlesOf(now).slice(0, -2), puzzlesOf(before));
});

test("Rating shows levels, steps and faults, and gives the program's ratings", async t => {
  const page = await open(t, "rate");
  const week = join(root, "samples/week.txt");
  await field(page, "Type, paste or drop them here").fill(read(week) + read(join(root, "samples/faulty.txt")));
  assert.equal(await settled(page), "11 puzzles, 3 faulty");

  await button(page, "Score").click();
  await button(page, "Score").click();
  const ratings = JSON.parse(ninefold(["grade", week, "--format=json"])).map(({rating}) => rating);
  assert.equal(await page.locator("tbody td").nth(2).innerText(), Math.max(...ratings.map(({score}) => score)).toFixed(1));

  await button(page, "What is wrong with puzzle 9").click();
  await page.getByRole("img", {name: /cells at fault/}).waitFor();
  assert.match(await page.getByRole("dialog").innerText(), /no solution.*row 1, column 1 and at row 5, column 1.*Change row 1, column 1 to 4/s);
  await page.keyboard.press("Escape");
  await button(page, "Steps of puzzle 1").click();
  await button(page.frameLocator("iframe"), "Next").click();
  assert.match(await page.frameLocator("iframe").locator("#message").innerText(), /r\dc\d/);
  await button(page, "Done").click();

  const dataTransfer = await page.evaluateHandle(text => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "week.txt"));
    return dropped;
  }, read(week));
  await page.locator("textarea").dispatchEvent("drop", {dataTransfer});
  await page.getByText("7 puzzles, none faulty").waitFor();
  assert.equal(read(await download(page, "Download ratings")), ninefold(["grade", week, "--format=csv"]).replaceAll(week, "week.txt"));
});

test("Tuning rates the puzzles again, fits as the program does, and serves the other jobs", async t => {
  const page = await open(t, "tune");
  await fill(page, {"Beginner ends at a score of, as a number": "1"});
  assert.match(await settled(page), /^18 puzzles; 3 changed level$/);
  const byHand = await download(page, "Save the configuration");
  assert.equal(JSON.parse(ninefold(["config", byHand])).levels[0].max_score, 1);
  await fill(page, {"Easy ends at a score of, as a number": "99"});
  assert.match(await faultAt(field(page, "Medium ends at a score of")), /^Levels are out of order: "medium" has a lower limit/);

  await upload(page, button(page, "Open a configuration"), byHand);
  await button(page, "Try made-up data").click();
  await fill(page, {Column: "label", Labels: "mild, tricky, fiendish"});
  await button(page, "Fit the weights").click();
  await page.frameLocator("iframe").getByRole("table").first().waitFor();
  await button(page, "Done").click();
  const native = scratch("native.json");
  ninefold(["tune", join(root, "samples/synthetic-times.csv"), "--target=label", "--order=mild,tricky,fiendish", "--config", byHand, "-o", native]);
  assert.deepEqual(JSON.parse(read(await download(page, "Save the configuration"))), JSON.parse(read(native)));

  await page.getByRole("link", {name: "Print puzzles"}).click();
  await unfold(page, "More settings");
  await button(page, "Take from Tune").click();
  await fill(page, {Level: "Tricky"});
  assert.match(textOf(await download(page, "Download")), /Tricky/);
});
