// The types that the package's modules share, and that its users never see.
import type {Progress} from "./ninefold";

export type Options = Record<string, unknown>;

export interface Reply {
  results: any[];
  warnings: string[];
  fault?: string;
  error?: string;
}

export type Engine = (name: string, options: string, input: string | Uint8Array, onResult?: (done: number) => void) => Reply;
export type Functions = Record<string, (...args: any[]) => unknown>;

export interface Listener {
  onWarning: (warning: string) => void;
  onProgress?: (progress: Progress) => void;
}

/** What Emscripten's module offers. */
export interface Glue {
  HEAPU8: Uint8Array;
  _malloc(size: number): number;
  _free(start: number): void;
  _callEngine(start: number, size: number): void;
}

export interface Call {
  name: string;
  args: unknown[];
}

export type Question = Call | {module: WebAssembly.Module};
export type Answer = {result: unknown} | {failure: {message: string; records?: unknown[]}} | {progress: Progress} | {warning: string};

export interface Port<Sent, Received> {
  postMessage(message: Sent): void;
  addEventListener(type: "message", listener: (event: {data: Received}) => void): void;
}

/** A browser's worker, or Node's. */
export interface Thread {
  postMessage(question: Question): void;
  terminate(): void;
  ref?(): void;
  unref?(): void;
}

export interface Job {
  call: Call;
  resolve(result: unknown): void;
  reject(reason: unknown): void;
  onProgress?: (progress: Progress) => void;
}
