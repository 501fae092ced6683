// A setter's draft, and the edits that can be made to it. Cells are indexes, in reading order.
import type {Checked, PuzzleRecord} from "../../src/ninefold";
import {choices, partsOf, type Tool} from "../choices";

export interface Mark {
  kind: string;
  cells: number[];
  value?: string;
}

export interface Draft {
  layout: string;
  /** It may stop short, and the rest is then blank. */
  puzzle: string;
  constraints: Mark[];
  /** Of a jigsaw, each cell's region. Unless they have been drawn, they are the boxes. */
  frames?: number[];
  /** A record that gives the houses, where the layout's name cannot. */
  houses?: PuzzleRecord;
}

export type Place = [row: number, column: number];

/** Where a clue could stand outside the grid, and the cells that it would speak of. */
export interface Ray {
  clue: Place;
  move: Place;
  cells: number[];
}

/** What a draft is edited on. */
export interface Sheet {
  size: number;
  places: Place[];
  /** Empty unless it is a jigsaw. */
  frames: number[];
  rays: Record<string, Ray[]>;
  /** The elements of an SVG image of the grid and its marks, with cells 40 wide. */
  drawing: string;
}

export interface Survey {
  record: PuzzleRecord;
  checked: Checked;
  /** Easiest first. */
  levels: string[];
  hardestStep?: string;
  /** To SudokuPad, if it can show this puzzle. */
  link?: string;
}

export function toolsFor(layout: string): Tool[] {
  const all = choices.rules.filter(({name}) => partsOf(layout).includes(name)).flatMap(rule => rule.tools);
  return [...new Map(all.map(tool => [tool.kind, tool])).values()];
}

/** On the same grid, the clues stay, and so do the marks of the rules that stay. */
export function withLayout(draft: Draft, layout: string): Draft {
  const isSameGrid = partsOf(layout)[0] === partsOf(draft.layout)[0];
  const before = isSameGrid ? toolsFor(draft.layout) : [];
  const constraints = toolsFor(layout).flatMap(({kind, site}) => before.some(tool => tool.kind === kind)
    ? draft.constraints.filter(mark => mark.kind === kind)
    : site === "everywhere" ? [{kind, cells: []}] : []);
  if (!isSameGrid) return {layout: layout.replace("+custom", ""), puzzle: "", constraints};
  return {...draft, layout, constraints, frames: layout.includes("+jigsaw") ? draft.frames : undefined};
}

export const clueAt = ({puzzle}: Draft, cell: number): string => puzzle.charAt(cell).replace(".", "");

export const withClue = (draft: Draft, cell: number, symbol: string): Draft =>
  ({...draft, puzzle: draft.puzzle.padEnd(cell, ".").slice(0, cell) + (symbol || ".") + draft.puzzle.slice(cell + 1)});

const keyOf = (cells: number[], isOrdered: boolean): string => String(isOrdered ? cells : cells.toSorted((one, other) => one - other));

/** It takes the place of any mark that it could not stand beside. Drawing the same one again removes it. */
export function withMark(draft: Draft, {kind, site, isOrdered}: Tool, cells: number[], typed: string): Draft {
  const value = (site === "corner" ? [...typed].sort().join("") : typed) || undefined;
  const rivals = toolsFor(draft.layout).filter(tool => site === "path" ? tool.kind === kind : tool.site === site).map(tool => tool.kind);
  const isInTheWay = (mark: Mark) => rivals.includes(mark.kind) && (site === "cage"
    ? mark.cells.some(cell => cells.includes(cell))
    : keyOf(mark.cells, site === "outside") === keyOf(cells, site === "outside"));
  const isSame = (mark: Mark) => mark.kind === kind && mark.value === value && keyOf(mark.cells, isOrdered) === keyOf(cells, isOrdered);
  const others = draft.constraints.filter(mark => !isInTheWay(mark));
  return {...draft, constraints: draft.constraints.some(isSame) ? others : [...others, {kind, cells, value}]};
}

/** Removes the latest mark of this kind that has all these cells, and by choice one that starts with them. */
export function withoutMark(draft: Draft, kind: string, cells: number[]): Draft {
  const marks = draft.constraints.filter(mark => mark.kind === kind && cells.every(cell => mark.cells.includes(cell)));
  const gone = marks.findLast(mark => mark.cells[0] === cells[0]) ?? marks.at(-1);
  return gone ? {...draft, constraints: draft.constraints.filter(mark => mark !== gone)} : draft;
}

export const withRegion = (draft: Draft, frames: number[], cell: number, region: number): Draft =>
  frames[cell] === region ? draft : {...draft, frames: frames.with(cell, region)};
