// The module for Node, and for a page with no bundler. The engine is a file beside it.
import {loadersFor} from "./loaders.js";

export const {load, loadWorker} = loadersFor(() => new URL("ninefold.wasm", import.meta.url));
