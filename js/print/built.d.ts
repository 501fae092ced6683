// What the bundler supplies, and as much as is used of the libraries that have no types.

declare module "#assets" {
  /** Each is gzip in base64. */
  const packed: {program: string; fonts: Record<string, string[]>};
  export default packed;
}

declare module "#program" {
  export interface Glue {
    HEAPU8: Uint8Array;
    FS: {
      mkdirTree(path: string): void;
      chdir(path: string): void;
      readdir(path: string): string[];
      stat(path: string): {mode: number};
      isDir(mode: number): boolean;
      readFile(path: string): Uint8Array<ArrayBuffer>;
      writeFile(path: string, contents: Uint8Array | string): void;
    };
    callMain(words: string[]): number;
  }

  export default function createGlue(hooks: {
    locateFile(name: string): string;
    instantiateWasm(imports: WebAssembly.Imports, accept: (instance: WebAssembly.Instance) => void): void;
    print(line: string): void;
    printErr(line: string): void;
    sendQuestion(address: number, size: number): number;
    takeAnswer(address: number): boolean;
  }): Promise<Glue>;
}

declare module "pdfkit" {
  interface Reference {
    data: Record<string, unknown>;
    end(contents: Uint8Array): void;
  }

  export default class PDFDocument {
    constructor(options: Record<string, unknown>);
    _root: Reference;
    info: Record<string, unknown>;
    page: {dictionary: Reference; xobjects: Record<string, unknown>};
    outline: {addItem(title: string): void};
    ref(data: Record<string, unknown>): Reference;
    addPage(options: {size: number[]; margin: number}): this;
    addContent(operators: string): this;
    font(font: import("fontkit").Font): this;
    fontSize(size: number): this;
    text(words: string, x: number, y: number, options: Record<string, unknown>): this;
    openImage(file: Uint8Array): {width: number; height: number; orientation?: number};
    end(): void;
  }
}

declare module "jpeg-js/lib/decoder.js" {
  export {decode as default} from "jpeg-js";
}

declare module "unicode-properties" {
  export function getScript(codePoint: number): string;
}

declare module "png-js" {
  export default class Png {
    constructor(file: Uint8Array);
    width: number;
    height: number;
    pixelBitlength: number;
    colorType: number;
    palette: number[];
    imgData: Uint8Array;
    decodePixelsSync(): Uint8Array;
    copyToImageData(rgba: Uint8Array, pixels: Uint8Array): void;
  }
}
