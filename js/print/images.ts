import {unzlibSync, zlibSync} from "fflate";
import decodeJpeg from "jpeg-js/lib/decoder.js";
import PDFDocument from "pdfkit";
import Png from "png-js";

/** A character for each byte, in which to look for the notes that the decoders ignore. */
const lettersOf = (bytes: Uint8Array): string => new TextDecoder("latin1").decode(bytes);

function readJpeg(bytes: Uint8Array, pixels: Uint8Array): void {
  const isPlainRgb = /\xff\xee..Adobe.{6}\0/s.test(lettersOf(bytes)) && lettersOf(bytes.subarray(6, 10)) !== "JFIF";
  pixels.set(decodeJpeg(bytes, {useTArray: true, colorTransform: isPlainRgb ? false : undefined, maxMemoryUsageInMB: 2048}).data);
}

function readPng(bytes: Uint8Array, pixels: Uint8Array): void {
  const png = new Png(bytes);
  // The decoder checks nothing, and paints what is missing black. A zlib stream ends with its checksum.
  const rows = unzlibSync(png.imgData);
  const isSound = String(zlibSync(rows, {level: 0}).subarray(-4)) === String(png.imgData.subarray(-4));
  const isWhole = rows.length >= png.height * (1 + Math.ceil(png.width * png.pixelBitlength / 8));
  if (!isSound || !isWhole || png.colorType === 3 && png.palette.length === 0) throw new Error("it is damaged");
  png.copyToImageData(pixels, png.decodePixelsSync());

  const notes = lettersOf(bytes).split("IDAT", 1)[0];
  const at = notes.indexOf("\0\0\0\x04gAMA");
  if (at < 0 || notes.includes("\0\0\0\x01sRGB")) return;
  const power = 1e5 / 2.2 / new DataView(bytes.buffer, bytes.byteOffset).getUint32(at + 8);
  const levels = Uint8ClampedArray.from({length: 256}, (_, level) => 255 * (level / 255) ** power);
  if (Number.isFinite(power)) for (let byte = 0; byte < pixels.length; byte++) if (byte % 4 < 3) pixels[byte] = levels[pixels[byte]];
}

function unlessDamaged<Result>(read: () => Result): Result {
  try {
    return read();
  } catch {
    throw new Error("the image is damaged, or of a rare kind; save it again");
  }
}

/** The width, the height and the orientation, then the red, green, blue and opacity of each pixel. */
export function readImage(bytes: Uint8Array, mostPixels: number): Uint8Array {
  const isPng = bytes[0] === 0x89 && bytes[1] === 0x50;
  if (!isPng && !(bytes[0] === 0xff && bytes[1] === 0xd8)) throw new Error("it is not a PNG or a JPEG image");
  const {width, height, orientation = 1} = unlessDamaged(() => new PDFDocument({font: null}).openImage(bytes));
  if (width * height > mostPixels) throw new Error(`the image is larger than the limit of ${mostPixels / 1e6} million pixels`);
  const head = new Uint8Array(Int32Array.of(width, height, orientation).buffer);
  const answer = new Uint8Array(head.length + 4 * width * height);
  answer.set(head);
  unlessDamaged(() => (isPng ? readPng : readJpeg)(bytes, answer.subarray(head.length)));
  return answer;
}
