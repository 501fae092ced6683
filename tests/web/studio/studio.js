// The studio, opened from its file as a user would, and ways to read back what it gives.
import assert from "node:assert/strict";
import {execFileSync} from "node:child_process";
import {mkdtempSync, readFileSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {after} from "node:test";
import {pathToFileURL} from "node:url";
import {launchBrowser} from "../site.js";

export const root = join(import.meta.dirname, "../../..");
export const address = pathToFileURL(join(root, "build/studio.html")).href;
const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
const browser = await launchBrowser();
after(() => browser.close().then(() => rmSync(folder, {recursive: true})));

export const scratch = name => join(mkdtempSync(join(folder, "file-")), name);
export const read = path => readFileSync(path, "utf8");
export const tool = (name, ...words) => execFileSync(name, words, {encoding: "utf8", maxBuffer: 1 << 26});

export function written(name, contents) {
  const path = scratch(name);
  writeFileSync(path, contents);
  return path;
}

export function unzipped(zip) {
  const path = scratch("folder");
  tool("python3", "-m", "zipfile", "-e", zip, path);
  return path;
}

export const textOf = pdf => tool("pdftotext", "-raw", pdf, "-");
export const digitsOf = pdf => textOf(pdf).replace(/\D/g, "");

// A change reaches the page's state a frame or two later.
export async function settled(page) {
  await page.locator(".state").waitFor();
  await page.evaluate(async () => {
    for (let frames = 0; frames < 4; frames++) await new Promise(requestAnimationFrame);
  });
  await page.locator(".state progress").waitFor({state: "detached"});
  return page.locator(".state p").innerText();
}

// At the end of the test, the page must have thrown nothing and asked for nothing.
export async function open(test, job, options = {}) {
  const context = await browser.newContext({viewport: {width: 1280, height: 800}, locale: "en-GB", ...options});
  const page = await context.newPage();
  const surprises = [];
  page.setDefaultTimeout(60_000);
  page.on("pageerror", error => surprises.push(error.message));
  context.on("request", request => /^(blob|data|about):/.test(request.url()) || request.url().startsWith(address) || surprises.push(request.url()));
  test.after(() => context.close().then(() => assert.deepEqual(surprises, [])));
  await page.goto(`${address}#${job}`);
  if (job) await settled(page);
  return page;
}

export const field = (scope, label) => scope.getByLabel(label, {exact: true});
export const button = (scope, name) => scope.getByRole("button", {name, exact: true});
export const card = (page, name) => page.getByRole("group", {name, exact: true});
export const unfold = (page, title) => page.locator("summary", {hasText: title}).click();

export async function fill(scope, values) {
  for (const [label, value] of Object.entries(values)) {
    const control = field(scope, label);
    await (await control.evaluate(({tagName}) => tagName) === "SELECT" ? control.selectOption({label: value}) : control.fill(value));
  }
}

export async function chooseKind(page, scope, ...titles) {
  await scope.locator("button.kind").click();
  for (const title of titles) await page.getByRole("dialog").getByText(title, {exact: true}).first().click();
  await button(page, "Done").click();
}

export async function middleOf(page, cell) {
  const square = page.locator(`[data-cell="${cell}"]`);
  await square.scrollIntoViewIfNeeded();
  const {x, y, width, height} = await square.boundingBox();
  return [x + width / 2, y + height / 2];
}

export async function drag(page, first, ...rest) {
  await page.mouse.move(...await middleOf(page, first));
  await page.mouse.down();
  for (const cell of rest) await page.mouse.move(...await middleOf(page, cell), {steps: 4});
  await page.mouse.up();
}

export async function upload(page, control, ...files) {
  const [chooser] = await Promise.all([page.waitForEvent("filechooser"), control.click()]);
  await chooser.setFiles(files);
  await page.waitForTimeout(100);
  return settled(page);
}

export async function download(page, label) {
  await settled(page);
  const [file] = await Promise.all([page.waitForEvent("download"), button(page, label).click()]);
  const path = scratch(file.suggestedFilename());
  await file.saveAs(path);
  return path;
}

export async function faultAt(control) {
  await settled(control.page());
  assert.equal(await control.getAttribute("aria-invalid"), "true");
  return control.evaluate(element => document.getElementById(element.getAttribute("aria-describedby")).textContent);
}
