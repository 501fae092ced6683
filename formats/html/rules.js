// What a puzzle's rules allow. It knows them only as lists of cells.

/** A set of digits has bit N for digit N. @type {(digits: number[]) => number} */
export const setOf = digits => digits.reduce((set, digit) => set | 1 << digit, 0);

/** @type {(set: number) => number[]} */
export const digitsIn = set => [...Array(26).keys()].filter(digit => digit > 0 && set & 1 << digit);

/** @type {(sets: number[], candidates: Candidate[]) => number[]} */
export function without(sets, candidates) {
  const left = [...sets];
  for (const [cell, digit] of candidates) left[cell] &= ~(1 << digit);
  return left;
}

/** The ways to choose `count` of the digits to make a total. @type {(digits: number[], count: number, total: number) => number[][]} */
const waysToMake = (digits, count, total) => count === 0 || total < 0 ? total === 0 ? [[]] : [] :
  digits.flatMap((digit, at) => waysToMake(digits.slice(at + 1), count - 1, total - digit).map(rest => [digit, ...rest]));

/** Whether some choice of a digit from each set leads to the end. @type {(states: Puzzle["automata"][number], sets: number[]) => boolean} */
const accepts = (states, sets) => sets.reduce(
  (reached, set) => new Set([...reached].flatMap(state => states[state].filter(([digits]) => digits & set).map(([, to]) => to))),
  new Set([states.length - 1])).size > 0;

export class Rules {
  /** @param {Puzzle} puzzle */
  constructor(puzzle) {
    this.puzzle = puzzle;
    this.cells = [...puzzle.clues.keys()];
    this.digits = puzzle.symbols.map((_, at) => at + 1);
    const groups = [...puzzle.houses, ...puzzle.distinct];
    /** For each cell, the others that may not repeat its digit. */
    this.peers = this.cells.map(cell => [...new Set(groups.filter(group => group.includes(cell)).flat())].filter(other => other !== cell));
  }

  /** The digits that a cell may hold on an empty grid. @param {number} cell */
  allowedIn(cell) {
    return setOf(this.puzzle.allowed.find(one => one.cell === cell)?.digits ?? this.digits);
  }

  /** For each empty cell, the set of digits that no peer holds. @param {number[]} digits */
  candidates(digits) {
    return this.cells.map(cell => digits[cell] ? 0 : this.allowedIn(cell) & ~setOf(this.peers[cell].map(peer => digits[peer])));
  }

  /**
   * What a cage's empty cells must add up to, and the digits with which they could.
   * @param {Sum} cage
   * @param {number[]} digits
   */
  restOf({total, cells}, digits) {
    const held = cells.map(cell => digits[cell]);
    const open = cells.filter(cell => !digits[cell]);
    const rest = held.reduce((left, digit) => left - digit, total);
    return {open, rest, ways: waysToMake(this.digits.filter(digit => !held.includes(digit)), open.length, rest)};
  }

  /** The cells whose digits break a rule, whatever else is written. @param {number[]} digits */
  clashes(digits) {
    const inSpoiltCages = this.puzzle.sums.filter(cage => this.restOf(cage, digits).ways.length === 0).flatMap(cage => cage.cells);
    const {pairs, tables, sequences, automata} = this.puzzle;
    /** An empty cell may yet hold anything. @param {number} cell */
    const openTo = cell => digits[cell] ? [digits[cell]] : this.digits;
    const inBrokenPairs = pairs.filter(([cell, other, table]) => !openTo(cell).some(digit => tables[table][digit] & setOf(openTo(other))))
      .flatMap(([cell, other]) => [cell, other]);
    const inBrokenSequences = sequences.filter(([cells, automaton]) => !accepts(automata[automaton], cells.map(cell => setOf(openTo(cell)))))
      .flatMap(([cells]) => cells);
    const broken = new Set([...inSpoiltCages, ...inBrokenPairs, ...inBrokenSequences]);
    return this.cells.filter(cell => digits[cell] && (broken.has(cell) ||
      !(this.allowedIn(cell) & 1 << digits[cell]) || this.peers[cell].some(peer => digits[peer] === digits[cell])));
  }
}
