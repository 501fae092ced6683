// The picture of a draft. The program draws the grid and its marks, and this adds what changes with each key.
import type {Checked} from "../../src/ninefold";
import {clueAt, type Draft, type Place, type Ray, type Sheet} from "./draft";
import {cellAt} from "./stroke";

export const PITCH = 40;

export const symbolOf = (digit: number): string => digit.toString(36).toUpperCase();
export const nameOf = ([row, column]: Place): string => `r${row + 1}c${column + 1}`;
const middleOf = ([row, column]: Place): number[] => [(column + 0.5) * PITCH, (row + 0.5) * PITCH];

/**
 * A lone digit is large, and several stand as pencil marks do. They keep clear of the corner, where a cage has its sum.
 * A cell that can take any digit is pale, so that the eye goes to where the design bites.
 */
function Candidates({digits, size, place, isUnsure}: {digits: number[]; size: number; place: Place; isUnsure: boolean}) {
  const [x, y] = middleOf(place);
  if (digits.length === 1 && !isUnsure) return <text class="forced" x={x} y={y}>{symbolOf(digits[0])}</text>;
  const across = Math.ceil(Math.sqrt(size));
  const offset = (step: number) => (step - (across - 1) / 2) * 0.68 * PITCH / across;
  return (
    <g class={digits.length === size ? "candidates free" : "candidates"} font-size={0.66 * PITCH / across}>
      {digits.map(digit => <text x={x + offset((digit - 1) % across)} y={y + 1.5 + offset(Math.floor((digit - 1) / across))}>{symbolOf(digit)}</text>)}
      {isUnsure && <text x={x + 0.4 * PITCH} y={y - 0.35 * PITCH}>?</text>}
    </g>
  );
}

/** The heavy lines between regions, which the program cannot draw until all are whole. */
function bordersOf(sheet: Sheet, frames: number[]): string {
  return sheet.places.map(([row, column], cell) => {
    const isApart = (place: Place) => frames[cellAt(sheet, place)] !== frames[cell];
    const [x, y] = [(column + 1) * PITCH, (row + 1) * PITCH];
    return (isApart([row, column + 1]) ? `M${x} ${y}v-${PITCH}` : "") + (isApart([row + 1, column]) ? `M${x} ${y}h-${PITCH}` : "");
  }).join("");
}

interface Props {
  draft: Draft;
  sheet: Sheet;
  /** Of this very draft. */
  checked?: Checked;
  showsCandidates: boolean;
  showsRegions: boolean;
  /** The names of cells. */
  changed: string[];
  cursor: number;
  stroke: number[];
  isStrokeLine: boolean;
  rays: Ray[];
  onRay: (ray: Ray) => void;
}

export function Board({draft, sheet, checked, showsCandidates, showsRegions, changed, cursor, stroke, isStrokeLine, rays, onRay}: Props) {
  const frames = draft.frames ?? sheet.frames;
  const square = ([row, column]: Place) => ({x: column * PITCH, y: row * PITCH, width: PITCH, height: PITCH});
  const atFault = new Set(String([checked?.clashes, checked?.cage_faults, checked?.constraint_faults]).match(/r\d+c\d+/g));
  const stateOf = (name: string, cell: number) => stroke.includes(cell) ? "picked"
    : atFault.has(name) ? "clash" : changed.includes(name) ? "changed" : "plain";
  return <>
    {showsRegions && sheet.places.map((place, cell) => <rect {...square(place)} fill={`oklch(93% 0.05 ${frames[cell] * 137.5})`} />)}
    {sheet.places.map((place, cell) => <rect {...square(place)} class={stateOf(nameOf(place), cell)} data-cell={cell} />)}
    <g class="drawing" dangerouslySetInnerHTML={{__html: sheet.drawing}} />
    {frames.length > 0 && <path class="borders" d={bordersOf(sheet, frames)} />}
    {isStrokeLine && <polyline class="stroke" points={String(stroke.flatMap(cell => middleOf(sheet.places[cell])))} />}
    {sheet.places.map((place, cell) => {
      const [x, y] = middleOf(place);
      const clue = clueAt(draft, cell);
      if (clue) return <text class={checked?.spare_clues?.includes(nameOf(place)) ? "clue spare" : "clue"} x={x} y={y}>{clue}</text>;
      const digits = showsCandidates && checked?.true_candidates?.[cell];
      return digits && <Candidates {...{digits, place}} size={sheet.size} isUnsure={Boolean(checked.unsure_cells?.includes(nameOf(place)))} />;
    })}
    {rays.map(ray => {
      const [x, y] = middleOf(ray.clue);
      // Two diagonals start from one place, so each ring leans its own way.
      const lean = ray.move.includes(0) ? 0 : 0.25 * PITCH;
      const [down, across] = ray.move;
      return (
        <g class="ray" transform={`translate(${x + lean * across} ${y + lean * down}) rotate(${Math.atan2(down, across) * 180 / Math.PI})`} onClick={() => onRay(ray)}>
          <circle r={lean || 0.4 * PITCH} />
          {lean > 0 && <path d="M-5 0H5M1-4 5 0 1 4" />}
        </g>
      );
    })}
    <rect {...square(sheet.places[cursor])} class="cursor" />
  </>;
}
