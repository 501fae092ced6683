// What runs in the worker. Its first message is the compiled module, and each later one is a call.
import {startEngine} from "./engine.js";
import {functionsOf} from "./functions.js";

/** Often enough for a progress bar, and too seldom to keep the page busy. */
const MILLISECONDS_BETWEEN_REPORTS = 50;

/** @type {import("./internal").Port<import("./internal").Answer, import("./internal").Question>} */
const port = /** @type {any} */ (globalThis).port ?? globalThis;
/** @type {Promise<import("./internal").Functions>} */
let functions;
let reportedAt = -Infinity;

/** @param {import("./ninefold").Progress} progress */
function onProgress(progress) {
  if (progress.done < progress.total && performance.now() - reportedAt < MILLISECONDS_BETWEEN_REPORTS) return;
  reportedAt = performance.now();
  port.postMessage({progress});
}

port.addEventListener("message", async ({data}) => {
  if ("module" in data) {
    functions = startEngine(data.module).then(engine => functionsOf(engine, {onProgress, onWarning: warning => port.postMessage({warning})}));
    return;
  }
  try {
    reportedAt = -Infinity;
    port.postMessage({result: (await functions)[data.name](...data.args)});
  } catch (thrown) {
    const {message, records} = /** @type {import("./ninefold").NinefoldError} */ (thrown);
    port.postMessage({failure: {message, records}});
  }
});
