import {decode as decodeJpeg} from "jpeg-js";
import PDFDocument from "pdfkit";
import Png from "png-js";

/** The width, the height and the orientation, then the red, green, blue and opacity of each pixel. */
export function readImage(bytes: Uint8Array, mostPixels: number): Uint8Array {
  const isPng = bytes[0] === 0x89 && bytes[1] === 0x50;
  if (!isPng && !(bytes[0] === 0xff && bytes[1] === 0xd8)) throw new Error("it is not a PNG or a JPEG image");
  const unlessDamaged = <Result>(read: () => Result): Result => {
    try {
      return read();
    } catch {
      throw new Error("the image is damaged");
    }
  };

  const {width, height, orientation = 1} = unlessDamaged(() => new PDFDocument({font: null}).openImage(bytes));
  if (width * height > mostPixels) throw new Error(`the image is larger than the limit of ${mostPixels / 1e6} million pixels`);
  const head = new Uint8Array(Int32Array.of(width, height, orientation).buffer);
  const answer = new Uint8Array(head.length + 4 * width * height);
  answer.set(head);
  const pixels = answer.subarray(head.length);
  unlessDamaged(() => {
    if (!isPng) return pixels.set(decodeJpeg(bytes, {useTArray: true, tolerantDecoding: false, maxMemoryUsageInMB: 2048}).data);
    const png = new Png(bytes);
    png.copyToImageData(pixels, png.decodePixelsSync());
  });
  return answer;
}
