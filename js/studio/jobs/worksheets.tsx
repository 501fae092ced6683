import {useRef} from "preact/hooks";
import type {Settings} from "../../print/commands";
import {counted, freshSeed, localPaper, TECHNIQUES} from "../choices";
import {Cards} from "../form/cards";
import {wholeNumber} from "../form/faults";
import {Choice, Count, Folded, Group, type Option, Row, Switch, Text} from "../form/fields";
import type {Form} from "../form/form";
import {KindField} from "../form/kind_field";
import {ConfigField, LanguageField, LevelField, LookFields, PageSizeField, SeedField} from "../form/shared_fields";
import {download, fileNameOf} from "../views/download";
import {type Job, type JobProps, Workbench} from "../views/job";
import {numbered, Pages} from "../views/pages";
import {type Bench, pagesIn} from "../work/task";
import {useLive} from "../work/use_work";

/** The options of `worksheet`. */
type Order = Settings & {layout: string[]};

const SYMBOLS: Option[] = [[undefined, "Digits"], ["letters", "Letters"], ["shapes", "Shapes"], ["pictures", "Pictures"]];
const LESSONS = TECHNIQUES.filter(({name}) => name !== "guess").map(({name, title}): Option => [name, title]);

// A lesson's technique sets the level.
const make = async (bench: Bench, {settings, files}: Form<Order>, isPreview: boolean) => (await bench.run({
  doing: "Making the sheets", words: ["worksheet"], files, isPreview,
  options: {...settings, level: settings.teach ? undefined : settings.level, seed: wholeNumber(settings.seed, "seed"), output: ".made.pdf"},
}))[".made.pdf"];

function Fields({form}: {form: Form<Order>}) {
  const {teach, layout, symbols} = form.settings;
  // A look at the other one loses nothing.
  const other = useRef<Settings>(teach ? {teach: undefined} : {teach: "naked_pair", layout: ["9x9"], symbols: undefined});
  function swap() {
    form.set("", {...form.settings, ...other.current});
    other.current = {teach, layout, symbols};
  }
  return <>
    <Group title="The class">
      <div class="zoom full" role="group" aria-label="What to make">
        <button aria-pressed={!teach} onClick={() => teach && swap()}>A class set</button>
        <button aria-pressed={Boolean(teach)} onClick={() => teach || swap()}>A lesson</button>
      </div>
      {teach && <Choice path="teach" label="Technique" options={LESSONS} hint={TECHNIQUES.find(({name}) => name === teach)?.about} />}
      <Row>
        <Count path="count" label="Pupils" placeholder="1" hint="Each gets different puzzles." />
        {!teach && <LevelField path="level" layout={layout[0]} none="The easiest" />}
      </Row>
    </Group>
    <Group title="On each sheet">
      <Cards path="layout" noun="puzzle" fewest={1} newItem={last => last}>{path => <KindField path={path} />}</Cards>
      <Choice path="symbols" label="Symbols" options={SYMBOLS} other="★ ● ▲ ■" />
      <Switch path="tiles" label="Tiles to cut out" hint="The missing symbols, for sticking in." />
    </Group>
    <Group title="The page">
      <Text path="title" label="Title" placeholder="Sudoku" />
      <Row><PageSizeField path="page" /><LanguageField path="language" /></Row>
      <Switch path="large_print" label="Large print" />
    </Group>
    <Folded title="More settings"><LookFields under="" /><ConfigField path="config" /><SeedField /></Folded>
  </>;
}

function View({form, action}: JobProps<Order>) {
  const live = useLive(async bench => pagesIn(await make(bench, form, true)), [form.settings]);
  const save = async (bench: Bench) => download(`${fileNameOf(form.settings.title)}-worksheets.pdf`, await make(bench, form, false));
  return (
    <Workbench {...{form, action, live}} configPath="config" fields={<Fields form={form} />} downloads={{Download: save}}
      summary={live.result && `${counted(Number(form.settings.count ?? 1), "sheet")} and the answers, on ${counted(live.result.length, "page")}`}>
      <Pages shown={numbered(live.result)} />
    </Workbench>
  );
}

export const worksheets: Job<Order> = {
  name: "worksheets",
  title: "Worksheets",
  summary: "A different sheet for each pupil with the answers, or a lesson on one technique.",
  defaults: () => ({count: 24, layout: ["4x4", "6x6"], level: "beginner", page: localPaper(), seed: freshSeed()}),
  View,
};
