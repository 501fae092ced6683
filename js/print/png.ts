// In greys, at 300 pixels to the inch.
import {encode} from "fast-png";
import {cssOf, type Mark, type Setting, type Sheet} from "./marks";
import {outlinesOf} from "./outlines";

const PIXELS_PER_POINT = 300 / 72;
/** The chunk that gives that resolution, with its checksum. It goes straight after the header. */
const RESOLUTION = [0, 0, 0, 9, 0x70, 0x48, 0x59, 0x73, 0, 0, 0x2e, 0x23, 0, 0, 0x2e, 0x23, 1, 0x78, 0xa5, 0x3f, 0x76];
const END_OF_HEADER = 33;

function canvasOf(width: number, height: number): OffscreenCanvasRenderingContext2D {
  if (!("OffscreenCanvas" in globalThis)) throw new Error("PNG needs a browser's canvas; choose PDF, SVG or EPS");
  return new OffscreenCanvas(width, height).getContext("2d", {willReadFrequently: true})!;
}

export function pngOf(sheet: Sheet, {typeface, borrow}: Setting): Uint8Array {
  const [width, height] = [sheet.width, sheet.height].map(side => Math.round(side * PIXELS_PER_POINT));
  const canvas = canvasOf(width, height);

  function paint(mark: Mark): void {
    canvas.save();
    if ("colour" in mark) canvas.fillStyle = canvas.strokeStyle = cssOf(mark.colour);
    else canvas.transform(...mark.matrix);

    if ("fill" in mark) canvas.fill(new Path2D(mark.fill));
    if ("stroke" in mark) Object.assign(canvas, {lineWidth: mark.width, lineCap: "square"}).stroke(new Path2D(mark.stroke));
    if ("texts" in mark) {
      for (const {path, matrix, lineWidth} of outlinesOf(mark.texts, typeface)) {
        const stroke = lineWidth ? [{stroke: path, width: lineWidth, colour: mark.colour}] : [];
        paint({inset: [{fill: path, colour: mark.colour}, ...stroke], clip: "", matrix});
      }
    }
    if ("inset" in mark) {
      if (mark.clip) canvas.clip(new Path2D(mark.clip));
      mark.inset.forEach(paint);
    }
    if ("image" in mark) {
      const greys = borrow(mark.image.samples);
      const picture = canvasOf(mark.image.width, mark.image.height);
      const pixels = new Uint8ClampedArray(4 * greys.length).map((_, at) => at % 4 === 3 ? 255 : greys[at >> 2]);
      picture.putImageData(new ImageData(pixels, mark.image.width), 0, 0);
      canvas.drawImage(picture.canvas, 0, 0, 1, 1);
    }
    canvas.restore();
  }

  Object.assign(canvas, {fillStyle: "white", imageSmoothingQuality: "high"}).fillRect(0, 0, width, height);
  canvas.scale(PIXELS_PER_POINT, PIXELS_PER_POINT);
  sheet.marks.forEach(paint);
  const {data: pixels} = canvas.getImageData(0, 0, width, height);
  const plain = encode({width, height, channels: 1, data: new Uint8Array(width * height).map((_, at) => pixels[4 * at])});
  const file = new Uint8Array(plain.length + RESOLUTION.length);
  file.set([...plain.subarray(0, END_OF_HEADER), ...RESOLUTION]);
  file.set(plain.subarray(END_OF_HEADER), END_OF_HEADER + RESOLUTION.length);
  return file;
}
