// Calls into the compiled C++, and gathers what it sends back.
import createGlue from "#glue";
import {withKeysForFlags} from "./messages.js";

/** As in engine/caller.hpp. */
const Channel = {result: 0, fault: 1, warning: 2, error: 3};
const LARGEST_INPUT_MIB = 64;
const encoder = new TextEncoder();
const decoder = new TextDecoder();

/**
 * @param {WebAssembly.Module} module
 * @returns {Promise<import("./internal").Engine>}
 */
export async function startEngine(module) {
  /** @type {(channel: number, text: string) => void} */
  let receive = () => {};
  /** @type {import("./internal").Glue} */
  const glue = await new Promise((resolve, reject) => createGlue({
    locateFile: name => name,
    instantiateWasm: (imports, accept) => void WebAssembly.instantiate(module, imports).then(accept).catch(reject),
    receive: (channel, start, size) => receive(channel, decoder.decode(glue.HEAPU8.subarray(start, start + size))),
  }).then(resolve, reject));

  return (name, options, input, onResult) => {
    if (input.length > LARGEST_INPUT_MIB << 20) throw new Error(`the input is larger than the limit of ${LARGEST_INPUT_MIB} MiB`);
    /** @type {import("./internal").Reply} */
    const reply = {results: [], warnings: []};
    receive = (channel, text) => {
      if (channel === Channel.result) {
        reply.results.push(JSON.parse(text));
        onResult?.(reply.results.length);
      }
      if (channel === Channel.fault) reply.fault = withKeysForFlags(text);
      if (channel === Channel.warning) reply.warnings.push(withKeysForFlags(text));
      if (channel === Channel.error) reply.error = withKeysForFlags(text);
    };

    const head = encoder.encode(`${name}\n${options}\n`);
    const body = typeof input === "string" ? encoder.encode(input) : input;
    const start = glue._malloc(head.length + body.length) >>> 0;
    if (start === 0) throw new Error("there is not enough memory for this input");
    try {
      glue.HEAPU8.set(head, start);
      glue.HEAPU8.set(body, start + head.length);
      glue._callEngine(start, head.length + body.length);
    } finally {
      glue._free(start);
    }
    return reply;
  };
}
