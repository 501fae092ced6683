// The two things that Node does differently from a browser.

/**
 * The name is computed so that bundlers leave the import alone.
 * @param {string} name
 */
const importFromNode = name => import(/* @vite-ignore */ /* webpackIgnore: true */ ["node", name].join(":"));

const isNode = "process" in globalThis && !("Worker" in globalThis);

/**
 * @param {URL | string} address
 * @returns {Promise<BufferSource>}
 */
export async function bytesAt(address) {
  if (isNode && !/^(https?|data):/.test(String(address))) {
    return (await importFromNode("fs/promises")).readFile(String(address).startsWith("file:") ? new URL(address) : address);
  }
  const response = await fetch(address);
  if (!response.ok) throw new Error(`cannot load ${address}: status ${response.status}`);
  return response.arrayBuffer();
}

/**
 * @param {string} code
 * @param {(answer: import("./internal").Answer) => void} onAnswer
 * @param {(cause: string) => void} onCrash
 * @returns {Promise<import("./internal").Thread>}
 */
export async function startThread(code, onAnswer, onCrash) {
  if (isNode) {
    const {Worker: NodeWorker} = await importFromNode("worker_threads");
    const start = 'import("node:worker_threads").then(({parentPort}) => { globalThis.port = parentPort;';
    const worker = new NodeWorker(`${start} ${code} });`, {eval: true});
    return worker.on("message", onAnswer).on("error", (/** @type {Error} */ error) => onCrash(error.message));
  }
  const address = URL.createObjectURL(new Blob([code], {type: "text/javascript"}));
  const worker = new Worker(address);
  URL.revokeObjectURL(address);
  worker.onmessage = ({data}) => onAnswer(data);
  worker.onerror = ({message}) => onCrash(message ?? "a Content Security Policy must allow worker-src blob:");
  return worker;
}
