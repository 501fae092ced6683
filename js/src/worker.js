// The package's functions as promises, answered one at a time by a worker.
import {requireOptions} from "./functions.js";
import {startThread} from "./platform.js";

/** @typedef {import("./internal").Job} Job */

const WITH_AN_INPUT = ["read", "solve", "check", "canonical", "grade", "explain", "hint", "svg", "describe", "config"];

class Queue {
  /** @type {Job[]} the first is under way */
  #jobs = [];
  /** @type {Promise<import("./internal").Thread> | undefined} */
  #thread;
  #module;
  #onWarning;

  /**
   * @param {WebAssembly.Module} module
   * @param {(warning: string) => void} onWarning
   */
  constructor(module, onWarning) {
    this.#module = module;
    this.#onWarning = onWarning;
  }

  /**
   * @param {import("./internal").Call} call
   * @param {import("./ninefold").Control} control
   */
  add(call, {signal, onProgress}) {
    const abort = () => this.#drop(job, signal?.reason);
    /** @type {Job} */
    let job;
    return new Promise((resolve, reject) => {
      signal?.throwIfAborted();
      // A copy, since the caller may change a puzzle while it waits.
      job = {call: structuredClone(call), resolve, reject, onProgress};
      signal?.addEventListener("abort", abort);
      if (this.#jobs.push(job) === 1) this.#startFirst();
    }).finally(() => signal?.removeEventListener("abort", abort));
  }

  close() {
    this.#stopThread();
    for (const job of this.#jobs.splice(0)) job.reject(new DOMException("the worker was closed", "AbortError"));
  }

  async #startFirst() {
    const job = this.#jobs[0];
    if (!job && !this.#thread) return;
    try {
      const thread = await (this.#thread ??= this.#newThread());
      if (job !== this.#jobs[0]) return;
      // An idle worker must not keep Node running.
      if (!job) return thread.unref?.();
      thread.ref?.();
      thread.postMessage(job.call);
    } catch (error) {
      this.#drop(job, error);
    }
  }

  #newThread() {
    /** @type {Promise<import("./internal").Thread>} */
    const started = startThread(
      WORKER_CODE,
      answer => started === this.#thread && this.#hear(answer),
      cause => started === this.#thread && this.#drop(this.#jobs[0], new Error(`the worker stopped: ${cause}`)),
    ).then(thread => {
      thread.postMessage({module: this.#module});
      return thread;
    });
    return started;
  }

  #stopThread() {
    this.#thread?.then(thread => thread.terminate(), () => {});
    this.#thread = undefined;
  }

  /** @param {import("./internal").Answer} answer */
  #hear(answer) {
    const job = this.#jobs[0];
    if ("progress" in answer) return job.onProgress?.(answer.progress);
    if ("warning" in answer) return this.#onWarning(answer.warning);
    if ("failure" in answer) job.reject(Object.assign(new Error(answer.failure.message), answer.failure));
    else job.resolve(answer.result);
    this.#jobs.shift();
    this.#startFirst();
  }

  /**
   * Without shared memory, a busy worker hears nothing, so the only way to stop its job is to end it.
   * @param {Job} job
   * @param {unknown} reason
   */
  #drop(job, reason) {
    const place = this.#jobs.indexOf(job);
    if (place < 0) return;
    this.#jobs.splice(place, 1);
    job.reject(reason);
    if (place > 0) return;
    this.#stopThread();
    this.#startFirst();
  }
}

/**
 * @param {WebAssembly.Module} module
 * @param {(warning: string) => void} onWarning
 */
export function workerFor(module, onWarning) {
  const queue = new Queue(module, onWarning);
  /** @type {(name: string, first: unknown[], options: import("./ninefold").Control) => Promise<unknown>} */
  const ask = async (name, first, options) => {
    const {signal, onProgress, ...rest} = requireOptions(options);
    return queue.add({name, args: [...first, rest]}, {signal, onProgress});
  };
  return {
    ...Object.fromEntries(WITH_AN_INPUT.map(name => [name, (/** @type {unknown} */ first, options = {}) => ask(name, [first], options)])),
    generate: (options = {}) => ask("generate", [], options),
    close: () => queue.close(),
  };
}
