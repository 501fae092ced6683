// One puzzle's steps on a board, or what is wrong with it.
import {type Settings, textOf} from "../../print/commands";
import {addressOfSvg} from "../choices";
import {plainly} from "../form/faults";
import type {OwnFiles} from "../form/storage";
import {Dialog} from "../views/dialog";
import {WebPage} from "../views/pages";
import {useLive} from "../work/use_work";
import type {Rated} from "./puzzles";

const MOST_REPAIRS = 8;

/** In a few words. Nothing if it is sound. */
export const faultIn = ({status, solution_is_right}: Rated): string | undefined => ({
  invalid: "Cannot be read", multiple: "Several solutions", unsolvable: "No solution", unique: solution_is_right === false ? "Wrong answer" : undefined,
})[status];

export const inFull = (words: string): string => words.replace(/\br(\d+)c(\d+)\b/g, "row $1, column $2");

export function findingsOn(puzzle: Omit<Rated, "place">): string[] {
  const {error, source, solutions, ambiguous_cells: ambiguous = [], clashes = [], cage_faults = [], constraint_faults = []} = puzzle;
  const found = [
    error && `line ${source?.line} cannot be read: ${error}`,
    puzzle.status === "unsolvable" && "it has no solution",
    puzzle.status === "multiple" && `it has ${solutions! >= 1000 ? "at least " : ""}${solutions} solutions${ambiguous.length ? ", which differ in the shaded cells" : ""}`,
    puzzle.solution_is_right === false && "the answer that came with it is not its solution",
    ...clashes.map(cells => `the same digit is at ${cells.join(" and at ")}`),
    ...cage_faults, ...constraint_faults,
    puzzle.incomplete && "some searches were too long, so there may be more to find",
  ];
  return found.flatMap(finding => finding ? inFull(plainly(finding)) : []);
}

const repairsOf = ({repairs = []}: Rated): string[] => repairs.slice(0, MOST_REPAIRS).map(repair => inFull(repair.action === "change_sum"
  ? `Change the sum at ${repair.cell} to ${repair.sum}.`
  : {add: `Add ${repair.digit} at ${repair.cell}.`, change: `Change ${repair.cell} to ${repair.digit}.`, remove: `Remove the clue at ${repair.cell}.`}[repair.action]));

export function PuzzleDialog({puzzle, options, files, onClose}: {puzzle: Rated; options: Settings; files: OwnFiles; onClose: () => void}) {
  const isFaulty = Boolean(faultIn(puzzle));
  const {result, fault, progress} = useLive(async bench => {
    if (puzzle.status === "invalid") return "";
    const output = isFaulty ? ".made.svg" : ".made.html";
    const {place, solution: _solution, rating: _rating, ...record} = puzzle;
    const made = await bench.run({
      doing: "", words: [isFaulty ? "draw-faults" : "explain", ".puzzle.jsonl"], options: {...!isFaulty && {...options, title: `Puzzle ${place}`}, output},
      files: {...files, ".puzzle.jsonl": JSON.stringify(record)},
    });
    return textOf(made[output]);
  }, []);
  const repairs = repairsOf(puzzle);

  return (
    <Dialog title={isFaulty ? `What is wrong with puzzle ${puzzle.place}` : `Puzzle ${puzzle.place}, step by step`} onClose={onClose}
      footer={<p role="status" class={fault ? "fault" : ""}>{fault?.message ?? (progress && "Working it out…")}</p>}>
      {isFaulty
        ? <div class="findings">
          {result && <img src={addressOfSvg(result)} alt="The puzzle, with the cells at fault shaded" />}
          <div>
            {findingsOn(puzzle).map(finding => <p>{finding}</p>)}
            {repairs.length > 0 && <>
              <h3>{repairs.length > 1 ? "Any one of these mends it, the likeliest first" : "This mends it"}</h3>
              <ul>{repairs.map(repair => <li>{repair}</li>)}</ul>
            </>}
          </div>
        </div>
        : <WebPage title="The steps" html={result ?? ""} />}
    </Dialog>
  );
}
