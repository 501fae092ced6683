// A publisher's site on loopback, and a browser to visit it.
import {execFileSync} from "node:child_process";
import {once} from "node:events";
import {createServer} from "node:http";
import {fileURLToPath} from "node:url";
import {chromium} from "playwright-core";

const program = fileURLToPath(new URL("../../build/ninefold", import.meta.url));

export const ninefold = (words, input = "") =>
  execFileSync(program, words, {input, encoding: "utf8", stdio: "pipe", maxBuffer: 1 << 26});

export const generate = options => JSON.parse(ninefold(["generate", ...options.includes("--seed") ? [] : ["--seed", "1"], ...options.split(" ")]));

export const pageOf = (records, ...options) =>
  ninefold(["play", ...options], records.map(record => JSON.stringify(record)).join("\n"));

export const blanksOf = ({puzzle}) => [...puzzle].flatMap((symbol, cell) => symbol === "." ? [cell] : []);
export const cellOf = (page, cell) => page.locator(`[data-cell="${cell}"]`);
export const message = page => page.locator("#advice").innerText();
export const press = (page, name) => page.getByRole("button", {name, exact: true}).click();

export async function restart(page) {
  await press(page, "Restart");
  await page.getByRole("dialog").getByRole("button", {name: "Restart"}).click();
}

export async function isInView(locator) {
  const {x, y, width, height} = await locator.boundingBox();
  const view = locator.page().viewportSize();
  return x >= 0 && y >= 0 && x + width <= view.width && y + height <= view.height;
}

export const PHONE = {viewport: {width: 320, height: 640}, hasTouch: true, isMobile: true};

export const launchBrowser = () => chromium.launch({
  executablePath: process.env.CHROMIUM ?? execFileSync("sh", ["-c", "command -v chromium"], {encoding: "utf8"}).trim(),
  args: ["--disable-quic"],
});

export async function openSite() {
  const pages = new Map();
  const posts = [];
  const server = createServer(async (request, response) => {
    let body = "";
    for await (const chunk of request) body += chunk;
    if (request.method === "POST") posts.push({body, headers: request.headers});
    response.setHeader("Content-Type", "text/html");
    response.end(pages.get(request.url) ?? "");
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  const browser = await launchBrowser();
  const publish = html => {
    const path = `/${pages.size}.html`;
    pages.set(path, html);
    return `http://127.0.0.1:${server.address().port}${path}`;
  };
  return {
    posts,
    publish,
    // The page has `requests` and `errors`, which list what it has asked for and thrown.
    async visit(html, options = {}) {
      const page = await (await browser.newContext(options)).newPage();
      Object.assign(page, {requests: [], errors: []});
      page.setDefaultTimeout(20_000);
      page.on("request", request => page.requests.push(request.url()));
      page.on("pageerror", error => page.errors.push(error));
      await page.clock.install();
      await page.goto(publish(html));
      return page;
    },
    async close() {
      await browser.close();
      server.close();
    },
  };
}
