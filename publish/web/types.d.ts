// What play_page.cpp, puzzle_data.cpp and hint_data.cpp add to formats/html/types.d.ts.

interface Page {
  title: string;
  reportUrl: string;
  shapes: PlayShape[];
  puzzles: (Omit<PlayPuzzle, keyof PlayShape> & {shape: number})[];
}

/** What many puzzles of a page may have in common. */
interface PlayShape extends Shape {
  plainHouses: number;
  grids: [row: number, column: number][];
  rules: string[];
}

interface PlayPuzzle extends Puzzle, PlayShape {
  id: string;
  title: string;
  caption: string[];
  uncheckedRule: string;
  solution: number[];
  constraints: {label: string; cells: number[]}[];
  steps: HintStep[];
  runs: {cell: number; steps: number[]}[];
  record: object;
}

/** A step beyond the singles. It is true of any grid that meets its `needs`. */
interface HintStep {
  text: string;
  house: number;
  cells: number[];
  removed: Candidate[];
  placed?: Candidate;
  needs: [cell: number, present: number, absent: number][];
}

/** A digit that can be seen without pencil marks, and the phrase that says why. */
interface Single {
  placed: Candidate;
  phrase: string;
  cells: number[];
}

/** The steps that lead to one digit. Without a single, the last step places it. */
interface Hint {
  steps: HintStep[];
  single?: Single;
}

/** What a check or a hint shows. Its `marks` stand in for the reader's own, in those cells. */
interface Advice extends Highlights {
  marks?: Map<number, number>;
}

/** What the cells of a move held before it. */
type Move = [cell: number, digit: number, marks: number][];

/** What is stored for each puzzle. `history` and `isPaused` may be missing from it. */
interface Progress extends Position {
  version: 1;
  seconds: number;
  hints: number;
  checks: number;
  wasSolved: boolean;
  history: Move[];
  isPaused: boolean;
}
