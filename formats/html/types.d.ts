// What board_data.cpp and steps_html.cpp write into a page. Cells count from 0 and digits from 1.

type Candidate = [cell: number, digit: number];
type Point = [x: number, y: number];

interface Page {
  words: Record<string, string>;
}

interface Shape {
  width: number;
  height: number;
  places: [row: number, column: number][];
  houses: number[][];
  symbols: string[];
}

interface Sum {
  total: number;
  cells: number[];
}

interface Puzzle extends Shape {
  drawing: string;
  clues: number[];
  allowed: {cell: number; digits: number[]}[];
  distinct: number[][];
  sums: Sum[];
  pairs: [cell: number, other: number, table: number][];
  /** For each digit of a pair's cell, the set of those that the other may hold. */
  tables: number[][];
  sequences: [cells: number[], automaton: number][];
  /** Each is a list of states, from the end to the start. A state is its moves. */
  automata: [digits: number, to: number][][][];
  /** The room for clues on each side of the grid, in cells. */
  margin: number;
}

/** What stands on a grid. A cell's marks have bit N set for digit N. */
interface Position {
  digits: number[];
  marks: number[];
}

interface Link {
  from: Candidate[];
  to: Candidate[];
  strong: boolean;
}

/** The cells and candidates to set off, by the names of their styles. */
interface Highlights {
  cells?: Record<string, number[]>;
  candidates?: Record<string, Candidate[]>;
  links?: Link[];
}

type View = Position & Highlights;

interface ExplainedStep {
  text: string;
  isSingle: boolean;
  cells: number[];
  pattern: Candidate[];
  accent: Candidate[];
  removed: Candidate[];
  placed: Candidate[];
  links: Link[];
}

interface Explanation {
  title: string;
  /** Why the steps end short of a solution. */
  ending?: string;
  rating?: {level: string; score: number};
  puzzle?: Puzzle;
  marks: number[];
  isPath: boolean;
  steps: ExplainedStep[];
}
