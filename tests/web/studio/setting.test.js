// "Set a puzzle", by mouse, finger and keyboard. The native program is the oracle.
import assert from "node:assert/strict";
import {join} from "node:path";
import {test} from "node:test";
import {generate, isInView, ninefold, PHONE} from "../site.js";
import {button, chooseKind, digitsOf, download, drag, faultAt, field, fill, middleOf, open, read, root, scratch, settled, textOf} from "./studio.js";

async function press(page, ...keys) {
  for (const key of keys) await page.keyboard.press(key);
}

const saved = async page => JSON.parse(read(await download(page, "Save")));
const gradeOf = record => JSON.parse(ninefold(["grade", JSON.stringify(record)])).rating;

test("A thermometer puzzle is set from an empty grid to a printed PDF", async t => {
  const page = await open(t, "set");
  await chooseKind(page, page, "Thermo");
  await button(page, "Thermometer").click();
  await drag(page, 0, 3, 13);
  await drag(page, 80, 53);
  await drag(page, 40, 41);
  await button(page, "Undo").click();
  await button(page, "Clues").click();
  await drag(page, 0);
  await press(page, "9");
  assert.equal(await settled(page), "No solution");
  await page.getByText("The thermometer from row 1, column 1 to row 2, column 5 cannot be met").waitFor();
  await press(page, "4");
  assert.equal(await settled(page), "At least 1,000 solutions");
  assert.deepEqual(await page.locator(".candidates").first().locator("text").allTextContents(), ["5", "6"]);

  await page.reload();
  await settled(page);
  await button(page, "Finish it").click();
  await page.getByText("in the yellow cells").waitFor();
  const record = await saved(page);
  assert.deepEqual(record.constraints, [{kind: "thermo", cells: [0, 1, 2, 3, 13]}, {kind: "thermo", cells: [80, 71, 62, 53]}]);
  assert.equal(record.puzzle[0], "4");
  assert.equal((await settled(page)).toLowerCase(), `one solution · ${gradeOf(record).level}`);

  await fill(page, {Title: "Warm"});
  const [pdf, native] = [await download(page, "Print"), scratch("native.pdf")];
  ninefold(["print", JSON.stringify(record), "--page=a4", "--per-page=1", "--solutions", "--title=Warm", "-o", native]);
  assert.equal(digitsOf(pdf), digitsOf(native));
  assert.match(textOf(pdf), /Warm.*thermometer/s);
});

test("Each site's tool works by keyboard and by touch", async t => {
  const page = await open(t, "set", {viewport: {width: 390, height: 800}, hasTouch: true});
  await chooseKind(page, page, "6×6", "Killer", "Odd/even", "Kropki pairs", "Quadruple", "Sandwich", "Jigsaw");
  const tap = async (...cells) => {
    for (const cell of cells) await page.touchscreen.tap(...await middleOf(page, cell));
  };
  await button(page, "Cage").click();
  await press(page, "Shift+ArrowRight", "Shift+ArrowDown", "9", "Enter");
  await button(page, "White dot").click();
  await press(page, "ArrowDown", "Space", "ArrowDown", "Space");
  await button(page, "Odd cell").click();
  await tap(35, 34, 34);
  await button(page, "Quadruple").click();
  await tap(21, 28);
  await fill(page, {Digits: "5072"});
  await button(page, "Add").click();
  await button(page, "Sandwich clue").click();
  await tap(5, 11);
  await press(page, "0", "Enter");
  await button(page, "Regions").click();
  await tap(2, 3);
  await settled(page);
  await page.getByText("Each region needs 6 cells in one piece, and the one at r1c1 has 7.").first().waitFor();
  await tap(9, 8);

  const {cages, constraints, regions} = await saved(page);
  assert.deepEqual(cages, [{sum: 9, cells: [0, 1, 7]}]);
  assert.deepEqual(constraints, [
    {kind: "odd", cells: [35]}, {kind: "quadruple", digits: [2, 5], cells: [21, 22, 27, 28]},
    {kind: "sandwich", value: 0, cells: [5, 11, 17, 23, 29, 35]}, {kind: "white_dot", cells: [13, 19]},
  ]);
  assert.deepEqual(regions[0], [0, 1, 2, 3, 6, 7]);
});

test("A finger draws a line, and its next tap is not lost", async t => {
  const page = await open(t, "set", PHONE);
  await chooseKind(page, page, "Thermo");
  await button(page, "Thermometer").tap();
  await settled(page);
  const screen = await page.context().newCDPSession(page);
  const points = [await middleOf(page, 10), await middleOf(page, 11), await middleOf(page, 12)];
  for (const [at, [x, y]] of points.entries()) await screen.send("Input.dispatchTouchEvent", {type: at ? "touchMove" : "touchStart", touchPoints: [{x, y}]});
  await screen.send("Input.dispatchTouchEvent", {type: "touchEnd", touchPoints: []});
  await button(page, "Clues").tap();
  await button(page, "2").tap();
  const {constraints, puzzle} = await saved(page);
  assert.deepEqual([constraints, puzzle[12]], [[{kind: "thermo", cells: [10, 11, 12]}], "2"]);
});

test("The grid stays still while a region is the wrong size", async t => {
  const page = await open(t, "set");
  await chooseKind(page, page, "Jigsaw");
  await button(page, "Regions").click();
  const before = await middleOf(page, 0);
  await drag(page, 2, 3);
  assert.equal(await settled(page), "Something needs changing.");
  assert.ok(await isInView(page.locator(".settings").getByText("Each region needs 9 cells")));
  assert.deepEqual(await middleOf(page, 0), before);
});

test("A puzzle pasted on the grid is opened, and Undo takes it back", async t => {
  const page = await open(t, "set", {permissions: ["clipboard-read", "clipboard-write"]});
  await page.evaluate(text => navigator.clipboard.writeText(text), read(join(root, "samples/draft.txt")));
  await drag(page, 0);
  await press(page, "Control+v");
  await page.getByRole("heading", {name: "23 solutions"}).waitFor();
  await press(page, "Control+z");
  assert.equal(await settled(page), "At least 1,000 solutions");
});

test("A pasted link is opened, made harder, played and handed back", async t => {
  const page = await open(t, "set");
  const before = generate("--layout 9x9+diagonal --level easy --seed 1");
  await fill(page, {"Open a link or a puzzle's text": "not a puzzle"});
  await button(page, "Open").click();
  assert.match(await faultAt(field(page, "Open a link or a puzzle's text")), /No puzzle/);
  await fill(page, {"Open a link or a puzzle's text": ninefold(["convert", JSON.stringify(before), "--format=sudokupad"])});
  await button(page, "Open").click();
  await page.getByRole("heading", {name: "One solution · Easy"}).waitFor();

  await button(page, "Make it harder").click();
  await page.getByRole("heading", {name: "One solution · Medium"}).waitFor();
  const after = await saved(page);
  assert.equal(ninefold(["solve", JSON.stringify(after), "--format=line"]).trim(), before.solution);

  await page.evaluate(() => void (globalThis.open = link => globalThis.opened = link));
  await button(page, "Open in SudokuPad").click();
  assert.equal(JSON.parse(ninefold(["convert", await page.evaluate(() => globalThis.opened)])).puzzle, after.puzzle);
  await button(page, "Play it").click();
  await page.frameLocator("iframe").locator('[data-cell="80"]').waitFor();
});
