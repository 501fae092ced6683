import {type Settings, textOf} from "../../print/commands";
import type {Files} from "../../print/program";
import {counted, freshSeed, localPaper} from "../choices";
import {Cards} from "../form/cards";
import {Fault, wholeNumber} from "../form/faults";
import {Choice, Count, Folded, Group, type Option, Row, Switch, Text} from "../form/fields";
import type {Form} from "../form/form";
import {KindField} from "../form/kind_field";
import {ConfigField, LanguageField, LevelField, LookFields, PageSizeField, SeedField} from "../form/shared_fields";
import {download, fileNameOf} from "../views/download";
import {type Job, type JobProps, Workbench} from "../views/job";
import {numbered, Pages, WebPage} from "../views/pages";
import {type Bench, pagesIn} from "../work/task";
import {useLive} from "../work/use_work";

const MOST_PUZZLES = 1000;

interface Order {
  /** Each has the options of `generate`. */
  sets: Settings[];
  format: string;
  /** The options of `print`. */
  look: Settings;
  config?: string;
  seed: number;
}

const FORMATS: Option[] = [
  ["pdf", "PDF, to print"], ["svg", "SVG images"], ["png", "PNG images"], ["eps", "EPS images"], ["html", "A web page to play on"],
  ["csv", "Data for a spreadsheet (CSV)"], ["json", "Data for a program (JSON)"],
];

const isData = (format: string) => ["csv", "json"].includes(format);

/** A new title must not mean a wait for the same puzzles. */
let lastMade = {order: "", files: {} as Files, puzzles: "", notices: [] as string[]};

async function puzzlesFor(bench: Bench, {settings: {sets, seed, config}, files}: Form<Order>): Promise<string> {
  const order = JSON.stringify([sets, seed, config]);
  if (order !== lastMade.order || files !== lastMade.files) {
    let [puzzles, total] = ["", 0];
    for (const [place, set] of sets.entries()) {
      const from = `sets.${place}`;
      const count = wholeNumber(set.count, `${from}.count`, 1);
      if ((total += count) > MOST_PUZZLES) throw new Fault(`The studio prints up to ${counted(MOST_PUZZLES, "puzzle")} at a time.`, `${from}.count`);
      // Two sets that are alike would otherwise have the same puzzles.
      const options = {...set, count, seed: wholeNumber(seed, "seed") + place, config, output: ".made.jsonl"};
      puzzles += textOf((await bench.run({doing: "Making puzzles", words: ["generate"], options, files, from}))[".made.jsonl"]);
    }
    lastMade = {order, files, puzzles, notices: [...bench.notices]};
  }
  lastMade.notices.forEach(notice => bench.notices.add(notice));
  return lastMade.puzzles;
}

/** The files, in order. */
async function make(bench: Bench, form: Form<Order>, isPreview: boolean): Promise<Uint8Array<ArrayBuffer>[]> {
  const {format, config, look: {page, per_page, width, ...look}} = form.settings;
  const [command, options] = isData(format) ? ["grade", {}]
    : format === "html" ? ["play", {title: look.title, language: look.language}]
      : ["print", {...look, ...format === "pdf" ? {page, per_page} : {width}}];
  const files = await bench.run({
    doing: "Setting the pages", words: [command, ".puzzles.jsonl"], options: {...options, config, output: `.made.${format}`},
    files: {...form.files, ".puzzles.jsonl": await puzzlesFor(bench, form)}, isPreview, from: "look",
  });
  return Object.keys(files).filter(name => name.startsWith(".made")).sort().map(name => files[name]);
}

/** The answers' images follow the puzzles', and take their numbers. */
function imageName(at: number, images: number, {solutions}: Settings): string {
  const puzzles = solutions ? images / 2 : images;
  return `${String(at % puzzles + 1).padStart(String(puzzles).length, "0")}${at < puzzles ? "" : "-answer"}`;
}

function Fields({form}: {form: Form<Order>}) {
  const {format} = form.settings;
  const isDrawn = !isData(format) && format !== "html";
  return <>
    <Group title="Puzzles">
      <Cards path="sets" noun="set" fewest={1} newItem={last => last}>{path => <>
        <KindField path={`${path}.layout`} />
        <Row><LevelField path={`${path}.level`} layout={form.at(`${path}.layout`)} /><Count path={`${path}.count`} label="How many" /></Row>
      </>}
      </Cards>
    </Group>
    <Group title="What you get">
      <Choice path="format" label="Format" options={FORMATS} />
      {!isData(format) && <Row><Text path="look.title" label="Title" /><LanguageField path="look.language" /></Row>}
      {format === "pdf" && <Row><PageSizeField path="look.page" /><Count path="look.per_page" label="Puzzles on a page" /></Row>}
      {isDrawn && format !== "pdf" && <Text path="look.width" label="Width of a puzzle" placeholder="To suit the grid" hint="Such as 80mm or 3.25in." />}
      {isDrawn && <>
        <Switch path="look.solutions" label={format === "pdf" ? "Answers at the end" : "An image of each answer"} />
        <Switch path="look.large_print" label="Large print" />
        <Switch path="look.stars" label="Stars in place of the level" />
      </>}
    </Group>
    <Folded title="More settings">
      {isDrawn && <LookFields under="look" />}
      <ConfigField path="config" />
      <SeedField />
    </Folded>
  </>;
}

function View({form, action}: JobProps<Order>) {
  const {format, sets, look} = form.settings;
  const live = useLive(async bench => {
    const files = await make(bench, form, true);
    const puzzles = counted(sets.reduce((sum, {count}) => sum + Number(count), 0), "puzzle");
    if (format === "html") return {summary: puzzles, view: <WebPage title="The page to play on" html={textOf(files[0])} />};
    if (isData(format)) return {summary: puzzles, view: <pre class="panel" tabIndex={0}>{textOf(files[0]).split("\n", 101).join("\n")}</pre>};
    const pages = files.flatMap(pagesIn);
    const captioned = pages.map((page, at) => ({page, caption: `No. ${imageName(at, pages.length, look).replace("-", ", ")}`}));
    return format === "pdf"
      ? {summary: `${puzzles} on ${counted(pages.length, "page")}`, view: <Pages shown={numbered(pages)} />}
      : {summary: `${puzzles} in ${counted(pages.length, "image")}`, view: <Pages key="art" isArtwork shown={captioned} />};
  }, [form.settings]);

  async function save(bench: Bench) {
    const files = await make(bench, form, false);
    const stem = fileNameOf(look.title);
    if (files.length === 1) return download(`${stem}.${format}`, files[0]);
    const nameOf = (at: number) => `${stem}-${imageName(at, files.length, look)}.${format}`;
    download(`${stem}.zip`, await bench.zip(Object.fromEntries(files.map((file, at) => [nameOf(at), file]))));
  }

  return (
    <Workbench {...{form, action, live}} configPath="config" fields={<Fields form={form} />} summary={live.result?.summary} downloads={{Download: save}}>
      {live.result?.view}
    </Workbench>
  );
}

export const print: Job<Order> = {
  name: "print",
  title: "Print puzzles",
  summary: "Any kind and level, as pages with answers, as images, or to play online.",
  defaults: () => ({
    sets: [{layout: "9x9", level: "easy", count: 4}], format: "pdf", seed: freshSeed(),
    look: {title: "Sudoku", page: localPaper(), per_page: 2, solutions: true},
  }),
  View,
};
