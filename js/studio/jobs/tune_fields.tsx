import {useState} from "preact/hooks";
import exampleTimes from "../../../samples/synthetic-times.csv";
import {textOf} from "../../print/commands";
import {type Config, inWords, kindInWords, TECHNIQUES} from "../choices";
import {Fault} from "../form/faults";
import {FaultOf, Field, Folded, Group, Row, Slider, Text} from "../form/fields";
import {bytesIn, FileButton, FileField, JSON_FILE} from "../form/file_field";
import {planText} from "../form/plan_files";
import {Icon} from "../views/icons";
import type {JobProps} from "../views/job";
import {bytesOf} from "../work/task";

export interface Order {
  config: Config;
  /** A file, and the options of `tune`. */
  fit: {data?: string; target?: string; order?: string};
}

const DATA = {mostMegabytes: 25};

/** The weights that an editor can judge by eye. The others only shape the scale. */
const WEIGHTS = {
  base: ["Any puzzle", "The time that even the plainest takes."],
  scan: ["Scanning", "Looking for the next digit when few are on offer."],
  stall: ["Getting stuck", "When the simple steps run out early."],
  marks: ["Many candidates", "How crowded the pencil marks are at that point."],
  pencil_stall: ["Needing pencil marks", undefined],
  pattern_stall: ["Needing a pattern", undefined],
  guess: ["Each guess", undefined],
};

/** Where a slider ends. */
const reachFor = (value: unknown, least: number): number => Math.max(least, Math.ceil(2 * Number(value ?? 0)));

function Limits({config}: {config: Config}) {
  const [chosen, choose] = useState("");
  const layout = config.layouts?.[chosen] ? chosen : "";
  const path = layout ? `config.layouts.${layout}.levels` : "config.levels";
  const levels = layout ? config.layouts![layout].levels : config.levels;
  return <>
    <Field path="limits" label="For">{props =>
      <select {...props} value={layout} onChange={({currentTarget}) => choose(currentTarget.value)}>
        {["", ...Object.keys(config.layouts ?? {})].map(name => <option value={name}>{kindInWords(name || "9x9")}</option>)}
      </select>}
    </Field>
    {levels.map(({name, max_score}, place) => <div key={`${path}.${place}`}>
      {max_score !== undefined &&
        <Slider path={`${path}.${place}.max_score`} label={`${inWords(name)} ends at a score of`} most={reachFor(Math.max(...levels.map(level => level.max_score ?? 0)) * 0.75, 1)} />}
      <FaultOf path={`${path}.${place}`} />
    </div>)}
    <FaultOf path={path} />
    <p class="hint">A puzzle that needs a technique beyond its level goes up a level, whatever its score.</p>
  </>;
}

const Techniques = ({config, isShown}: {config: Config; isShown: (name: string) => boolean}) => <>
  {TECHNIQUES.filter(({name}) => name in config.weights.techniques && isShown(name)).map(({name, title, about}) =>
    <div class="card" role="group" aria-label={title} key={name}>
      <header><h3 title={about}>{title}</h3></header>
      <Slider path={`config.weights.techniques.${name}.each`} label="Each time it is needed" most={reachFor(config.weights.techniques[name].each, 4)} />
      <Slider path={`config.weights.techniques.${name}.hardest`} label="If it is the hardest step" most={reachFor(config.weights.techniques[name].hardest, 10)} />
    </div>)}
</>;

/** `used` are the techniques that the puzzles need. */
export function TuneFields({form, action, used, onReport}: JobProps<Order> & {used: Set<string>; onReport: (html: string) => void}) {
  const {config, fit: {data, target, order}} = form.settings;
  // A configuration that is opened or fitted may be in other units, and so need new sliders.
  const [edition, setEdition] = useState(0);
  const take = (file: Uint8Array) => (form.set("config", JSON.parse(textOf(file))), setEdition(edition + 1));

  const open = ([file]: File[]) => action.start(async bench => {
    const name = `./${file.name}`;
    const files = {[name]: await bytesIn(file, JSON_FILE, "open")};
    take((await bench.run({doing: "Opening", words: ["config", name], options: {output: ".made.json"}, files, from: "open"}))[".made.json"]);
  });

  const fit = () => action.start(async bench => {
    if (!data) throw new Fault("Choose a file of puzzles with their times or labels.", "fit.data");
    const files = await bench.run({
      doing: "Fitting", words: ["tune", data], options: {target, order, config: ".config.json", output: ".made.json", report: ".report.html"},
      files: {...form.files, ".config.json": planText(config)}, from: "fit", shortfall: "notice",
    });
    take(files[".made.json"]);
    onReport(textOf(files[".report.html"]));
  });
  const takeExample = () => form.set("fit", {data: "made-up-times.csv", target: "time"}, {"made-up-times.csv": bytesOf(exampleTimes)});

  return <>
    <div class="field">
      <div class="buttons"><FileButton accept={JSON_FILE.accept} onFiles={open}><Icon name="open" />Open a configuration</FileButton></div>
      <FaultOf path="open" />
    </div>
    <Group title="Level limits"><Limits key={edition} config={config} /></Group>
    <Group title="Fit to your readers">
      <FileField path="fit.data" label="Times or labels" kind={DATA} hint="A table with a puzzle in each row.">
        <button onClick={takeExample}>Try made-up data</button>
      </FileField>
      <Row>
        <Text path="fit.target" label="Column" placeholder="seconds" hint="The one with the times or labels." />
        <Text path="fit.order" label="Labels" placeholder="mild, tricky, fiendish" hint="Easiest first. None for times." />
      </Row>
      <FaultOf path="fit" />
      <div class="buttons"><button onClick={fit}><Icon name="tune" />Fit the weights</button></div>
    </Group>
    <Folded title="What adds to the score" key={edition}>
      {Object.entries(WEIGHTS).map(([name, [label, hint]]) =>
        <Slider path={`config.weights.${name}`} label={label!} hint={hint} most={reachFor(config.weights[name], 8)} />)}
    </Folded>
    <Folded title="Techniques that these puzzles need"><Techniques key={edition} config={config} isShown={name => used.has(name)} /></Folded>
    <Folded title="Other techniques"><Techniques key={edition} config={config} isShown={name => !used.has(name)} /></Folded>
  </>;
}
