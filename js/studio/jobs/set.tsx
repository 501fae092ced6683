import {useEffect, useRef, useState} from "preact/hooks";
import {type Settings, textOf} from "../../print/commands";
import type {Generated} from "../../src/ninefold";
import {choices, freshSeed, localPaper, partsOf} from "../choices";
import {Fault} from "../form/faults";
import {FaultOf, Field, Group, Row, Switch, Text} from "../form/fields";
import {bytesIn, FileButton, PUZZLES} from "../form/file_field";
import {KindField} from "../form/kind_field";
import {LanguageField, PageSizeField} from "../form/shared_fields";
import {type Draft, type Sheet, type Survey, withLayout} from "../setting/draft";
import {Editor} from "../setting/editor";
import {useHistory} from "../setting/history";
import {type Changes, changesInWords, summaryOf, Verdict} from "../setting/verdict";
import {Dialog} from "../views/dialog";
import {download, fileNameOf} from "../views/download";
import {IconButton} from "../views/icons";
import {type Job, type JobProps, Workbench} from "../views/job";
import {WebPage} from "../views/pages";
import {type Bench, bytesOf, type Task} from "../work/task";
import {useLive, useWork} from "../work/use_work";

const SECONDS_TO_ADJUST = 20;

interface Order {
  draft: Draft;
  hidesCandidates?: boolean;
  /** The options of `print`. */
  look: Settings;
}

/** Runs a command on one file, and returns the one that it writes. */
async function made(bench: Bench, doing: string, command: string, input: object | Uint8Array, options: Settings = {}, from = "draft") {
  const output = String(options.output ?? ".made.json");
  const name = input instanceof Uint8Array ? ".opened.txt" : ".input.json";
  const words = command === "generate" ? [command] : [command, name];
  const files = {[name]: input instanceof Uint8Array ? input : JSON.stringify(input)};
  return (await bench.run({doing, words, options: {...options, ...command === "generate" && {from: name}, output}, files, from}))[output];
}

const parsed = async <Value,>(file: Promise<Uint8Array>): Promise<Value> => JSON.parse(textOf(await file));

function rulesOf(layout: string): string {
  const [grid, ...names] = partsOf(layout);
  if (names.length === 0) return "Choose another kind to draw cages, regions, lines or dots.";
  // The sentences are written for a 9x9, so their numbers may be wrong for another grid.
  return choices.rules.flatMap(({name, about = ""}) => names.includes(name) && (grid === "9x9" || !/\d/.test(about)) ? [about] : []).join(" ");
}

function OpenField({onOpen}: {onOpen: (contents: () => Promise<Uint8Array>) => void}) {
  const [typed, setTyped] = useState("");
  const open = () => typed.trim() && onOpen(async () => bytesOf(typed));
  return (
    <Field path="opened" label="Open a link or a puzzle's text" hint={<FileButton isLink onFiles={([file]) => onOpen(() => bytesIn(file, PUZZLES, "opened"))}>Or open a file</FileButton>}>{props =>
      <div class="file">
        <textarea {...props} rows={1} class="code" placeholder="A SudokuPad or f-puzzles link" value={typed} onInput={({currentTarget}) => setTyped(currentTarget.value)} />
        <button disabled={!typed.trim()} onClick={open}>Open</button>
      </div>}
    </Field>
  );
}

function View({form, action}: JobProps<Order>) {
  const {draft, look, hidesCandidates} = form.settings;
  const latest = useRef(draft);
  latest.current = draft;
  const edit = (edited: Draft) => form.set("draft", latest.current = edited);
  const {undo, redo} = useHistory(draft, edit);
  const [adjusted, setAdjusted] = useState<{draft: Draft; changes: Changes}>();
  const [page, setPage] = useState<{title: string; html: string}>();

  const drawing = useWork<Sheet & {grid: string}>();
  const grid = partsOf(draft.layout)[0];
  useEffect(() => drawing.start(async bench => ({...await parsed<Sheet>(made(bench, "", "draw-draft", draft)), grid})), [draft.layout, draft.constraints, draft.frames]);
  const live = useLive(async bench => ({...await parsed<Survey>(made(bench, "Checking", "survey-draft", draft, {title: look.title})), draft}), [draft, look.title]);
  const survey = live.result?.draft === draft ? live.result : undefined;
  const rating = survey?.checked.rating;
  const changes = adjusted?.draft === draft ? adjusted.changes : undefined;

  const record = () => {
    if (!survey) throw new Fault("The puzzle has not been checked yet. Try again in a moment.", "draft");
    return {...survey.record, ...look.title && {metadata: {title: look.title}}};
  };
  const finished = () => {
    if (survey && !rating) throw new Fault(`The puzzle has ${survey.checked.solutions > 1 ? "more than one" : "no"} solution, so it is not ready for readers.`, "draft");
    return record();
  };
  const adjust = (level?: string) => action.start(async bench => {
    const options = {level, seed: freshSeed(), time_limit: SECONDS_TO_ADJUST, output: ".made.jsonl"};
    const {puzzle, clue_changes = []} = await parsed<Generated>(made(bench, "Trying clues", "generate", record(), options).catch(error => {
      if (!(error instanceof Fault && level)) throw error;
      throw new Fault(`No ${level} puzzle was found by changing only the clues.${draft.constraints.length > 0 ? " Try adding or removing a mark." : ""}`, "draft");
    }));
    if (latest.current !== draft) return;
    edit({...draft, puzzle});
    setAdjusted({draft: latest.current, changes: clue_changes});
  });
  const open = (contents: () => Promise<Uint8Array>) => action.start(async bench => {
    const opened = await parsed<{draft: Draft; title: string}>(made(bench, "Opening", "open-draft", await contents(), {}, "opened"));
    form.set("", {...form.settings, draft: opened.draft, look: {...look, title: opened.title || undefined}});
  });
  useEffect(() => {
    const onPaste = ({target, clipboardData}: ClipboardEvent) => {
      const text = clipboardData?.getData("text").trim();
      if (text && !(target as Element).matches("input, textarea")) open(async () => bytesOf(text));
    };
    document.addEventListener("paste", onPaste);
    return () => document.removeEventListener("paste", onPaste);
  });
  const show = (title: string, command: string, input: () => object, options: Settings) => action.start(async bench =>
    setPage({title, html: textOf(await made(bench, "Making the page", command, input(), {...options, title: look.title, language: look.language, output: ".made.html"}))}));
  const stem = fileNameOf(look.title);
  const downloads: Record<string, Task<void>> = {
    Save: async () => download(`${stem}.json`, bytesOf(`${JSON.stringify(record())}\n`)),
    Print: async bench => download(`${stem}.pdf`, await made(bench, "Setting the page", "print", finished(), {...look, per_page: 1, output: ".made.pdf"}, "look")),
  };
  const levelBy = (step: number) => rating && survey.levels[survey.levels.indexOf(rating.level) + step];

  const fields = <>
    <KindField path="draft.layout" onChoose={layout => edit(withLayout(draft, layout))} />
    <p class="hint rules">{rulesOf(draft.layout)}</p>
    <Group title="How it stands">
      {/* These come first, so that they stay under the hand while the verdict changes length. */}
      <div class="buttons even">
        <button disabled={survey?.checked.status !== "multiple"} onClick={() => adjust()}>Finish it</button>
        <button disabled={!levelBy(-1)} onClick={() => adjust(levelBy(-1))}>Make it easier</button>
        <button disabled={!levelBy(1)} onClick={() => adjust(levelBy(1))}>Make it harder</button>
      </div>
      <FaultOf path="draft" />
      {live.result && !live.fault && <div class={survey ? "" : "outdated"}><Verdict survey={live.result} /></div>}
      {changes && <p class="hint" role="status">{changesInWords(changes)}</p>}
      <Switch path="hidesCandidates" label="Hide the candidates and the solution" />
    </Group>
    <Group title="Share it">
      <Row><Text path="look.title" label="Title" /><LanguageField path="look.language" /></Row>
      <PageSizeField path="look.page" />
      <Switch path="look.solutions" label="Print the answer too" />
      <div class="buttons">
        <button disabled={!rating} onClick={() => show("Play your puzzle", "play", finished, {})}>Play it</button>
        <button disabled={!survey?.checked.solutions} onClick={() => show("The steps", "explain", record, {draft: !rating})}>See the steps</button>
        <button disabled={!survey?.link} onClick={() => window.open(survey!.link, "_blank", "noopener")}>Open in SudokuPad</button>
      </div>
    </Group>
    <Group title="Start from a puzzle"><OpenField onOpen={open} /></Group>
  </>;
  return (
    <Workbench {...{form, action, live, fields, downloads}} summary={live.result && summaryOf(live.result.checked)} isResultFirst>
      {drawing.result?.grid === grid &&
        <Editor key={grid} draft={() => latest.current} onEdit={edit} sheet={drawing.result} checked={survey?.checked} showsCandidates={!hidesCandidates} changed={changes?.map(({cell}) => cell) ?? []}>
          <IconButton icon="undo" label="Undo" disabled={!undo} onClick={() => undo?.()} />
          <IconButton icon="redo" label="Redo" disabled={!redo} onClick={() => redo?.()} />
        </Editor>}
      {page &&
        <Dialog title={page.title} onClose={() => setPage(undefined)} footer={<button onClick={() => download(`${stem}.html`, bytesOf(page.html))}>Download this page</button>}>
          <WebPage {...page} />
        </Dialog>}
    </Workbench>
  );
}

export const set: Job<Order> = {
  name: "set",
  title: "Set a puzzle",
  summary: "Draw your own, and see at once if it works.",
  defaults: () => ({draft: {layout: "9x9", puzzle: "", constraints: []}, look: {page: localPaper(), solutions: true}}),
  View,
};
