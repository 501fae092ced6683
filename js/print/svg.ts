import {encode} from "fast-png";
import {strFromU8} from "fflate";
import {cssOf, type Image, levelsIn, type Mark, type Path, type Setting, type Sheet, type Writer} from "./marks";
import {outlinesOf} from "./outlines";

/** Enough for a screen. */
const MOST_PIXELS_ACROSS_A_PREVIEW = 900;

const escaped = (text: string): string => text.replace(/[&<>]/g, character => `&#${character.charCodeAt(0)};`);

/** Takes every few pixels, so that neither side has more than `most`. */
function addressOf(image: Image, samples: Uint8Array, most: number): string {
  const channels = levelsIn(image);
  const stride = Math.max(1, Math.ceil(Math.max(image.width, image.height) / most));
  const [width, height] = [image.width, image.height].map(side => Math.ceil(side / stride));
  const data = stride === 1 ? samples : new Uint8Array(width * height * channels).map((_, at) => {
    const pixel = Math.floor(at / channels);
    return samples[(Math.floor(pixel / width) * image.width + pixel % width) * stride * channels + at % channels];
  });
  return `data:image/png;base64,${btoa(strFromU8(encode({width, height, channels, data}), true))}`;
}

export function svgOf(sheet: Sheet, {imprint, typeface, borrow}: Setting, mostPixels = Infinity, images = new Map<number, string>()): string {
  const shapes = new Map<Path, number>();
  const idOf = (path: Path) => shapes.get(path) ?? shapes.set(path, shapes.size).size - 1;

  function elementOf(mark: Mark): string {
    if ("fill" in mark) return `<path d="${mark.fill}" fill="${cssOf(mark.colour)}"/>`;
    if ("stroke" in mark) return `<path d="${mark.stroke}" stroke="${cssOf(mark.colour)}" stroke-width="${mark.width}" stroke-linecap="square"/>`;
    if ("texts" in mark) {
      const glyphs = [...outlinesOf(mark.texts, typeface)].map(({path, matrix, lineWidth}) =>
        `<use xlink:href="#s${idOf(path)}" transform="matrix(${matrix})"${lineWidth ? ` stroke="${cssOf(mark.colour)}" stroke-width="${lineWidth}"` : ""}/>`);
      return `<g fill="${cssOf(mark.colour)}">${glyphs.join("")}</g>`;
    }
    const place = `transform="matrix(${mark.matrix})"`;
    if ("inset" in mark) {
      const id = idOf(mark.clip);
      clips.add(`<clipPath id="c${id}"><path d="${mark.clip}"/></clipPath>`);
      return `<g ${place} clip-path="url(#c${id})">${mark.inset.map(elementOf).join("\n")}</g>`;
    }
    const {samples} = mark.image;
    if (!images.has(samples.address)) images.set(samples.address, addressOf(mark.image, borrow(samples), mostPixels));
    return `<image ${place} width="1" height="1" preserveAspectRatio="none" xlink:href="${images.get(samples.address)}"/>`;
  }

  const clips = new Set<string>();
  const elements = sheet.marks.map(elementOf);
  const {width, height} = sheet;
  return `<svg xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink" width="${width}pt" height="${height}pt" viewBox="0 0 ${width} ${height}">
<title>${escaped(imprint.title)}</title>
<defs>${[...shapes].map(([path, id]) => `<path id="s${id}" d="${path}"/>`).join("\n")}${[...clips].join("")}</defs>
${elements.join("\n")}
</svg>
`;
}

export interface PreviewPage {
  width: number;
  height: number;
  svg: string;
}

/** In place of a file of any format, a JSON list of its pages. */
export function previewWriter(setting: Setting): Writer {
  const pages: PreviewPage[] = [];
  const images = new Map<number, string>();
  return {
    add: sheet => void pages.push({width: sheet.width, height: sheet.height, svg: svgOf(sheet, setting, MOST_PIXELS_ACROSS_A_PREVIEW, images)}),
    finish: () => JSON.stringify(pages),
  };
}
