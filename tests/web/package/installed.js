// An empty folder with the package's tarball installed in it.
import {execFileSync} from "node:child_process";
import {mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync} from "node:fs";
import {tmpdir} from "node:os";
import {join} from "node:path";
import {pathToFileURL} from "node:url";

export const root = join(import.meta.dirname, "../../..");
export const folder = mkdtempSync(join(tmpdir(), "ninefold-"));
process.on("exit", () => rmSync(folder, {recursive: true}));

export const write = (name, text) => writeFileSync(join(folder, name), text);
export const run = (command, ...words) => execFileSync(command, words, {cwd: folder, encoding: "utf8", timeout: 120_000});
export const example = (language, place = 0) =>
  [...readFileSync(join(folder, "node_modules/ninefold/README.md"), "utf8").matchAll(new RegExp(`\`\`\`${language}\n(.*?)\`\`\``, "gs"))][place][1];

write("package.json", '{"private": true, "type": "module"}');
run("npm", "install", "--offline", "--no-audit", "--no-fund", join(root, "build/js", readdirSync(join(root, "build/js"))[0]));
write("entry.js", 'export * from "ninefold"; export * from "ninefold/print";');
export const {load, loadWorker, book, print, worksheet} = await import(pathToFileURL(join(folder, "entry.js")));
