// The program in a worker, so that the page never freezes.
import {type Assets, loadAssets} from "../../print/assets";
import type {Calls} from "./in_worker";

export type Question = {assets: Assets} | {name: keyof Calls; value: unknown};
export type Answer = {result: unknown} | {share: number} | {crash: string};

const assets = loadAssets();
const workerAddress = URL.createObjectURL(new Blob([WORKER_CODE], {type: "text/javascript"}));

/** Takes one call at a time. */
export class Runner {
  #worker?: Worker;
  #hasAssets = false;

  /** Without shared memory a busy worker hears nothing, so the signal ends it. */
  async call<Name extends keyof Calls>(
    name: Name, value: Parameters<Calls[Name]>[0], signal: AbortSignal, onProgress: (share: number) => void,
  ): Promise<Awaited<ReturnType<Calls[Name]>>> {
    const loaded = await assets;
    signal.throwIfAborted();
    const worker = this.#worker ??= new Worker(workerAddress);
    if (!this.#hasAssets) worker.postMessage({assets: loaded} satisfies Question);
    this.#hasAssets = true;

    return new Promise<never>((resolve, reject) => {
      const abort = () => fail(signal.reason);
      const fail = (reason: unknown) => {
        signal.removeEventListener("abort", abort);
        this.close();
        reject(reason);
      };
      signal.addEventListener("abort", abort);
      worker.onerror = ({message}) => fail(new Error(message));
      worker.onmessage = ({data}: MessageEvent<Answer>) => {
        if (worker !== this.#worker) return;
        if ("share" in data) return onProgress(data.share);
        if ("crash" in data) return fail(new Error(data.crash));
        signal.removeEventListener("abort", abort);
        resolve(data.result as never);
      };
      worker.postMessage({name, value} satisfies Question);
    });
  }

  close(): void {
    this.#worker?.terminate();
    [this.#worker, this.#hasAssets] = [undefined, false];
  }
}
