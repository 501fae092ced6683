// What the latest survey says of a draft.
import type {Checked} from "../../src/ninefold";
import {counted, inWords, techniqueInWords} from "../choices";
import {findingsOn, inFull} from "../jobs/puzzle_dialog";
import {type Survey, toolsFor} from "./draft";

const MOST_LISTED = 6;

export const summaryOf = ({status, solutions, rating}: Checked): string =>
  rating ? `One solution · ${inWords(rating.level)}`
    : status === "unsolvable" ? "No solution" : `${solutions >= 1000 ? "At least " : ""}${counted(solutions, "solution")}`;

function sparesOf({layout, spare_clues: clues = [], spare_constraints: marks = []}: Checked): string[] {
  const nounOf = (kind: string) => toolsFor(layout).find(tool => tool.kind === kind)!.noun;
  const names = marks.slice(0, MOST_LISTED).map(({kind, cells}) => `the ${nounOf(kind)}${cells.length > 0 ? ` at ${cells[0]}` : ""}`);
  if (marks.length > MOST_LISTED) names.push(`${marks.length - MOST_LISTED} more`);
  return [
    ...clues.length > 0 ? [`${counted(clues.length, "clue")} in grey ${clues.length > 1 ? "are spare: any one" : "is spare, and"} can go.`] : [],
    ...names.length > 0 ? [inFull(`Any one of these is spare: ${names.join("; ")}.`)] : [],
  ];
}

export function Verdict({survey: {checked, hardestStep}}: {survey: Survey}) {
  const {rating, status, ambiguous_cells: open = [], unsure_cells: unsure = []} = checked;
  return (
    <div class={`verdict ${status}`}>
      <h3>{summaryOf(checked)}{rating && <small> score {rating.score}</small>}</h3>
      {rating?.hardest && <p><b>Hardest step.</b> {hardestStep || techniqueInWords(rating.hardest)}</p>}
      {status === "multiple" && <p>They differ in {counted(open.length, "cell")}. The small digits are those that some solution puts there.</p>}
      {unsure.length > 0 && <p>In a cell with a question mark the search was cut short, so more digits may fit.</p>}
      {status === "unsolvable" && findingsOn({...checked, status}).slice(1, MOST_LISTED).map(finding => <p>{finding}</p>)}
      {sparesOf(checked).map(words => <p>{words}</p>)}
    </div>
  );
}
