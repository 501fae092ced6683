// The explanation page and the proof sheet.
import assert from "node:assert/strict";
import {existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {after, test} from "node:test";
import {generate, isInView, ninefold, openSite, press} from "./site.js";

const site = await openSite();
const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
after(async () => {
  await site.close();
  rmSync(folder, {recursive: true});
});

const explain = (input, ...options) => ninefold(["explain", ...options], input);

test("an explanation shows each step on the grid, above the fold of a phone", async () => {
  const record = generate("--level evil");
  const {steps} = JSON.parse(explain(record.puzzle, "--format", "jsonl"));
  const page = await site.visit(explain(record.puzzle, "--format", "html"), {viewport: {width: 360, height: 560}});
  assert.equal(await page.getByRole("heading").innerText(), "Sudoku, step by step");
  for (const id of ["#window", "#message", "#next"]) assert.ok(await isInView(page.locator(id)), id);
  const shown = await page.evaluate(count => Array.from({length: count}, () => {
    const counts = ["#board .removed", "#board .placed", "#links path"].map(selector => document.querySelectorAll(selector).length);
    const {textContent} = document.querySelector("#message").lastChild;
    document.getElementById("next").click();
    return [textContent, ...counts];
  }), steps.length);
  assert.deepEqual(shown, steps.map(step => [step.text, step.eliminations.length, step.placements.length, step.links?.length ?? 0]));
  assert.deepEqual([await page.locator("#message").innerText(), page.errors], ["The puzzle is solved.", []]);
});

test("an explanation speaks the language, and has a chooser", async () => {
  const input = [generate("--level easy"), generate("--layout 6x6+killer")].map(record => JSON.stringify(record)).join("\n");
  const page = await site.visit(explain(input, "--format", "html", "--language", "de", "--title", "<b>Lösung"));
  await page.getByRole("combobox").selectOption({index: 1});
  await press(page, "Weiter");
  assert.match(await page.locator("#message").innerText(), /^Schritt 2 von/);
  assert.deepEqual([await page.getByRole("heading").innerText(), await page.locator("[data-cell]").count()], ["<b>Lösung", 36]);
});

test("a proof sheet has solutions, links that lead somewhere, and one colour for a level", async () => {
  const sheetOf = async (name, levels) => {
    const monday = levels.map(level => ({name: level, level, label: "Teaser"}));
    writeFileSync(join(folder, "plan.json"), JSON.stringify({title: "T", weekdays: {monday}}));
    ninefold(["edition", "--plan", join(folder, "plan.json"), "--from", "2027-01-04", "--days", "1", "--format", "html", "--out", join(folder, name)]);
    return site.visit(readFileSync(join(folder, name, "proof.html"), "utf8"));
  };
  const [first, second] = [await sheetOf("first", ["easy", "medium"]), await sheetOf("second", ["medium", "hard"])];
  const colourOf = (page, level) => page.locator(`#\\32 027-01-04-${level} i`).getAttribute("style");
  assert.equal(await colourOf(first, "medium"), await colourOf(second, "medium"));
  assert.notEqual(await colourOf(first, "easy"), await colourOf(first, "medium"));

  const figure = first.locator("figure").first();
  assert.match(await figure.locator("figcaption").innerText(), /easy, printed as “Teaser”, score \d/);
  assert.equal(await figure.locator("svg").nth(1).locator("text").count(), 81);
  const links = await figure.locator("a").evaluateAll(all => all.map(link => link.getAttribute("href")));
  assert.deepEqual(links.map(link => existsSync(join(folder, "first", link))), [true, true, true]);
});
