// Words as the outlines of their glyphs, for the formats that carry no font.
import type {Glyph} from "fontkit";
import type {Matrix, Path, Text} from "./marks";
import type {Typeface} from "./typeface";

export interface Outline {
  path: Path;
  matrix: Matrix;
  /** Of a line round it, in the path's units. Zero for none. */
  lineWidth: number;
}

const paths = new WeakMap<Glyph, Path>();

const rounded = (length: number): number => Number(length.toPrecision(6));

function pathOf(glyph: Glyph): Path {
  let at = [0, 0];
  return glyph.path.commands.map(({command, args}) => {
    // PostScript has only cubic curves.
    const towardsControl = (point: number[]) => point.map((length, axis) => (length + 2 * args[axis]) / 3);
    const numbers = command === "quadraticCurveTo" ? [...towardsControl(at), ...towardsControl(args.slice(2)), ...args.slice(2)] : args;
    at = args.slice(-2);
    return {0: "Z", 2: command === "moveTo" ? "M" : "L", 6: "C"}[numbers.length] + numbers.map(length => `${Math.round(length)} `).join("");
  }).join("");
}

export function* outlinesOf(texts: Text[], typeface: Typeface): Generator<Outline> {
  for (const [words, isBold, size, x, y] of texts) {
    for (const {font, shaped, start, outline} of typeface.runsOf(words, isBold)) {
      const scale = size / font.unitsPerEm;
      let pen = x + start * size;
      for (const [at, glyph] of shaped.glyphs.entries()) {
        const {xAdvance, xOffset, yOffset} = shaped.positions[at];
        if (!paths.has(glyph)) paths.set(glyph, pathOf(glyph));
        const matrix = [scale, 0, 0, -scale, pen + xOffset * scale, y - yOffset * scale].map(rounded) as Matrix;
        if (paths.get(glyph)) yield {path: paths.get(glyph)!, matrix, lineWidth: outline * font.unitsPerEm};
        pen += xAdvance * scale;
      }
    }
  }
}
