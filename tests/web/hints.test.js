import assert from "node:assert/strict";
import {after, test} from "node:test";
import {PHONE, blanksOf, cellOf, generate, isInView, message, openSite, pageOf, press} from "./site.js";

const site = await openSite();
after(() => site.close());

// Plays to the end, and lists each hint's screens with the grid that they spoke of. Before each
// hint, a reader who strays writes a right digit in the cell that `strays` names next.
const hintsTaken = (page, solution, strays) => page.evaluate(([digits, cells]) => {
  const all = selector => [...document.querySelectorAll(selector)];
  const cellsOf = selector => all(selector).map(element => Number(element.closest("[data-cell]").dataset.cell));
  const button = document.getElementById("hint");
  const hints = [];
  while (!button.disabled) {
    if (cells.length > 0) {
      const cell = cells.shift();
      document.querySelector(`[data-cell="${cell}"]`).click();
      all("#keypad button")[digits[cell] - 1].click();
      if (button.disabled) break;
    }
    const hint = {empty: cellsOf("[aria-label*=empty]"), screens: []};
    while (button.textContent !== "Show digit") {
      button.click();
      const removed = all(".removed").map(mark => [Number(mark.parentElement.dataset.cell), mark.textContent]);
      hint.screens.push({text: document.querySelector("#advice p").textContent, hinted: cellsOf(".hinted"), removed});
    }
    hint.wasUntouched = cellsOf("[aria-label*=empty]").length === hint.empty.length;
    button.click();
    hints.push(hint);
  }
  return hints;
}, [solution, strays]);

const LINES = [...Array(9).keys()];
const HOUSES = LINES.flatMap(at => [
  LINES.map(step => 9 * at + step),
  LINES.map(step => at + 9 * step),
  LINES.map(step => Math.floor(at / 3) * 27 + at % 3 * 3 + Math.floor(step / 3) * 9 + step % 3),
]);

function assertTrueOfGrid({solution, cages = []}, {empty, screens}) {
  const groups = [...HOUSES, ...cages.map(cage => cage.cells)];
  const canTake = (cell, digit) => empty.includes(cell) &&
    !groups.some(group => group.includes(cell) && group.some(other => !empty.includes(other) && solution[other] === digit));
  const hasSingle = empty.some(cell => [..."123456789"].filter(digit => canTake(cell, digit)).length === 1 ||
    HOUSES.some(house => house.includes(cell) && house.filter(other => canTake(other, solution[cell])).length === 1));
  if (hasSingle) assert.equal(screens.length, 2, screens[1].text);
  for (const {text, hinted, removed} of screens) {
    assert.ok(hinted.some(cell => empty.includes(cell)), text);
    for (const [cell, digit] of removed) assert.ok(canTake(cell, digit) && solution[cell] !== digit, text);
    // A cage is named by its first cell, which may be filled.
    for (const [, row, column] of text.matchAll(/(?<!cage at )r(\d)c(\d)/g)) assert.ok(empty.includes(9 * row + Number(column) - 10), text);
  }
}

for (const options of ["--level expert --seed 5", "--level evil", "--layout 9x9+killer --level hard", "--layout 9x9+killer --level expert"]) {
  for (const strays of [0, 12]) {
    test(`hints are true of the grid for ${options}, with ${strays} digits off their path`, async () => {
      const record = generate(options);
      const blanks = blanksOf(record);
      const page = await site.visit(pageOf([record]));
      const hints = await hintsTaken(page, record.solution, [...Array(strays).keys()].map(at => blanks[(at * 37 + 11) % blanks.length]));
      for (const hint of hints) assertTrueOfGrid(record, hint);
      const texts = hints.flatMap(hint => hint.screens.map(screen => screen.text));
      if (strays === 0) assert.ok(texts.some(text => text.startsWith("Step 2 of")) && !texts.some(text => text.includes("No short step")));
      assert.ok(hints.every(hint => hint.wasUntouched));
      assert.match(await message(page), /^Solved/);
    });
  }
}

for (const layout of ["7x7+jigsaw", "12x12", "samurai", "6x6+odd_even"]) {
  test(`hints alone finish a ${layout}`, async () => {
    const record = generate(`--layout ${layout}`);
    const page = await site.visit(pageOf([record]));
    assert.equal((await hintsTaken(page, record.solution, [])).length, blanksOf(record).length);
    assert.match(await message(page), /^Solved/);
  });
}

test("a hint shows on the selected cell, and stays while marks change", async () => {
  const page = await site.visit(pageOf([generate("--level easy")]));
  await press(page, "Hint");
  await press(page, "Why?");
  const words = await message(page);
  await page.locator(".hinted[aria-label*=empty]").first().click();
  await page.keyboard.press("Shift+Digit1");
  await press(page, "Fill marks");
  assert.equal(await message(page), words);
  const tints = await page.locator(".hinted").evaluateAll(cells => cells.map(cell => getComputedStyle(cell).backgroundColor));
  assert.deepEqual([tints.length, new Set(tints).size], [9, 1]);
});

test("a mistake is named, and a zoomed grid moves to it with its numbers in view", async () => {
  const record = generate("--layout samurai --level easy");
  const blanks = blanksOf(record);
  const wrong = record.solution[blanks.at(-1)] % 9 + 1;
  const page = await site.visit(pageOf([record]), PHONE);
  await cellOf(page, blanks.at(-1)).tap();
  await press(page, `${wrong}`);
  await page.locator("#window").evaluate(element => element.scrollTo(0, 0));
  await press(page, "Hint");
  const [, column] = (await message(page)).match(new RegExp(`Row 21, column (\\d+) should not be ${wrong}`));
  for (const shown of [page.locator(".wrong"), page.locator("#rows span").nth(20), page.locator("#columns span").nth(column - 1)])
    assert.ok(await isInView(shown));
});
