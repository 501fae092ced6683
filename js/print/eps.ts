// Always in greys, and with its words as outlines.
import {type Mark, postfixOf, type Setting, type Sheet} from "./marks";
import {outlinesOf} from "./outlines";

const BYTES_A_LINE = 40;
const HEX = Array.from({length: 256}, (_, byte) => byte.toString(16).padStart(2, "0"));

/** A line at a time, since a list of a photograph's bytes would fill the memory. */
const hexOf = (bytes: Uint8Array): string => Array.from({length: Math.ceil(bytes.length / BYTES_A_LINE)}, (_, line) =>
  [...bytes.subarray(line * BYTES_A_LINE, (line + 1) * BYTES_A_LINE)].map(byte => HEX[byte]).join("")).join("\n");

export function epsOf({width, height, marks}: Sheet, {typeface, borrow}: Setting): string {
  const within = (matrix: number[], code: string) => `gsave [${matrix.join(" ")}] concat\n${code}\ngrestore`;

  function codeOf(mark: Mark): string {
    if ("inset" in mark) return within(mark.matrix, `${postfixOf(mark.clip)}clip newpath\n${mark.inset.map(codeOf).join("\n")}`);
    if ("image" in mark) {
      const {image} = mark;
      const shape = `${image.width} ${image.height} 8 [${image.width} 0 0 ${image.height} 0 0]`;
      return within(mark.matrix, `{currentfile /ASCIIHexDecode filter ${shape} 4 index image flushfile} exec\n${hexOf(borrow(image.samples))}>`);
    }
    const ink = `0 0 0 ${(1 - mark.colour[0]).toFixed(3)} setcmykcolor\n`;
    if ("fill" in mark) return `${ink}${postfixOf(mark.fill)}fill`;
    if ("stroke" in mark) return `${ink}${mark.width} setlinewidth\n${postfixOf(mark.stroke)}stroke`;
    return ink + [...outlinesOf(mark.texts, typeface)].map(({path, matrix, lineWidth}) =>
      within(matrix, postfixOf(path) + (lineWidth ? `gsave ${lineWidth} setlinewidth stroke grestore fill` : "fill"))).join("\n");
  }

  return `%!PS-Adobe-3.0 EPSF-3.0
%%Creator: ninefold
%%LanguageLevel: 2
%%BoundingBox: 0 0 ${Math.ceil(width)} ${Math.ceil(height)}
%%EndComments
4 dict begin
/m {moveto} bind def /l {lineto} bind def /c {curveto} bind def /h {closepath} bind def
${within([1, 0, 0, -1, 0, height], `2 setlinecap\n${marks.map(codeOf).join("\n")}`)}
end showpage
%%EOF
`;
}
