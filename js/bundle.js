// node bundle.js ENGINE_FOLDER OUT_FOLDER: joins the sources and Emscripten's output into the package's modules.
import {copyFile} from "node:fs/promises";
import {build} from "esbuild";

const [engine, out] = process.argv.slice(2);
const source = `${import.meta.dirname}/src`;
const alias = {"#glue": `${engine}/ninefold.mjs`, "#wasm": `${engine}/ninefold.wasm`};

// The worker's code goes into the modules as text, which no bundler can misplace.
const worker = await build({
  entryPoints: [`${source}/in_worker.js`], alias, bundle: true, minify: true, write: false,
  define: {"import.meta.url": '""'},
});
await build({
  entryPoints: [`${source}/index.js`, `${source}/bundled.js`], alias, bundle: true, format: "esm", outdir: out,
  define: {WORKER_CODE: JSON.stringify(worker.outputFiles[0].text)},
  loader: {".wasm": "base64"},
});
await copyFile(alias["#wasm"], `${out}/ninefold.wasm`);
await copyFile(`${source}/ninefold.d.ts`, `${out}/ninefold.d.ts`);
