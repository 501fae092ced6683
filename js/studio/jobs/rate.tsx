import {useState} from "preact/hooks";
import {counted, inWords, kindInWords, techniqueInWords} from "../choices";
import {Choice, Folded, Group, type Option, Text} from "../form/fields";
import {FileField, PUZZLES, useAttacher} from "../form/file_field";
import {KindField} from "../form/kind_field";
import {ConfigField, LanguageField, useConfig} from "../form/shared_fields";
import {download} from "../views/download";
import {type Job, type JobProps, Workbench} from "../views/job";
import {LevelChart} from "../views/level_chart";
import {type Column, Table} from "../views/table";
import type {Bench} from "../work/task";
import {useLive} from "../work/use_work";
import {faultIn, PuzzleDialog} from "./puzzle_dialog";
import {EXAMPLES, outputFor, type Rated, recordsFor, type Source} from "./puzzles";

type Order = Source & {language?: string};

const LAYOUTS: Option[] = [[undefined, "As each puzzle says or looks"], ["9x9", "All of one kind"]];

function Fields({form}: Pick<JobProps<Order>, "form">) {
  const {file, layout} = form.settings;
  const [attach, problem] = useAttacher("file", PUZZLES);
  return <>
    <Group title="Your puzzles">
      <div onDrop={({dataTransfer}) => dataTransfer?.files[0] && attach(dataTransfer.files[0])}>
        {!file && <Text path="typed" label="Type, paste or drop them here" rows={12} isCode
          hint="One on each line, or as rows, with a dot or a 0 for an empty cell. Links and other programs' formats work too." />}
        {problem && <p class="fault">{problem}</p>}
      </div>
      {!file && <div class="buttons">
        <button onClick={() => form.set("typed", undefined)}>Clear</button>
        {!form.settings.typed && <button onClick={() => form.set("typed", EXAMPLES)}>Try the examples</button>}
      </div>}
      <FileField path="file" label={file ? "File" : "Or a file"} kind={PUZZLES} hint="Text, CSV, JSON or another program's." />
    </Group>
    <Folded title="More settings">
      <Choice path="layout" label="Rules" options={layout ? LAYOUTS.with(1, [layout, LAYOUTS[1][1]]) : LAYOUTS}
        hint="Digits alone cannot say that a puzzle is, for example, a diagonal one." />
      {layout && <KindField path="layout" />}
      <LanguageField path="language" />
      <ConfigField path="config" />
    </Folded>
  </>;
}

function View({form, action}: JobProps<Order>) {
  const {config, language} = form.settings;
  const [opened, setOpened] = useState<Rated>();
  const {levels, ladder} = useConfig(form, "config");
  const live = useLive(async bench => {
    const graded = await recordsFor(bench, "grade", form, {config});
    return (await recordsFor(bench, "check", form, {})).map((checked, at) => ({...checked, rating: graded[at].rating}));
  }, [form.settings]);
  const rows = live.result ?? [];
  const faulty = rows.filter(faultIn).length;

  const columns: Column<Rated>[] = [
    {title: "No.", value: row => row.place},
    {
      title: "Level", value: ({rating}) => rating && levels.findIndex(({name}) => name === rating.level) + rating.score / 1e4,
      cell: row => <>{row.rating && inWords(row.rating.level)} {faultIn(row) && <span class="badge">{faultIn(row)}</span>}</>,
    },
    {title: "Score", value: row => row.rating?.score, cell: row => row.rating?.score.toFixed(1)},
    {
      title: "Details", value: row => faultIn(row) ? 0 : 1,
      cell: row => <button class="link" aria-label={`${faultIn(row) ? "What is wrong with" : "Steps of"} puzzle ${row.place}`} onClick={() => setOpened(row)}>
        {faultIn(row) ? "What is wrong" : "Steps"}
      </button>,
    },
    {
      title: "Hardest step", value: ({rating}) => rating && (ladder.indexOf(rating.hardest ?? "") + 1 || ladder.length),
      cell: ({rating}) => rating?.hardest && techniqueInWords(rating.hardest),
    },
    {title: "Kind", value: row => row.layout && kindInWords(row.layout)},
    {title: "Clues", value: row => row.clues},
    {title: "Line", value: row => row.source?.line},
  ];

  const save = async (bench: Bench) => download("ratings.csv", await outputFor(bench, "grade", form, {config, output: ".ratings.csv"}));
  return (
    <Workbench {...{form, action, live}} fields={<Fields form={form} />} downloads={{"Download ratings": save}}
      summary={`${counted(rows.length, "puzzle")}, ${faulty || "none"} faulty`}>
      {live.result && <>
        <LevelChart names={levels.map(({name}) => name)} levels={rows.flatMap(({rating}) => rating?.level ?? [])} />
        <Table title="Each puzzle" columns={columns} rows={rows} />
        <p class="hint">For a classic 9×9, the standard score is about the minutes that it takes.</p>
      </>}
      {opened && <PuzzleDialog puzzle={opened} options={{config, language}} files={form.files} onClose={() => setOpened(undefined)} />}
    </Workbench>
  );
}

export const rate: Job<Order> = {
  name: "rate",
  title: "Rate and check",
  summary: "How hard any puzzle is, how to solve it step by step, and what is wrong with a faulty one.",
  defaults: () => ({typed: EXAMPLES}),
  View,
};
