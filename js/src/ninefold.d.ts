/** Loads the engine on this thread. Its functions return at once, and block until they do. */
export function load(options?: LoadOptions): Promise<Ninefold>;

/** Loads the engine for a worker. Its functions return promises, so a page never freezes. */
export function loadWorker(options?: LoadOptions): Promise<NinefoldWorker>;

export interface LoadOptions {
  /** The address or the contents of `ninefold.wasm`, if you serve it yourself. */
  wasm?: string | URL | BufferSource | WebAssembly.Module;
  /** Unless this is given, warnings go to the console. */
  onWarning?: (warning: string) => void;
}

type Outcome<Value, IsAsync> = IsAsync extends true ? Promise<Value> : Value;
type With<Options, IsAsync> = IsAsync extends true ? Options & Control : Options;

/** Takes one puzzle or a list. In a list, a faulty puzzle's record has only its `status`, and nothing is thrown. */
interface ForOneOrMany<Options, Result, IsAsync> {
  (puzzle: Puzzle, options?: With<Options, IsAsync>): Outcome<Result, IsAsync>;
  (puzzles: readonly Puzzle[], options?: With<Options, IsAsync>): Outcome<(Result | Faulty | Invalid)[], IsAsync>;
}

interface Functions<IsAsync> {
  /** A new puzzle, or with `count` a list. The same seed and conditions give the program's puzzles. */
  generate(options: With<Conditions & {count: number}, IsAsync>): Outcome<Generated[], IsAsync>;
  generate(options?: With<Conditions, IsAsync>): Outcome<Generated, IsAsync>;
  /** Every puzzle of a file, in any format and encoding that the program reads. `name` goes in each `source`. */
  read(file: string | BufferSource, options?: With<Reading & {name?: string}, IsAsync>): Outcome<(PuzzleRecord | Invalid)[], IsAsync>;
  /** Counts solutions up to `limit`, which is 2 unless given. There is a `solution` if there is just one. */
  solve: ForOneOrMany<Reading & {limit?: number}, PuzzleRecord & {solutions: number}, IsAsync>;
  grade: ForOneOrMany<Reading & Grading, Graded, IsAsync>;
  /** The steps that a person would take. With `draft`, the puzzle may have several solutions, and the steps go as far as logic does. */
  explain: ForOneOrMany<Reading & Grading & Wording & {draft?: false}, Graded & {steps: Step[]}, IsAsync>
    & ForOneOrMany<Reading & Grading & Wording & {draft: boolean}, ExplainedDraft, IsAsync>;
  /** The mistakes in `entries`, or else where to look and the steps to the next digit. */
  hint: ForOneOrMany<Reading & Grading & Wording & {entries?: Puzzle}, Hinted, IsAsync>;
  /** Proofreads a puzzle, and says how to mend a faulty one. */
  check: ForOneOrMany<Reading, Checked, IsAsync>;
  /** The one form that a puzzle shares with all its disguises. */
  canonical: ForOneOrMany<Reading, PuzzleRecord, IsAsync>;
  /** The text of an SVG image. With `solved`, it shows the solution. */
  svg(puzzle: Puzzle, options?: With<Reading & {solved?: boolean}, IsAsync>): Outcome<string, IsAsync>;
  /** A technique, such as "x_wing", in words. */
  describe(technique: string, options?: With<Wording, IsAsync>): Outcome<{name: string; description: string}, IsAsync>;
  /** A configuration in full, ready to change. */
  config(config?: NameOrObject): Outcome<Record<string, any>, IsAsync>;
}

export type Ninefold = Functions<false>;

export interface NinefoldWorker extends Functions<true> {
  /** Ends the worker, and rejects the calls that wait. A later call starts a new one. */
  close(): void;
}

export interface Control {
  /** Stops the call, which is then rejected with the signal's reason. */
  signal?: AbortSignal;
  /** For a batch or a list. */
  onProgress?: (progress: Progress) => void;
}

export interface Progress {
  done: number;
  total: number;
}

/** What bad input throws. `records` has what was finished, such as the puzzles of a batch that ran out of time. */
export interface NinefoldError extends Error {
  records?: (PuzzleRecord | Invalid)[];
}

/** Text in any of the program's formats, a record, or digits with 0 for a blank, in rows or not. */
export type Puzzle = string | BufferSource | Pick<PuzzleRecord, "puzzle"> & Partial<PuzzleRecord> | readonly number[] | readonly (readonly number[])[];

/** A built-in name, or what a file of that kind would hold. */
export type NameOrObject = string | Record<string, unknown>;

export interface Reading {
  /** Such as "6x6", "9x9+killer" or "samurai". A record says its own. */
  layout?: NameOrObject;
  /** The symbols in order, such as "0-F". */
  alphabet?: string;
}

export interface Grading {
  /** "default", "basic", "explainer", "release-1-1", or your own. */
  config?: NameOrObject;
}

export interface Wording {
  /** ar, de, en, es, fr, it, ja, nl, pl or pt, or your own. */
  language?: NameOrObject;
}

export type Symmetry = "rotate180" | "rotate90" | "mirror" | "flip" | "diagonal" | "dihedral" | "none";

export interface Conditions extends Reading, Grading {
  /** beginner, easy, medium, hard, expert or evil. With several, any of them. */
  level?: string | readonly string[];
  /** A third of the level's usual scores. */
  part?: "lower" | "middle" | "upper";
  /** A number, or a range such as "24-28". */
  score?: number | string;
  clues?: number | string;
  symmetry?: Symmetry;
  minimal?: boolean;
  /** Techniques that the puzzle needs. Without `level`, it needs nothing harder. */
  require?: string | readonly string[];
  forbid?: string | readonly string[];
  allow_guessing?: boolean;
  /** If false, any puzzle with one solution will do, and it has no rating. */
  graded?: boolean;
  /** A character for each cell, with "." where there is to be no clue. */
  pattern?: string;
  /** Clues to start from. */
  keep?: Puzzle;
  /** A full grid to dig. */
  solution?: Puzzle;
  /** A draft to finish, or a puzzle to change as little as will meet the conditions. */
  from?: Puzzle;
  seed?: number;
  /** In seconds. Without it, a batch gives up after 60 seconds with no new puzzle. */
  time_limit?: number;
}

/** The program's JSON record. Later releases may add fields. */
export interface PuzzleRecord {
  schema: number;
  layout: string;
  /** The cells in reading order, with "." for a blank. */
  puzzle: string;
  clues: number;
  /** Cells are indexes into `puzzle`. */
  regions?: number[][];
  cages?: {sum: number; cells: number[]}[];
  constraints?: {kind: string; cells?: number[]; value?: number; digits?: number[]}[];
  candidates?: string;
  status?: "unique" | "multiple" | "unsolvable" | "solved";
  solution?: string;
  symmetry?: Symmetry;
  rating?: Rating;
  source?: {file: string; line: number};
  metadata?: Record<string, string>;
}

/** What stood where a puzzle could not be read. */
export interface Invalid {
  schema: number;
  status: "invalid";
  error: string;
  source?: {file: string; line: number};
}

export interface Faulty extends PuzzleRecord {
  status: "multiple" | "unsolvable";
}

export interface Graded extends PuzzleRecord {
  status: "unique";
  solution: string;
  rating: Rating;
}

export interface Generated extends Graded {
  seed: number;
  index: number;
  generator: number;
  /** If it was made `from` another puzzle. */
  clue_changes?: (Candidate & {action: "add" | "remove"})[];
}

export interface Rating {
  level: string;
  /** For a classic 9x9, about the minutes that it takes. */
  score: number;
  hardest: string | null;
  guesses: number;
  backtracks: number;
  basic_guesses: number;
  techniques: Record<string, number>;
  breakdown: Record<string, number>;
  config: string;
}

/** Such as "r1c9", counted from 1. */
export type Cell = string;

export interface Candidate {
  cell: Cell;
  digit: number;
}

export interface Step {
  technique: string;
  text: string;
  placements: Candidate[];
  eliminations: Candidate[];
  cells?: Cell[];
  houses?: {name: string; cells: Cell[]}[];
  links?: {from: Candidate[]; to: Candidate[]; strong: boolean}[];
}

export interface ExplainedDraft extends PuzzleRecord {
  steps: Step[];
  /** If the steps end short of a full grid: the cells still empty, and each cell's digits. */
  stalled_cells?: Cell[];
  stalled_candidates?: number[][];
}

export interface Hinted extends PuzzleRecord {
  status: "unique";
  solution: string;
  entries: string;
  mistakes: Cell[];
  /** Where to look. There is none while there is a mistake. */
  nudge?: string;
  steps: Step[];
}

export interface Checked extends PuzzleRecord {
  solutions: number;
  clashes?: Cell[][];
  ambiguous_cells?: Cell[];
  /** For each cell, the digits that some solution puts there. In `unsure_cells` there may be more. */
  true_candidates?: number[][];
  unsure_cells?: Cell[];
  spare_clues?: Cell[];
  spare_constraints?: {kind: string; cells: Cell[]}[];
  symmetry_break?: {symmetry: Symmetry; cells: Cell[]};
  solution_is_right?: boolean;
  cage_faults?: string[];
  constraint_faults?: string[];
  repairs?: ({action: "add" | "change" | "remove"; cell: Cell; digit: number} | {action: "change_sum"; cell: Cell; sum: number})[];
  incomplete?: boolean;
}

export {};
