// What the bundler supplies.

// WORKER_CODE is declared beside the package's own worker.
declare const CHOICES: import("./choices").Choices;
/** A few of each level, one on a line. */
declare const EXAMPLE_PUZZLES: string;

declare module "*.txt" {
  const text: string;
  export default text;
}

declare module "*.csv" {
  const text: string;
  export default text;
}
