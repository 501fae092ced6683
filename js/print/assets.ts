// The compiled program and its fonts, which are carried as text.
import packed from "#assets";

export interface Assets {
  program: WebAssembly.Module;
  /** Each family's regular and bold. */
  fonts: [family: string, files: Uint8Array[]][];
}

async function unpack(base64: string): Promise<Uint8Array<ArrayBuffer>> {
  const text = atob(base64);
  const bytes = new Uint8Array(text.length);
  for (let at = 0; at < text.length; at++) bytes[at] = text.charCodeAt(at);
  return new Uint8Array(await new Response(new Blob([bytes]).stream().pipeThrough(new DecompressionStream("gzip"))).arrayBuffer());
}

export async function loadAssets(): Promise<Assets> {
  const program = unpack(packed.program).then(WebAssembly.compile);
  const fonts = Promise.all(Object.entries(packed.fonts).map(
    async ([family, files]): Promise<Assets["fonts"][0]> => [family, await Promise.all(files.map(unpack))]));
  return {program: await program, fonts: await fonts};
}
