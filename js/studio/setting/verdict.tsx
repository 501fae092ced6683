// What the latest survey says of a draft.
import type {Checked, Generated} from "../../src/ninefold";
import {counted, inWords, techniqueInWords} from "../choices";
import {findingsOn, inFull} from "../jobs/puzzle_dialog";
import {type Survey, toolsFor} from "./draft";

const MOST_LISTED = 6;

export const summaryOf = ({status, solutions, rating}: Checked): string =>
  rating ? `One solution · ${inWords(rating.level)}`
    : status === "unsolvable" ? "No solution" : `${solutions >= 1000 ? "At least " : ""}${counted(solutions, "solution")}`;

export type Changes = NonNullable<Generated["clue_changes"]>;

export function changesInWords(changes: Changes): string {
  const added = changes.filter(({action}) => action === "add").length;
  const parts = Object.entries({added, removed: changes.length - added}).filter(([, count]) => count > 0);
  return `${parts.map(([verb, count]) => `${counted(count, "clue")} ${verb}`).join(" and ")}, in the yellow ${changes.length > 1 ? "cells" : "cell"}.`;
}

function causesOf(checked: Checked): string[] {
  // The first finding is that there is no solution, which is sure even if the search for a cause was cut short.
  const causes = findingsOn({...checked, status: "unsolvable", incomplete: false}).slice(1, MOST_LISTED);
  return causes.length > 0 ? causes : ["No single cause was found. Undo goes back through your changes."];
}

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
      {status === "unsolvable" && causesOf(checked).map(cause => <p>{cause}</p>)}
      {sparesOf(checked).map(words => <p>{words}</p>)}
    </div>
  );
}
