// The package in each place where it must work.
import assert from "node:assert/strict";
import {once} from "node:events";
import {readdirSync, readFileSync} from "node:fs";
import {readFile} from "node:fs/promises";
import {createServer} from "node:http";
import {extname, join} from "node:path";
import {after, test} from "node:test";
import {brotliCompressSync, constants} from "node:zlib";
import {launchBrowser} from "../site.js";
import {example, folder, load, loadWorker, root, run, write} from "./installed.js";

const TYPES = {".html": "text/html", ".js": "text/javascript"};
const server = createServer(({url}, response) => readFile(join(folder, url)).then(
  bytes => response.setHeader("Content-Type", TYPES[extname(url)] ?? "application/octet-stream").end(bytes),
  () => response.writeHead(404).end(),
)).listen(0, "127.0.0.1");
await once(server, "listening");
const browser = await launchBrowser();
after(() => Promise.all([browser.close(), server.close()]));

async function visit(path) {
  const page = await browser.newPage();
  await page.goto(`http://127.0.0.1:${server.address().port}/${path}`);
  return page;
}

const tool = name => join(root, name === "esbuild" ? "js" : "tests/web", "node_modules/.bin", name);
const expected = (await load()).generate({level: "hard", seed: 1}).puzzle;

test("The README's script runs in Node", () => {
  write("script.js", example("js"));
  assert.match(run("node", "script.js"), new RegExp(`^${expected.replaceAll(".", "\\.")} hard\n.*Técnica`));
});

test("The README's page runs with no bundler", async () => {
  write("example.html", example("html"));
  const page = await visit("example.html");
  await page.getByText("Ready.").waitFor();
  await page.evaluate(() => ["make", "stop"].forEach(id => document.getElementById(id).click()));
  await page.getByText("Stopped.").waitFor();
  await page.click("#make");
  await page.getByText(/^Look at/).waitFor({timeout: 60_000});
  assert.equal(await page.locator("#bar").evaluate(bar => bar.value), 10);
  assert.ok(await page.locator("#grid svg text").count() > 15);
});

const SHOW_BOTH = `
  Promise.all([load(options), loadWorker(options)]).then(async engines => {
    const puzzles = await Promise.all(engines.map(engine => engine.generate({level: "hard", seed: 1})));
    document.title = puzzles.map(({puzzle}) => puzzle).join();
  }).catch(error => document.title = error.message);`;

const BUILDS = {
  esbuild() {
    write("main.js", `import {load, loadWorker} from "ninefold"; const options = {}; ${SHOW_BOTH}`);
    run(tool("esbuild"), "main.js", "--bundle", "--minify", "--outfile=out/main.js", "--log-level=error");
    write("out/index.html", '<script src="main.js"></script>');
  },
  Vite: (start = 'import {load, loadWorker} from "ninefold"; const options = {};') => {
    write("index.html", `<script type="module">${start} ${SHOW_BOTH}</script>`);
    run(tool("vite"), "build", "--base=./", "--outDir=out", "--logLevel=error");
  },
  "Vite, with the engine as a file": () => BUILDS.Vite(
    'import {load, loadWorker} from "ninefold/external"; import wasm from "ninefold/ninefold.wasm?url"; const options = {wasm};'),
  "a worker of the page's own"() {
    write("own.js", `import {load} from "./node_modules/ninefold/dist/index.js";
      postMessage((await load()).generate({level: "hard", seed: 1}).puzzle);`);
    write("out/index.html", '<script>new Worker("/own.js", {type: "module"}).onmessage = ({data}) => document.title = [data, data]</script>');
  },
};

for (const [name, build] of Object.entries(BUILDS)) {
  test(`It works through ${name}`, async () => {
    build();
    const page = await visit("out/index.html");
    await page.waitForFunction(() => document.title);
    assert.equal(await page.title(), `${expected},${expected}`);
  });
}

test("ninefold/print makes a PDF and a PNG through esbuild and Vite", async () => {
  write("main.js", `import {print} from "ninefold/print";
    Promise.all(["pdf", "png"].map(format => print("${expected}", {format}))).then(async ([{pdf}, {files}]) => {
      const {width} = await createImageBitmap(new Blob(files));
      document.title = [new TextDecoder().decode(pdf.subarray(0, 4)), width > 900];
    }).catch(error => document.title = error.message);`);
  write("index.html", '<script type="module" src="main.js"></script>');
  run(tool("vite"), "build", "--base=./", "--outDir=out", "--logLevel=error");
  run(tool("esbuild"), "main.js", "--bundle", "--minify", "--outfile=out/main.js", "--log-level=error");
  write("out/plain.html", '<script src="main.js"></script>');
  for (const path of ["out/index.html", "out/plain.html"]) {
    const page = await visit(path);
    await page.waitForFunction(() => document.title);
    assert.equal(await page.title(), "%PDF,true");
  }
});

test("A worker reports progress, can be stopped, and goes on to the next call", async () => {
  const worker = await loadWorker();
  const job = new AbortController();
  const endless = worker.generate({count: 1_000_000, signal: job.signal, onProgress: progress => job.abort(progress)});
  const waiting = new AbortController();
  const skipped = worker.generate({clues: 17, signal: waiting.signal});
  const next = worker.generate({level: "hard", seed: 1});
  waiting.abort();
  await assert.rejects(skipped, {name: "AbortError"});
  await assert.rejects(endless, {done: 1, total: 1_000_000});
  assert.equal((await next).puzzle, expected);

  await assert.rejects(worker.generate({level: "hrad"}), /did you mean "hard"/);
  await assert.rejects(worker.generate("hard"), /must be an object/);
  await assert.rejects(worker.grade(expected, {signal: AbortSignal.abort()}), {name: "AbortError"});
  const seen = [];
  await worker.grade([expected, expected], {onProgress: ({done}) => seen.push(done)});
  assert.deepEqual(seen, [1, 2]);

  const last = worker.generate({clues: 17});
  worker.close();
  await assert.rejects(last, /closed/);
});

test("An idle worker lets Node end", () => {
  write("idle.js", 'import {loadWorker} from "ninefold"; console.log((await (await loadWorker()).generate()).status);');
  assert.equal(run("node", "idle.js"), "unique\n");
});

test("The declarations accept right calls and refuse wrong ones", () => {
  write("typed.ts", `import {load, loadWorker} from "ninefold";
    const ninefold = await load();
    const puzzle = ninefold.generate({level: "hard"});
    const scores: number[] = ninefold.generate({count: 2}).map(one => ninefold.grade(one).rating.score);
    const levels: string[] = ninefold.grade([puzzle, "1"]).map(one => one.status === "unique" ? one.rating.level : "");
    const text: string = (await (await loadWorker()).hint(puzzle, {signal: AbortSignal.timeout(1)})).steps[0].text;
    // @ts-expect-error
    ninefold.generate({levle: "hard"});
    // @ts-expect-error
    ninefold.grade([puzzle])[0].rating.level;`);
  assert.equal(run(tool("tsc"), "--noEmit", "--strict", "--module", "nodenext", "--target", "es2022", "typed.ts"), "");
});

test("The package is small, and has its notices and no path of the checkout", () => {
  const installed = join(folder, "node_modules/ninefold");
  const wasm = readFileSync(join(installed, "dist/ninefold.wasm"));
  assert.ok(wasm.length < 4e6 && brotliCompressSync(wasm, {params: {[constants.BROTLI_PARAM_QUALITY]: 5}}).length < 1.25e6);
  const files = readdirSync(installed, {recursive: true}).filter(name => /\.|LICENSE/.test(name));
  for (const name of ["LICENSE", "third-party/nauty.txt", "third-party/libcsv/libcsv.c"]) assert.ok(files.includes(name), name);
  for (const name of files) assert.ok(!readFileSync(join(installed, name)).includes(root), name);
});
