// node bundle.js MODULES_FOLDER PACKAGE_FOLDER STUDIO_FILE: joins the sources, Emscripten's output
// and the fonts into the package's modules and the studio.
import {execFileSync} from "node:child_process";
import {copyFile, readdir, readFile, writeFile} from "node:fs/promises";
import {join} from "node:path";
import {gzipSync} from "node:zlib";
import {build} from "esbuild";

const [modules, out, studio] = process.argv.slice(2);
const here = import.meta.dirname;
const alias = {"#glue": `${modules}/engine.mjs`, "#wasm": `${modules}/engine.wasm`, "#program": `${modules}/program.mjs`, "#assets": `${modules}/assets.json`};
/** For code that loads no file beside itself, so that no bundler goes looking for one. */
const NO_ADDRESS = {"import.meta.url": '"file:///"'};
/** @type {Set<string>} the folder of each library that is bundled */
const libraries = new Set();

/** @param {import("esbuild").BuildOptions} options */
async function bundle(options) {
  const {outputFiles, metafile} = await build({alias, bundle: true, target: "es2022", absWorkingDir: here, ...options, metafile: true});
  for (const input of Object.keys(metafile.inputs)) {
    const library = input.match(/^.*node_modules\/(@[^/]+\/)?[^/]+/);
    if (library) libraries.add(library[0]);
  }
  return outputFiles?.[0].text ?? "";
}

/** @type {(entry: string, define?: Record<string, string>) => Promise<string>} */
const scriptOf = (entry, define) => bundle({
  entryPoints: [entry], minify: true, write: false,
  loader: {".txt": "text", ".csv": "text"}, define: {...NO_ADDRESS, ...define},
});

/** @param {string} path */
const packed = async path => gzipSync(await readFile(path), {level: 9}).toString("base64");

/** @param {string} family */
const filesOf = family => ["regular", "bold"].map(weight => {
  const [found, file] = execFileSync("fc-match", ["--format=%{family[0]}|%{file}", `${family}:${weight}`], {encoding: "utf8"}).split("|");
  if (found !== family) throw new Error(`The font ${family} is not installed.`);
  return packed(file);
});

async function writeEngine() {
  // The worker's code goes into the modules as text, which no bundler can misplace.
  const define = {WORKER_CODE: JSON.stringify(await scriptOf("src/in_worker.js"))};
  await bundle({entryPoints: ["src/index.js", "src/bundled.js"], format: "esm", outdir: `${out}/dist`, define, loader: {".wasm": "base64"}});
  await copyFile(alias["#wasm"], `${out}/dist/ninefold.wasm`);
  await copyFile(`${here}/src/ninefold.d.ts`, `${out}/dist/ninefold.d.ts`);
}

async function writePrint() {
  const fonts = await Promise.all(["Liberation Sans", "DejaVu Sans"].map(async family => [family, await Promise.all(filesOf(family))]));
  await writeFile(alias["#assets"], JSON.stringify({program: await packed(`${modules}/program.wasm`), fonts: Object.fromEntries(fonts)}));
  await bundle({entryPoints: ["print/index.ts"], format: "esm", minify: true, define: NO_ADDRESS, outfile: `${out}/dist/print.js`});
  await writeFile(`${out}/dist/print.d.ts`, (await readFile(`${here}/print/print.d.ts`, "utf8")).replace("../src/", "./"));
}

async function writeNotices() {
  for (const library of libraries) {
    const folder = join(here, library);
    const {name, license, author} = JSON.parse(await readFile(`${folder}/package.json`, "utf8"));
    const file = (await readdir(folder)).find(one => /^licen[cs]e/i.test(one));
    const notice = file ? await readFile(`${folder}/${file}`) : `${name}, by ${author?.name ?? author}, is under the ${license} licence.\n`;
    await writeFile(`${out}/third-party/${name.replace("/", "-")}.txt`, notice);
  }
}

/** What the studio offers comes from the program itself, which is run here once for that. */
async function definitionsFromProgram() {
  const contents = 'import {loadAssets} from "./assets"; import {Program} from "./program"; export default new Program(await loadAssets());';
  await bundle({stdin: {contents, resolveDir: `${here}/print`}, format: "esm", outfile: `${modules}/runner.mjs`});
  const {default: program} = await import(`${modules}/runner.mjs`);
  /** @param {string} line */
  const outputOf = async line => new TextDecoder().decode((await program.run({words: [...line.split(" "), "-o", "out"]})).files.out);
  return {CHOICES: await outputOf("choices"), EXAMPLE_PUZZLES: JSON.stringify(await outputOf("generate --per-level 3 --seed 1 --format line"))};
}

async function writeStudio() {
  const WORKER_CODE = JSON.stringify(await scriptOf("studio/work/in_worker.ts"));
  const script = await scriptOf("studio/main.tsx", {WORKER_CODE, ...await definitionsFromProgram()});
  await writeNotices();
  const names = (await readdir(`${out}/third-party`, {recursive: true, withFileTypes: true})).filter(entry => entry.isFile());
  const notices = await Promise.all(names.map(async ({parentPath, name}) => `== ${name} ==\n\n${await readFile(join(parentPath, name), "utf8")}`));
  /** @type {Record<string, string>} */
  const parts = {
    style: await scriptOf("studio/style/index.css"),
    // Either would change how a browser finds the end of the script.
    script: script.replace(/<(?=!--|\/?script)/gi, "\\x3c"),
    notices: JSON.stringify([await readFile(`${out}/LICENSE`, "utf8"), ...notices].join("\n\n")).replaceAll("<", "\\u003c"),
  };
  await writeFile(studio, (await readFile(`${here}/studio/studio.html`, "utf8")).replace(/\{(style|script|notices)\}/g, (_, part) => parts[part]));
}

await writeEngine();
await writePrint();
await writeStudio();
