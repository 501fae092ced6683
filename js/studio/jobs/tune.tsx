import {useState} from "preact/hooks";
import {textOf} from "../../print/commands";
import {choices, type Config, counted, inWords, kindInWords} from "../choices";
import {recall} from "../form/storage";
import {planText} from "../form/plan_files";
import {Dialog} from "../views/dialog";
import {download} from "../views/download";
import {type Job, type JobProps, Workbench} from "../views/job";
import {LevelChart} from "../views/level_chart";
import {WebPage} from "../views/pages";
import {type Column, Table} from "../views/table";
import {type Bench, bytesOf} from "../work/task";
import {useLive} from "../work/use_work";
import {EXAMPLES, type Rated, recordsFor, type Source} from "./puzzles";
import {type Order, TuneFields} from "./tune_fields";

const COLUMNS: Column<Rated>[] = [
  {title: "No.", value: row => row.place},
  {
    title: "Level", value: row => row.rating!.level,
    cell: ({rating, compared}) => rating!.level === compared!.level ? inWords(rating!.level) : <mark>{inWords(rating!.level)}</mark>,
  },
  {title: "Score", value: row => row.rating!.score, cell: row => row.rating!.score.toFixed(1)},
  {title: "Standard level", value: row => inWords(row.compared!.level)},
  {title: "Standard score", value: row => row.compared!.score, cell: row => row.compared!.score.toFixed(1)},
  {title: "Kind", value: row => kindInWords(row.layout!)},
];

/** Those of "Rate and check", or its examples if it has none. */
async function rated(bench: Bench, config: Config): Promise<Rated[]> {
  const kept = await recall("rate");
  const own = kept?.settings as Source | undefined;
  const settings = own?.file ?? own?.typed?.trim() ? own! : {typed: EXAMPLES};
  const source = {settings, files: {...kept?.files, ".config.json": bytesOf(planText(config))}};
  return (await recordsFor(bench, "grade", source, {config: "./.config.json", compare: "default"})).filter(({rating}) => rating);
}

function View({form, action}: JobProps<Order>) {
  const {config} = form.settings;
  const [report, setReport] = useState<string>();
  const live = useLive(bench => rated(bench, config), [config]);
  const rows = live.result ?? [];
  const changed = rows.filter(({rating, compared}) => rating!.level !== compared!.level).length;

  async function save(bench: Bench) {
    const files = await bench.run({doing: "Saving", words: ["config", ".config.json"], options: {output: ".made.json"}, files: {".config.json": planText(config)}});
    download("tuned.json", bytesOf(textOf(files[".made.json"])));
  }

  const used = new Set(rows.flatMap(({rating}) => Object.keys(rating!.techniques)));
  return (
    <Workbench {...{form, action, live}} fields={<TuneFields {...{form, action, used}} onReport={setReport} />} downloads={{"Save the configuration": save}}
      summary={`${counted(rows.length, "puzzle")}; ${changed || "none"} changed level`}>
      {live.result && <>
        <LevelChart names={config.levels.map(({name}) => name)} levels={rows.map(row => row.rating!.level)} before={rows.map(row => row.compared!.level)} />
        <Table title="Each puzzle" columns={COLUMNS} rows={rows} />
        <p class="hint">These are the sound puzzles of <a href="#rate">Rate and check</a>. Put your own there, and they are rated here too.</p>
      </>}
      {report &&
        <Dialog title="How well it fits" onClose={() => setReport(undefined)} footer={<p>The weights and levels are now the fitted ones.</p>}>
          <div class="report"><WebPage title="The report" html={report} /></div>
        </Dialog>}
    </Workbench>
  );
}

export const tune: Job<Order> = {
  name: "tune",
  title: "Tune",
  summary: "Make the levels suit your readers: by hand, or from their times or your own labels.",
  defaults: () => ({config: choices.config, fit: {}}),
  View,
};
