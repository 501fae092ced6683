import {inWords} from "../choices";
import {Cards} from "../form/cards";
import {Choice, Count, FaultOf, Field, Folded, Group, type Option, Picker, Row, Switch, Text} from "../form/fields";
import {bytesIn, FileButton, ZIP} from "../form/file_field";
import {useForm} from "../form/form";
import {KindField} from "../form/kind_field";
import {filesUnder, PlanAsText, PlanFiles, planIn} from "../form/plan_files";
import {ConfigField, LanguageField, LevelField, LookFields, SeedField} from "../form/shared_fields";
import {Icon, IconButton} from "../views/icons";
import type {JobProps} from "../views/job";
import {dayAfter, editionIn, inFull, issuesIn, type Order, WEEKDAYS, WEEKLY_PLAN} from "./edition";

const PARTS: Option[] = [[undefined, "Any"], ["lower", "Easier"], ["middle", "Middle"], ["upper", "Harder"]];
const PREVIOUS: Option[] = [[false, "Not shown"], ["beside", "Beside the puzzle"], ["below", "Below the puzzle"]];
const FORMATS = {svg: "SVG", eps: "EPS", png: "PNG", html: "A page to play on", json: "JSON"};

function Earlier({form, action}: JobProps<Order>) {
  const {earlier, lacksPlan} = form.settings;
  const open = ([file]: File[]) => action.start(async bench => {
    const zip = await bytesIn(file, ZIP, "earlier");
    const folder = await editionIn(bench, zip);
    const remembered = filesUnder(folder, ".plan/");
    const last = issuesIn(folder["manifest.json"]).at(-1);
    const {plan, from, days, seed} = form.settings;
    const own = remembered["plan.json"] ? planIn(remembered["plan.json"], "Its plan", WEEKLY_PLAN, "earlier") : plan;
    form.set("", {
      // A plan that names no publication goes by its title, which could then never change.
      plan: {...own, publication: last?.publication ?? own.publication},
      from: last ? dayAfter(last.date) : from, days, seed, earlier: file.name, lacksPlan: !remembered["plan.json"] || undefined,
    }, {...remembered, [file.name]: zip});
  });
  const hint = earlier
    ? `Its puzzles stay as they are, and the new ones follow them. To add none, make it 0 days.${lacksPlan ? " It is from an older release and has no plan inside, so open yours." : ""}`
    : `Open your last zip to go on from it with no repeat, or to replace one of its puzzles. Up to ${ZIP.mostMegabytes} MB.`;
  return (
    <Field path="earlier" label="Carry on from" hint={hint}>{props =>
      <div class="file">
        <FileButton {...props} accept={ZIP.accept} onFiles={open}><Icon name="file" /><span>{earlier ?? "Choose an earlier zip…"}</span></FileButton>
        {earlier && <IconButton icon="close" label={`Remove ${earlier}`} onClick={() => form.set("", {...form.settings, earlier: undefined, lacksPlan: undefined, replacements: undefined})} />}
      </div>}
    </Field>
  );
}

function Weekday({day}: {day: string}) {
  const form = useForm();
  const path = `plan.weekdays.${day}`;
  const slots = form.listAt(path);
  const usual = (key: string) => form.at(`plan.every_slot.${key}`);
  return (
    <div class="card" role="group" aria-label={inWords(day)}>
      <header>
        <h3>{day}</h3>
        {slots.length === 0 && <small>No puzzle</small>}
        <IconButton icon="plus" label={`Add a puzzle to ${inWords(day)}`} onClick={() => form.set(path, [...slots, {}])} />
      </header>
      {slots.map((_, place) => <>
        <div class="slot">
          <KindField path={`${path}.${place}.layout`} fallback={usual("layout")} />
          <LevelField path={`${path}.${place}.level`} fallback={usual("level")} layout={form.at(`${path}.${place}.layout`)} />
          <Choice path={`${path}.${place}.part`} label="Within it" fallback={usual("part")} options={PARTS} />
          <IconButton icon="close" label={`Remove puzzle ${place + 1} of ${inWords(day)}`} onClick={() => form.set(path, slots.toSpliced(place, 1))} />
        </div>
        <FaultOf path={`${path}.${place}`} />
      </>)}
    </div>
  );
}

function Formats() {
  const form = useForm();
  const path = "plan.print.formats";
  const chosen = form.listAt(path);
  return (
    <fieldset class="switch"><legend>As well as PDF</legend>
      {Object.entries(FORMATS).map(([format, title]) =>
        <label>
          <input type="checkbox" checked={chosen.includes(format)}
            onChange={() => form.set(path, chosen.includes(format) ? chosen.filter(one => one !== format) : [...chosen, format])} />{title}
        </label>)}
    </fieldset>
  );
}

export function DailiesFields({form, action}: JobProps<Order>) {
  const {replacements, plan} = form.settings;
  return <>
    <PlanFiles kind={WEEKLY_PLAN} action={action} />
    <Group title="Dates">
      <Earlier {...{form, action}} />
      <Row><Picker type="date" path="from" label="First day" /><Count path="days" label="Days" /></Row>
    </Group>
    {replacements &&
      <Group title="Replaced puzzles">
        <Cards path="replacements" noun="replacement" titleOf={place => inFull(replacements[place].issue.slice(0, 10))}>{path =>
          <Text path={`${path}.puzzle`} label="Your own puzzle" rows={2} isCode hint="Leave this empty for a new one of the same kind and level." />}
        </Cards>
      </Group>}
    <Group title="The artwork">
      <Text path="plan.title" label="Title" />
      <Row><Text path="plan.print.width" label="Width" placeholder="80mm" /><LanguageField path="plan.print.language" /></Row>
      <Row>
        <Choice path="plan.print.previous_solution" label="The last solution" fallback={false}
          options={form.at("plan.print.previous_solution") === true ? PREVIOUS.with(1, [true, PREVIOUS[1][1]]) : PREVIOUS} />
        <Count path="plan.numbering.first" label="First number" placeholder="1" />
      </Row>
      <Formats />
    </Group>
    <Group title="The week">
      <div class="cards">{WEEKDAYS.map(day => <Weekday day={day} />)}</div>
      {plan.dates !== undefined && <p class="hint">Some dates have puzzles of their own. They are in the plan as text, under “More settings”.</p>}
    </Group>
    <Folded title="More settings">
      <Switch path="plan.print.stars" label="Stars in place of the level" />
      <Switch path="plan.print.bare" label="The grid alone" hint="For a page that has its own heading." />
      <LookFields under="plan.print" />
      <ConfigField path="plan.config" />
      <SeedField />
      <PlanAsText kind={WEEKLY_PLAN} />
    </Folded>
  </>;
}
