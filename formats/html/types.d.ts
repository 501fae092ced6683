// What play_page.cpp and puzzle_data.cpp write into the page. Cells count from 0 and digits from 1.

interface Page {
  title: string;
  reportUrl: string;
  words: Record<string, string>;
  puzzles: Puzzle[];
}

interface Puzzle {
  id: string;
  title: string;
  caption: string[];
  rules: string[];
  uncheckedRule: string;
  side: number;
  drawing: string;
  symbols: string[];
  clues: number[];
  solution: number[];
  places: [row: number, column: number][];
  grids: [row: number, column: number][];
  houses: number[][];
  plainHouses: number;
  allowed: {cell: number; digits: number[]}[];
  distinct: number[][];
  sums: {total: number; cells: number[]}[];
  constraints: {label: string; cells: number[]}[];
  hints: Hint[];
  steps: Record<number, Step>;
  record: object;
}

/** How to fill one cell, once those of the hints before it are filled. */
interface Hint {
  cell: number;
  nudge: string;
  nudgeHouse: number;
  steps: number[];
  reason: string;
  reasonHouse: number;
  showsCell: boolean;
}

interface Step {
  text: string;
  cells: number[];
  removed: [cell: number, digit: number][];
}

/** What a player has written. A cell's marks have bit N set for digit N. */
interface Position {
  digits: number[];
  marks: number[];
}

/** What is stored for each puzzle. */
interface Progress extends Position {
  version: 1;
  seconds: number;
  hints: number;
  checks: number;
  wasSolved: boolean;
}

/** What a check or a hint shows on the board, until the next move. */
interface Advice {
  wrong?: number[];
  hinted?: number[];
  pattern?: number[];
  target?: number;
  removed?: [cell: number, digit: number][];
}
