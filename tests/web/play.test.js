import assert from "node:assert/strict";
import {readFileSync} from "node:fs";
import {after, test} from "node:test";
import {PHONE, blanksOf, cellOf, generate, message, ninefold, openSite, pageOf, press, restart} from "./site.js";

const site = await openSite();
after(() => site.close());

const easy = generate("--level easy");

async function typeSolution(page, {puzzle, solution}) {
  await cellOf(page, 0).click();
  for (let row = 0; row < 9; ++row) {
    for (let step = 0; step < 9; ++step) {
      const cell = row * 9 + (row % 2 ? 8 - step : step);
      if (puzzle[cell] === ".") await page.keyboard.press(solution[cell]);
      await page.keyboard.press(step === 8 ? "ArrowDown" : row % 2 ? "ArrowLeft" : "ArrowRight");
    }
  }
}

test("a puzzle is played to the end by keyboard, and the page asks for nothing", async () => {
  const html = pageOf([easy]);
  const page = await site.visit(html);
  await typeSolution(page, easy);
  assert.match(await message(page), /^Solved in \d+:\d\d$/);
  assert.ok(html.length < 150_000);
  assert.deepEqual([page.requests, page.errors], [[page.url()], []]);
});

test("a rule that is only words stands under its grid, as text", async () => {
  const words = `<b>No</b> two neighbours differ by one. ${"x".repeat(200)}`;
  const page = await site.visit(pageOf([{...easy, metadata: {unchecked_rule: words}}]), PHONE);
  const [grid, rule] = await Promise.all(["#window", "#unchecked"].map(id => page.locator(id).boundingBox()));
  assert.equal(await page.locator("#unchecked").innerText(), words);
  assert.ok(rule.y >= grid.y + grid.height);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
});

test("a killer is played to the end by touch, at 320 px", async () => {
  const killer = generate("--layout 6x6+killer --level easy");
  const page = await site.visit(pageOf([killer]), PHONE);
  assert.match(await page.locator("#rules").innerText(), /cage adds up/);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 320);
  for (const cell of blanksOf(killer)) {
    await cellOf(page, cell).tap();
    await page.locator("#keypad button").nth(killer.solution[cell] - 1).tap();
  }
  assert.match(await message(page), /^Solved/);
});

test("an even digit in a circle clashes, and the circle is read out", async () => {
  const record = generate("--layout 6x6+odd_even");
  const [cell] = record.constraints.find(({kind, cells}) => kind === "odd" && record.puzzle[cells[0]] === ".").cells;
  const page = await site.visit(pageOf([record]));
  await cellOf(page, cell).click();
  for (const digit of "246") {
    await page.keyboard.press(digit);
    assert.match(await cellOf(page, cell).getAttribute("aria-label"), /, odd, clashes$/);
  }
});

test("a digit that breaks a sign clashes, and a screen reader is told of the sign", async () => {
  const record = {layout: "4x4", puzzle: "..343412..434321", constraints: [{kind: "greater", cells: [0, 1]}]};
  const page = await site.visit(pageOf([record]));
  await cellOf(page, 0).click();
  await page.keyboard.press("2");
  assert.match(await cellOf(page, 0).getAttribute("aria-label"), /, 2, the sign from r1c1 to r1c2$/);
  await page.keyboard.press("1");
  assert.match(await cellOf(page, 0).getAttribute("aria-label"), /, clashes$/);
});

test("a digit that breaks an outside clue clashes, and the clue is in view", async () => {
  const record = {layout: "4x4", puzzle: "..343412..434321", constraints: [{kind: "x_sum", cells: [0, 4, 8, 12], value: 5}]};
  const page = await site.visit(pageOf([record]), PHONE);
  await cellOf(page, 0).click();
  await page.keyboard.press("2");
  assert.match(await cellOf(page, 0).getAttribute("aria-label"), /, 2, the X-sum of 5 from r1c1 to r4c1$/);
  await page.keyboard.press("1");
  assert.match(await cellOf(page, 0).getAttribute("aria-label"), /, clashes$/);
  const [clue, numbers] = await Promise.all([page.locator("#drawing text", {hasText: "5"}).boundingBox(), page.locator("#columns").boundingBox()]);
  assert.ok(clue.y >= numbers.y + numbers.height);
});

test("a samurai zooms to the grid that is touched, and the arrows cross its holes", async () => {
  const page = await site.visit(pageOf([generate("--layout samurai --level easy")]), PHONE);
  await cellOf(page, 368).tap();
  const {x, width} = await cellOf(page, 368).boundingBox();
  assert.ok(width > 30 && x + width <= 320);
  await press(page, "Zoom");
  await cellOf(page, 8).tap();
  await page.keyboard.press("ArrowRight");
  assert.match(await page.locator("[aria-selected=true]").getAttribute("aria-label"), /^Row 1, column 13,/);
});

test("marks, clashes, check, undo and restart", async () => {
  const page = await site.visit(pageOf([easy]));
  const [cell] = blanksOf(easy);
  const label = () => cellOf(page, cell).getAttribute("aria-label");
  const clashing = easy.puzzle.slice(cell - cell % 9).match(/\d/)[0];
  await cellOf(page, cell).click();
  assert.equal(await page.locator(".peer").count(), 21);
  await press(page, "Pencil");
  await press(page, "2");
  await page.keyboard.press("7");
  assert.match(await label(), /empty, Pencil 2 7$/);
  await press(page, "Pencil");
  await page.keyboard.press(clashing);
  assert.match(await label(), /clashes$/);
  await press(page, "Check");
  assert.match(await message(page), /^Mistakes: 1/);
  await restart(page);
  assert.match(await label(), /empty$/);
  await press(page, "Undo");
  await page.keyboard.press("Control+z");
  assert.match(await label(), /Pencil 2 7$/);
  await press(page, "Erase");
  assert.match(await label(), /empty$/);
});

test("the clock stops while the page is hidden, and each puzzle keeps its progress", async () => {
  const page = await site.visit(pageOf([generate("--level hard"), easy]));
  const hide = isHidden => page.evaluate(value => {
    Object.defineProperty(document, "hidden", {value, configurable: true});
    document.dispatchEvent(new Event("visibilitychange"));
  }, isHidden);
  const [cell] = blanksOf(easy);
  await page.getByRole("combobox").selectOption({index: 1});
  await cellOf(page, cell).click();
  await page.keyboard.press("5");
  await page.clock.fastForward("02:00:00");
  await hide(true);
  await page.clock.fastForward("05:00:00");
  await hide(false);
  await page.reload();
  assert.match(await page.getByRole("timer").innerText(), /^2:0\d:\d\d$/);
  assert.equal(await cellOf(page, cell).innerText(), "5");
  await page.getByRole("combobox").selectOption({index: 0});
  assert.equal(await page.locator("[role=gridcell]:not(:empty)").count(), 0);
});

test("the clock waits for a touch, stops out of view, and stays paused", async () => {
  const page = await site.visit(`<iframe width="620" height="600" src="${site.publish(pageOf([easy]))}"></iframe><p style="height: 400vh">`);
  const frame = page.frameLocator("iframe");
  const minutesAfter = async time => {
    await page.waitForTimeout(300);
    await page.clock.fastForward(time);
    return parseInt(await frame.getByRole("timer").innerText());
  };
  assert.equal(await minutesAfter("10:00"), 0);
  await cellOf(frame, 0).click();
  assert.equal(await minutesAfter("03:00"), 3);
  await page.evaluate(() => scrollTo(0, 2000));
  assert.equal(await minutesAfter("10:00"), 3);
  await page.evaluate(() => scrollTo(0, 0));
  assert.equal(await minutesAfter("02:00"), 5);
  await press(frame, "Pause");
  await page.reload();
  await frame.getByRole("heading").click();
  assert.equal(await minutesAfter("10:00"), 5);
  assert.ok(await cellOf(frame, 0).isHidden());
});

test("Restart asks first, and Undo outlives a reload", async () => {
  const page = await site.visit(pageOf([easy]));
  const cell = cellOf(page, blanksOf(easy)[0]);
  await cell.click();
  await page.keyboard.press("5");
  await press(page, "Restart");
  await press(page, "Cancel");
  assert.equal(await cell.innerText(), "5");
  await restart(page);
  await page.reload();
  assert.equal(await cell.innerText(), "");
  await press(page, "Undo");
  assert.equal(await cell.innerText(), "5");
});

test("the keys serve the grid after a button or the chooser", async () => {
  const page = await site.visit(pageOf([generate("--level hard"), easy]));
  const label = () => page.locator("[aria-selected=true]").getAttribute("aria-label");
  await page.getByRole("combobox").focus();
  await page.getByRole("combobox").selectOption({index: 1});
  await page.keyboard.press("Shift+Numpad3");
  // As Windows reports Shift with the number pad's 4.
  await page.evaluate(() => document.dispatchEvent(new KeyboardEvent("keydown", {key: "ArrowLeft", code: "Numpad4", modifierNumLock: true})));
  assert.match(await label(), /Pencil 3 4$/);
  await press(page, "Hint");
  await page.keyboard.press("Space");
  assert.deepEqual([await page.locator("#hint").innerText(), await page.locator("#pencil").getAttribute("aria-pressed")], ["Why?", "true"]);
  await page.keyboard.press("End");
  assert.match(await label(), /^Row 1, column 9,/);
  await page.keyboard.press("Home");
  assert.match(await label(), /^Row 1, column 1,/);
  assert.equal(await page.locator("[aria-readonly=true]").count(), 81 - blanksOf(easy).length);
});

test("a held or double-tapped digit stays", async () => {
  const page = await site.visit(pageOf([easy]));
  const [first, second] = blanksOf(easy).map(cell => cellOf(page, cell));
  await first.click();
  await page.getByRole("button", {name: "7"}).dblclick();
  assert.equal(await first.innerText(), "7");
  await second.click();
  await press(page, "Pencil");
  await page.getByRole("button", {name: "1"}).dblclick();
  await page.keyboard.down("2");
  await page.keyboard.down("2");
  assert.match(await second.getAttribute("aria-label"), /Pencil 1 2$/);
});

test("marks are filled in with the digits that no peer holds", async () => {
  const page = await site.visit(pageOf([easy]));
  await press(page, "Fill marks");
  const housesOf = cell => [Math.floor(cell / 9), cell % 9, Math.floor(cell / 27) * 3 + Math.floor(cell % 9 / 3)];
  for (const cell of blanksOf(easy)) {
    const seen = [...easy.puzzle].filter((_, other) => housesOf(other).some((house, kind) => house === housesOf(cell)[kind]));
    assert.equal(await cellOf(page, cell).textContent(), [..."123456789"].filter(digit => !seen.includes(digit)).join(""));
  }
});

test("a killer zooms, lists a cage's combinations, and shows a digit that is in none", async () => {
  const killer = generate("--layout 9x9+killer --level hard");
  const {sum, cells: [cell]} = killer.cages.find(cage => cage.cells.length === 2 && cage.sum < 10);
  const page = await site.visit(pageOf([killer]), PHONE);
  await cellOf(page, cell).tap();
  const ways = [1, 2, 3, 4].filter(low => low < sum - low).map(low => `${low}+${sum - low}`);
  assert.deepEqual((await page.locator("#cage").innerText()).match(/\d\+\d/g), ways);
  await press(page, "9");
  assert.match(await cellOf(page, cell).getAttribute("aria-label"), /clashes$/);
  await press(page, "Zoom");
  assert.ok((await cellOf(page, cell).boundingBox()).width >= 44);
});

test("a second tab keeps up, and a digit goes to the cell that has the focus", async () => {
  const page = await site.visit(pageOf([easy]));
  const other = await page.context().newPage();
  await other.goto(page.url());
  const cell = blanksOf(easy).at(-1);
  await cellOf(other, cell).focus();
  await other.keyboard.press("5");
  await cellOf(page, cell).getByText("5").waitFor();
  await other.close();
  await page.reload();
  assert.equal(await cellOf(page, cell).innerText(), "5");
});

test("progress of version 1 is taken up, and damaged progress is passed over", async () => {
  const {record, key, progress} = JSON.parse(readFileSync(new URL("../fixtures/progress-v1.json", import.meta.url)));
  for (const [stored, wanted] of [[progress, "3"], [{...progress, digits: [9]}, ""]]) {
    const storageState = {cookies: [], origins: [{origin: new URL(site.publish("")).origin, localStorage: [{name: key, value: JSON.stringify(stored)}]}]};
    const page = await site.visit(pageOf([record]), {storageState});
    assert.equal(await cellOf(page, 2).innerText(), wanted);
  }
});

test("it plays in a sandboxed frame, where storage is blocked", async () => {
  const page = await site.visit(`<iframe sandbox="allow-scripts" width="400" height="700" src="${site.publish(pageOf([easy]))}"></iframe>`);
  const frame = page.frameLocator("iframe");
  const [cell] = blanksOf(easy);
  await cellOf(frame, cell).click();
  await press(frame, "4");
  assert.equal(await cellOf(frame, cell).innerText(), "4");
  assert.deepEqual(page.errors, []);
});

test("a title stays text, and the page speaks the language", async () => {
  const title = "</script><b>{data}<!--";
  const page = await site.visit(pageOf([easy], "--title", title, "--language", "de"));
  assert.deepEqual([await page.title(), await page.getByRole("heading").innerText()], [title, title]);
  await press(page, "Tipp");
  assert.match(await message(page), /^Sehen Sie sich/);
});

test("a solve is reported once, with nothing of the player, and tune reads the line", async () => {
  const page = await site.visit(pageOf([easy], "--report-url", "/times"));
  await press(page, "Check");
  await page.clock.fastForward("10:00");
  await Promise.all([page.waitForResponse("**/times"), typeSolution(page, easy)]);
  await page.reload();
  await restart(page);
  await typeSolution(page, easy);
  assert.equal(site.posts.length, 1);

  const [{body, headers}] = site.posts;
  const {seconds, ...rest} = JSON.parse(body);
  assert.deepEqual(rest, {schema: 1, layout: "9x9", puzzle: easy.puzzle, hints: 0, checks: 1});
  assert.ok(seconds >= 600 && !headers.cookie && !headers.referer);
  const others = ninefold(["generate", "-n", "9", "--seed", "2", "--format", "line"]).trim().split("\n")
    .map((puzzle, at) => `${JSON.stringify({...rest, puzzle, seconds: 300 + 50 * at})}\n`);
  assert.ok(JSON.parse(ninefold(["tune"], body + others.join(""))).weights);
});
