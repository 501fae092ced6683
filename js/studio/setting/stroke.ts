// A stroke is the cells that have been picked for the next mark, in order. A tool's site says which strokes make a mark.
import type {Tool} from "../choices";
import type {Place, Sheet} from "./draft";

export const cellAt = ({places}: Sheet, [row, column]: Place): number => places.findIndex(place => place[0] === row && place[1] === column);

/** How far apart two cells are, down and across. */
const gapBetween = ({places}: Sheet, one: number, other: number): number[] => [0, 1].map(axis => Math.abs(places[one][axis] - places[other][axis]));

/** The cells that a quick hand passed over on its way, and the one that it reached. */
export function cellsOnTheWay(sheet: Sheet, from: number, to: number): number[] {
  const steps = Math.max(...gapBetween(sheet, from, to));
  const along = (axis: number, step: number) => Math.round(sheet.places[from][axis] + (sheet.places[to][axis] - sheet.places[from][axis]) * step / steps);
  return Array.from({length: steps}, (_, at) => cellAt(sheet, [along(0, at + 1), along(1, at + 1)])).filter(cell => cell >= 0);
}

/** Picking the last cell again drops it, as does dragging back. A cell that cannot follow starts a new stroke. */
export function extended(stroke: number[], cell: number, {site, mayRevisit}: Tool, sheet: Sheet, isDragged: boolean): number[] {
  if (site === "cage") return !stroke.includes(cell) ? [...stroke, cell] : isDragged ? stroke : stroke.filter(other => other !== cell);
  if (cell === stroke.at(isDragged ? -2 : -1)) return stroke.slice(0, -1);
  if (stroke.length === 0) return [cell];
  if (stroke.includes(cell) && !mayRevisit) return stroke;
  const [down, across] = gapBetween(sheet, site === "corner" ? stroke[0] : stroke.at(-1)!, cell);
  return (site === "edge" ? down + across : Math.max(down, across)) === 1 ? [...stroke, cell] : [cell];
}

/** The cells of the mark that a stroke stands for, once it is long enough. */
export function markedBy(stroke: number[], {kind, site}: Tool, sheet: Sheet): number[] | undefined {
  if (stroke.length === 0) return undefined;
  if (site === "outside") {
    const rays = sheet.rays[kind].filter(({cells}) => stroke.every((cell, at) => cell === cells[at]));
    return (rays.find(({cells}) => cells.length === stroke.length) ?? rays[0])?.cells;
  }
  if (site === "corner") {
    const [rows, columns] = [0, 1].map(axis => [...new Set(stroke.map(cell => sheet.places[cell][axis]))]);
    const square = rows.flatMap(row => columns.map(column => cellAt(sheet, [row, column])));
    return square.length === 4 && !square.includes(-1) ? square : undefined;
  }
  return stroke.length > 1 || site === "cell" || site === "cage" ? stroke : undefined;
}

export const adviceFor = ({site, isOrdered}: Tool): string => ({
  cell: "Pick a cell.",
  cage: "Drag across its cells, or pick them one by one.",
  edge: `Drag from one cell to its neighbour, or pick the two${isOrdered ? " in order" : ""}.`,
  corner: "Drag across the corner where four cells meet, or pick two opposite ones.",
  path: `Drag along it${isOrdered ? " from its start" : ""}, or pick its cells in order and press Add.`,
  outside: "Pick a ring beside the grid, or the first two cells that the clue looks at.",
  everywhere: "",
})[site];
