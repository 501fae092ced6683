// What bundle.js supplies.
declare const WORKER_CODE: string;

declare module "#wasm" {
  const base64: string;
  export default base64;
}

declare module "#glue" {
  export default function createGlue(hooks: {
    locateFile(name: string): string;
    instantiateWasm(imports: WebAssembly.Imports, accept: (instance: WebAssembly.Instance) => void): void;
    receive(channel: number, start: number, size: number): void;
  }): Promise<import("./internal").Glue>;
}
