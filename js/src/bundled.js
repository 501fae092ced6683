// The module for bundlers. Each has its own way with other files, so the engine is inside this one.
import base64 from "#wasm";
import {loadersFor} from "./loaders.js";

export const {load, loadWorker} = loadersFor(() => {
  const text = atob(base64);
  return new Uint8Array(text.length).map((_, at) => text.charCodeAt(at));
});
