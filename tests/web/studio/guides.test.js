// The guides' steps in the studio, and the app maker's game. scripts/pictures sets SCREENSHOTS to a folder, to get their pictures.
import assert from "node:assert/strict";
import {join} from "node:path";
import {test} from "node:test";
import {folder} from "../package/installed.js";
import {launchBrowser} from "../site.js";
import {button, chooseKind, download, drag, field, fill, open, read, root, settled, textOf, unfold, unzipped} from "./studio.js";

/** @typedef {import("playwright-core").Page} Page */

/** @type {(subject: Page | import("playwright-core").Locator, name: string) => Promise<void>} */
async function photograph(subject, name) {
  if (process.env.SCREENSHOTS) await subject.screenshot({path: join(process.env.SCREENSHOTS, `${name}.png`)});
}

/**
 * Fixes the seed, so that a picture changes only when the product does.
 * @type {(page: Page, name: string) => Promise<void>}
 */
async function photographJob(page, name) {
  await unfold(page, "More settings");
  await fill(page, {"Puzzle seed": "1"});
  await unfold(page, "More settings");
  await settled(page);
  await page.locator(".settings").evaluate(settings => settings.scrollTo(0, 0));
  await page.waitForFunction(() => [...document.images].slice(0, 8).every(image => image.complete));
  await photograph(page, name);
}

test("The editor's guide gives a zip of four weeks", async t => {
  const page = await open(t, "dailies");
  await fill(page, {"First day": "2027-01-04", Days: "28", Title: "Coffee Break Sudoku", Width: "100mm", "The last solution": "Beside the puzzle"});
  await button(page, "2 across").click();
  await photographJob(page, "editor-studio");
  assert.match(textOf(join(unzipped(await download(page, "Download zip")), "2027-01-31.pdf")), /Coffee Break Sudoku.*No\. 28.*Solution to/s);
});

test("The self-publisher's guide gives an interior and a cover", async t => {
  const page = await open(t, "book");
  await field(page, "Title").first().fill("Winter Sudoku");
  await unfold(page, "Cover");
  await fill(page, {
    Subtitle: "Puzzles for long evenings", Author: "The Puzzle Desk", Printer: "KDP",
    Design: "Fan", Colour: "#0b6b72", "Text on the back": "Pull up a chair and sharpen a pencil.",
  });
  await button(page, "4 across").click();
  await photographJob(page, "book-studio");
  assert.match(textOf(await download(page, "Interior")), /Winter Sudoku.*Contents.*No\. 120/s);
  assert.match(textOf(await download(page, "Cover")), /sharpen a pencil/);
});

test("The teacher's guide gives a sheet for each pupil", async t => {
  const page = await open(t, "worksheets");
  await fill(page, {Pupils: "30", Title: "Class 4"});
  await photographJob(page, "teacher-studio");
  assert.match(textOf(await download(page, "Download")), /Class 4.*No\. 30/s);
});

test("The setter's guide gives a printed puzzle", async t => {
  const page = await open(t, "set");
  await chooseKind(page, page, "Thermo");
  await button(page, "Thermometer").click();
  for (const {cells} of JSON.parse(read(join(root, "samples/thermo.json"))).constraints) await drag(page, ...cells);
  await button(page, "Clues").click();
  for (const [cell, digit] of [[40, "4"], [19, "4"], [61, "5"]]) {
    await drag(page, cell);
    await page.keyboard.press(digit);
  }
  await fill(page, {Title: "Four thermometers"});
  assert.match(await settled(page), /solutions$/);
  await photograph(page, "setter-studio");
  await button(page, "Finish it").click();
  await page.getByRole("heading", {name: /^One solution/}).waitFor();
  assert.match(textOf(await download(page, "Print")), /Four thermometers/);
});

test("The app maker's game gives a hint, and finds a mistake", async t => {
  const [, game] = read(join(root, "docs/guides/app-maker.md")).match(/```html\n(.*?)```/s);
  const browser = await launchBrowser();
  t.after(() => browser.close());
  const page = await browser.newPage({viewport: {width: 376, height: 480}});
  // The browser's requests are answered from the folder, so there is no server.
  await page.route("**/*", route => {
    const {pathname} = new URL(route.request().url());
    return route.fulfill(pathname === "/" ? {contentType: "text/html", body: game} : {path: join(folder, pathname)});
  });
  await page.clock.setFixedTime("2027-01-04");
  await page.goto("http://localhost/");
  await page.locator("input").nth(80).waitFor();

  const hint = () => button(page, "Hint").click().then(() => page.getByRole("status").innerText());
  const [, digit, row, column] = (await hint()).match(/Place (\d) in r(\d)c(\d)/);
  const cell = page.locator("input").nth(9 * (row - 1) + (column - 1));
  await cell.fill(String(digit % 9 + 1));
  assert.equal(await hint(), `Look again at r${row}c${column}.`);
  await cell.fill(digit);
  assert.match(await hint(), /Place \d/);
  await photograph(page, "app");
});
