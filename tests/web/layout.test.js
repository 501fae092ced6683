import assert from "node:assert/strict";
import {after, test} from "node:test";
import {blanksOf, cellOf, generate, isInView, openSite, pageOf, press} from "./site.js";

const site = await openSite();
after(() => site.close());

const killer = generate("--layout 9x9+killer --level hard");
const boxesOf = (page, selector) => page.locator(selector).evaluateAll(all => all.map(one => one.getBoundingClientRect().toJSON()));

for (const [width, height] of [[360, 560], [620, 600], [1280, 800]]) {
  test(`at ${width} x ${height} the grid and the message are in view, and no button moves`, async () => {
    const page = await site.visit(pageOf([killer]), {viewport: {width, height}});
    for (const id of ["#window", "#message", "#keypad", "#hint"]) assert.ok(await isInView(page.locator(id)), id);
    const boxes = await boxesOf(page, "#panel button");
    assert.ok(boxes.every(box => box.height >= 44));
    while (await page.locator("#hint").isEnabled()) {
      await page.evaluate(() => [1, 2, 3, 4, 5, 6, 7].forEach(() => document.getElementById("hint").click()));
      assert.deepEqual(await boxesOf(page, "#panel button"), boxes);
    }
  });
}

test("a frame of 620 x 600 holds the page, which tells its height until that settles", async () => {
  const page = await site.visit(`<script>
    const heights = [];
    onmessage = ({data}) => heights.push(document.querySelector("iframe").height = data.height);
    </script><iframe sandbox="allow-scripts" width="620" height="600" src="${site.publish(pageOf([killer]))}"></iframe>`);
  await page.waitForTimeout(1000);
  const heights = await page.evaluate("heights");
  assert.ok(heights[0] <= 600 && heights.length < 5, `${heights}`);
  assert.equal(await page.frames()[1].evaluate(() => document.documentElement.scrollHeight), heights.at(-1));
});

test("a theme overrules the device, unless it is auto", async () => {
  const isDark = async (theme, colorScheme) => (await site.visit(pageOf([killer], "--theme", theme), {colorScheme}))
    .evaluate(() => getComputedStyle(document.body).backgroundColor !== "rgb(255, 255, 255)");
  assert.deepEqual([await isDark("dark", "light"), await isDark("light", "dark"), await isDark("auto", "dark"), await isDark("auto", "light")],
    [true, false, true, false]);
});

test("it prints on one page either way up, with nothing over a clashing digit", async () => {
  const page = await site.visit(pageOf([killer]));
  for (const cell of blanksOf(killer).slice(0, 2)) {
    await cellOf(page, cell).click();
    await press(page, "1");
  }
  for (const landscape of [false, true])
    assert.equal((await page.pdf({format: "A4", landscape, margin: {top: "1cm", bottom: "1cm"}})).toString("latin1").match(/\/Type \/Page\b/g).length, 1);
  await page.emulateMedia({media: "print"});
  assert.equal(await page.locator(".clash").first().evaluate(cell => getComputedStyle(cell, "::after").display), "none");
});

test("a day's page is under 150 KB", () => {
  for (const options of ["--layout 9x9+killer --level evil", "--layout samurai --level expert"])
    assert.ok(Buffer.byteLength(pageOf([generate(options)], "--language", "ar")) < 150_000);
});
