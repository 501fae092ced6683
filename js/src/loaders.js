import {startEngine} from "./engine.js";
import {functionsOf} from "./functions.js";
import {bytesAt} from "./platform.js";
import {workerFor} from "./worker.js";

/** @typedef {import("./ninefold").LoadOptions} LoadOptions */

/** @param {NonNullable<LoadOptions["wasm"]>} wasm */
async function compile(wasm) {
  if (wasm instanceof WebAssembly.Module) return wasm;
  return WebAssembly.compile(typeof wasm === "string" || wasm instanceof URL ? await bytesAt(wasm) : wasm);
}

/** @param {string} warning */
const logWarning = warning => console.warn(`ninefold: ${warning}`);

/**
 * load() and loadWorker(), given where the engine is unless the caller says.
 * @param {() => NonNullable<LoadOptions["wasm"]>} ownWasm
 */
export const loadersFor = ownWasm => ({
  /** @param {LoadOptions} options */
  load: async ({wasm = ownWasm(), onWarning = logWarning} = {}) => functionsOf(await startEngine(await compile(wasm)), {onWarning}),
  /** @param {LoadOptions} options */
  loadWorker: async ({wasm = ownWasm(), onWarning = logWarning} = {}) => workerFor(await compile(wasm), onWarning),
});
