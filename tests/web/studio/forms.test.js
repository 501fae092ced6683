// What holds for every job: mistakes, stored settings, long work and access.
import assert from "node:assert/strict";
import {statSync, truncateSync} from "node:fs";
import {createRequire} from "node:module";
import {join} from "node:path";
import {test} from "node:test";
import {isInView} from "../site.js";
import {button, card, chooseKind, download, faultAt, field, fill, open, read, root, settled, textOf, tool, unfold, upload, written} from "./studio.js";

const JOBS = ["print", "worksheets", "book", "dailies", "rate", "tune", "set"];
const AXE = read(createRequire(import.meta.url).resolve("axe-core/axe.min.js"));
const JAPANESE_FONT = tool("fc-match", "--format=%{file}", "IPAPGothic");

const MISTAKES = {
  print: [["How many", "lots", /whole number/], ["How many", "5000", /up to 1,000/], ["Puzzles on a page", "99", /from 1 to 24/], ["Title", "🦄", /No font has/]],
  worksheets: [["Pupils", "0", /whole number from 1/], ["Puzzle seed", "-1", /whole number/]],
  book: [["ISBN", "123", /10 or 13 digits/], ["Spine", "thick", /not a length/], ["Margins", "wide", /does not give margins/], ["Title", "", /empty/]],
  dailies: [["Width", "2mm", /outside what can be printed/], ["Days", "x", /whole number/], ["First day", "", /Choose a day/]],
};

for (const [job, mistakes] of Object.entries(MISTAKES)) {
  test(`A mistake in ${job} is explained beside its field, and stays as it was typed`, async t => {
    const page = await open(t, job);
    await page.evaluate(() => document.querySelectorAll("details").forEach(folded => folded.open = true));
    for (const [label, typed, expected] of [...mistakes, ["Puzzle seed", "", /empty/]]) {
      const control = field(page, label).first();
      const before = await control.inputValue();
      await control.fill(typed);
      const message = await faultAt(control);
      assert.match(message, expected);
      assert.doesNotMatch(message, /--[a-z]|\.json|ninefold/);
      assert.equal(await control.inputValue(), typed);
      await control.fill(before);
    }
    assert.match(await settled(page), /page|puzzle/);
  });
}

test("A kind that does not exist is explained in its own section", async t => {
  const page = await open(t, "book");
  await chooseKind(page, card(page, "section 2"), "6×6", "Windoku");
  assert.match(await faultAt(card(page, "section 2").locator("button.kind")), /only for 9/);
});

test("A lesson or a kind that cannot be made is explained beside its field", async t => {
  const page = await open(t, "worksheets");
  await fill(page, {Pupils: "1"});
  await chooseKind(page, card(page, "puzzle 2"), "Windoku");
  assert.match(await faultAt(card(page, "puzzle 2").locator("button.kind")), /only for 9/);
  await button(page, "A lesson").click();
  await fill(page, {Technique: "Rule of 45"});
  assert.match(await faultAt(field(page, "Technique")), /“Rule of 45”: it is only for cages, as in Killer/);
  const lessons = await field(page, "Technique").locator("option").allInnerTexts();
  assert.equal(new Set(lessons).size, lessons.length);
  await button(page, "A class set").click();
  await settled(page);
  assert.deepEqual(await page.locator("button.kind").allInnerTexts(), ["4×4", "6×6 Windoku"]);
  assert.equal(await field(page, "Level").locator("option", {hasText: "Evil"}).count(), 0);
});

test("A plan of another publication is explained beside the earlier zip, and no advice names a flag", async t => {
  const page = await open(t, "dailies");
  await fill(page, {"First day": "2027-03-02", Days: "1"});
  await upload(page, field(page, "Carry on from"), await download(page, "Download zip"));
  await fill(page, {"First day": "2027-03-01"});
  await settled(page);
  assert.match(await page.locator(".notice").innerText(), /out of order.*given before\.$/);
  await upload(page, button(page, "Open a plan"), join(root, "config/weekly.json"));
  assert.match(await faultAt(field(page, "Carry on from")), /does not go with this plan.*"daily"\.$/);
});

test("A file that is too large, or of the wrong kind, is refused and changes nothing", async t => {
  const page = await open(t, "book");
  await unfold(page, "Cover");
  const image = field(page, "Image on the front");
  const huge = written("huge.png", "");
  truncateSync(huge, 26e6);
  await upload(page, image, huge);
  assert.match(await faultAt(image), /huge.png is larger than the limit of 25 MB/);
  await upload(page, button(page, "Open a plan"), join(root, "config/daily.json"));
  assert.match(await page.locator(".settings .fault").first().innerText(), /not a book's plan/);
  assert.equal(await card(page, "section 3").count(), 1);
  await upload(page, image, written("notes.png", "not an image"));
  assert.match(await faultAt(image), /not a PNG or a JPEG/);
});

test("A picture is no font and no puzzle, and puzzles are no configuration", async t => {
  const page = await open(t, "print");
  const picture = join(root, "docs/puzzle.png");
  await unfold(page, "More settings");
  assert.match(await upload(page, field(page, "Font"), picture), /^4 puzzles/);
  assert.match(await faultAt(field(page, "Font")), /not a TrueType/);
  await upload(page, field(page, "Your own levels"), join(root, "samples/week.txt"));
  assert.match(await faultAt(field(page, "Your own levels")), /not valid JSON/);
  await page.getByRole("link", {name: "Rate and check"}).click();
  await upload(page, field(page, "Or a file"), picture);
  assert.match(await faultAt(field(page, "Or a file")), /is a picture/);
});

test("Arabic needs no font file, and Japanese asks for one", async t => {
  const page = await open(t, "print");
  await fill(page, {Language: "العربية"});
  assert.match(textOf(await download(page, "Download")).normalize("NFKC"), /سهل|لهس/);
  await fill(page, {Language: "日本語"});
  assert.match(await faultAt(field(page, "Font")), /choose a font file/);
  assert.ok(await button(page, "Download").isDisabled());
  await upload(page, field(page, "Font"), JAPANESE_FONT);
  assert.match(textOf(await download(page, "Download")), /解答/);
});

test("Settings and files survive a reload", async t => {
  const page = await open(t, "worksheets");
  await unfold(page, "More settings");
  await fill(page, {Title: "Class 4", Pupils: "2"});
  await upload(page, field(page, "Logo"), join(root, "docs/puzzle.png"));
  const before = await download(page, "Download");
  await page.reload();
  assert.equal(read(await download(page, "Download")), read(before));
});

const store = (page, entries) => page.evaluate(all => new Promise(resolve => {
  indexedDB.open("ninefold-studio").onsuccess = ({target: {result}}) => {
    const jobs = result.transaction("jobs", "readwrite").objectStore("jobs");
    for (const [job, value] of Object.entries(all)) jobs.put(value, job);
    jobs.get("print").onsuccess = ({target}) => jobs.transaction.oncomplete = () => resolve(target.result);
  };
}), entries);

test("Stored settings of version 1 open, and those of a later version are left alone", async t => {
  const page = await open(t, "print");
  await store(page, JSON.parse(read(join(root, "tests/fixtures/studio-v1.json"))));
  await page.reload();
  const summaries = [];
  for (const job of JOBS) {
    await page.locator(`nav a[href="#${job}"]`).click();
    await page.locator(`nav a[href="#${job}"][aria-current]`).waitFor();
    summaries.push((await settled(page)).replace(/\d+ pages/, "its pages"));
  }
  assert.deepEqual(summaries, [
    "3 puzzles in 3 images", "2 sheets and the answers, on its pages", "its pages and a cover", "2 puzzles, Mon 4 Jan 2027 to Mon 11 Jan 2027",
    "1 puzzle, none faulty", "1 puzzle; 1 changed level", "2 solutions",
  ]);

  await store(page, {print: {version: 99}});
  await page.locator('nav a[href="#print"]').click();
  await page.reload();
  await fill(page, {Title: "Mine"});
  await page.getByText("A later version of the studio").waitFor();
  assert.deepEqual(await store(page, {}), {version: 99});
});

test("On a phone, the toolbar leads to the warnings", async t => {
  const page = await open(t, "print", {viewport: {width: 360, height: 640}});
  await chooseKind(page, page, "Samurai");
  await fill(page, {"How many": "1", "Puzzles on a page": "12"});
  await settled(page);
  await button(page, "1 warning").click();
  assert.ok(await isInView(page.getByText("too small to write in")));
});

test("Long work shows its progress, and can be cancelled", async t => {
  const page = await open(t, "print");
  await fill(page, {"How many": "1000", Level: "Evil"});
  await chooseKind(page, page, "Samurai");
  await page.locator("progress[value]").waitFor();
  await button(page, "Cancel").click();
  assert.equal(await settled(page), "Stopped.");
  await fill(page, {"How many": "1", Level: "Easy"});
  assert.match(await settled(page), /^1 puzzle on/);
});

test("The keyboard alone chooses a job and a kind, and keeps its place", async t => {
  const page = await open(t, "");
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await press("Tab", "Tab", "Enter");
  await settled(page);
  await press("Tab", "Tab", "Enter");
  await page.getByRole("dialog").waitFor();
  await press("ArrowLeft", "Tab", "Space", "Escape");
  await settled(page);
  assert.equal(await page.locator(":focus").innerText(), "8×8 Killer");
});

for (const [colorScheme, width] of [["light", 1280], ["dark", 360]]) {
  test(`axe finds nothing serious in ${colorScheme} colours at ${width} px, and nothing is too wide`, async t => {
    const page = await open(t, "", {colorScheme, viewport: {width, height: 800}});
    await page.evaluate(AXE);
    const inspect = async screen => {
      const {violations} = await page.evaluate(() => globalThis.axe.run({iframes: false, resultTypes: ["violations"]}));
      const serious = violations.filter(({impact}) => ["serious", "critical"].includes(impact));
      assert.deepEqual(serious.map(({id, nodes}) => `${id}: ${nodes[0].html}`), [], screen);
      assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), width, screen);
    };
    await inspect("home");
    for (const job of JOBS) {
      await page.locator(`nav a[href="#${job}"]`).click();
      await page.locator(`nav a[href="#${job}"][aria-current]`).waitFor();
      await settled(page);
      await page.evaluate(() => document.querySelectorAll("details").forEach(folded => folded.open = true));
      await inspect(job);
    }
    await page.locator('nav a[href="#print"]').click();
    await fill(page, {"How many": "x"});
    await settled(page);
    await inspect("a mistake");
    await page.locator("button.kind").click();
    await page.getByRole("dialog").waitFor();
    await inspect("kinds");
  });
}

test("The studio is under 12 MB, and has its notices and no path of the checkout", async t => {
  const file = join(root, "build/studio.html");
  assert.ok(statSync(file).size < 12e6 && !read(file).includes(root));
  const page = await open(t, "");
  const [saved] = await Promise.all([page.waitForEvent("download"), button(page, "Licences").click()]);
  assert.match(read(await saved.path()), /fonts-liberation2.*pdfkit.*sqlite3/s);
});
