import {textOf} from "../../print/commands";
import type {Files} from "../../print/program";
import {choices, counted, freshSeed} from "../choices";
import {Fault, wholeNumber} from "../form/faults";
import type {Form} from "../form/form";
import {filesUnder, planText} from "../form/plan_files";
import type {OwnFiles} from "../form/storage";
import {download, fileNameOf} from "../views/download";
import {type Job, type JobProps, Workbench} from "../views/job";
import {Pages} from "../views/pages";
import {type Bench, pagesIn} from "../work/task";
import {useLive} from "../work/use_work";
import {DailiesFields} from "./dailies_fields";
import {dayAfter, editionIn, inFull, type Issue, issuesIn, type Order, WEEKLY_PLAN} from "./edition";

const FOLDER = "edition/";
const MOST_DAYS = 732;

/** The edition's folder, and the dates that it had already. */
async function make(bench: Bench, {settings, files: own}: Form<Order>, isPreview: boolean): Promise<[OwnFiles, Set<string>]> {
  const {plan, from, seed, earlier, lacksPlan, replacements = []} = settings;
  if (!from) throw new Fault("Choose a day.", "from");
  const days = wholeNumber(settings.days, "days", earlier ? 0 : 1);
  if (days > MOST_DAYS) throw new Fault(`The studio makes up to ${MOST_DAYS} days at a time.`, "days");
  const {[String(earlier)]: zip, ...beside} = own;
  const before = Object.entries(earlier ? await editionIn(bench, zip) : {}).filter(([name]) => !isPreview || !/^[^.].*\.(pdf|svg|eps|png)$/.test(name));
  let files: Files = {...beside, ".plan.json": planText(plan), ...Object.fromEntries(before.map(([name, bytes]) => [FOLDER + name, bytes]))};
  const issues = () => issuesIn(files[`${FOLDER}manifest.json`]);
  const issued = issues();

  const common = {plan: ".plan.json", out: FOLDER, seed: wholeNumber(seed, "seed")};
  // A preview leaves out the earlier artwork. A run on an issued day draws it again, by the zip's own plan, as the download keeps it.
  if (isPreview && issued.length > 0) {
    const draw = (by?: string) => bench.run({
      doing: "Drawing the earlier days", words: ["edition"], options: {...common, plan: by, from: issued[0].date, days: 1}, files, isPreview,
    });
    // That plan may name a font that only the program had.
    files = await (lacksPlan ? draw(common.plan) : draw().catch(() => draw(common.plan)));
  }
  if (days > 0) files = await bench.run({doing: "Making the puzzles", words: ["edition"], options: {...common, from, days}, files, isPreview});
  for (const [place, {issue, puzzle}] of replacements.entries()) {
    if (!issues().some(({date, slot}) => `${date}/${slot}` === issue)) {
      throw new Fault("There is no longer such a puzzle to replace. Remove this, or change the dates back.", `replacements.${place}`);
    }
    files = await bench.run({
      doing: "Replacing a puzzle", words: ["edition"], options: {...common, replace: issue, with: puzzle && ".own.txt"},
      files: {...files, ".own.txt": puzzle ?? ""}, isPreview, from: `replacements.${place}${puzzle ? ".puzzle" : ""}`,
    });
  }
  return [filesUnder(files as OwnFiles, FOLDER), new Set(issued.map(({date}) => date))];
}

/** Each day's page, if the plan has one, and each puzzle. */
function artworkIn(folder: OwnFiles): {issue: Issue; isPage: boolean; page: ReturnType<typeof pagesIn>[0]}[] {
  const issues = issuesIn(folder["manifest.json"]);
  return issues.flatMap((issue, at) => {
    const {date, slot} = issue;
    const dayPage = issues[at - 1]?.date !== date && folder[`${date}-page.pdf`];
    const file = folder[`${date}-${slot}.pdf`] ?? folder[`${date}.pdf`];
    return [dayPage, file].flatMap(one => one && textOf(one.subarray(0, 1)) === "[" ? [{issue, isPage: one === dayPage, page: pagesIn(one)[0]}] : []);
  });
}

function View({form, action}: JobProps<Order>) {
  const live = useLive(async bench => {
    const [folder, earlierDates] = await make(bench, form, true);
    return artworkIn(folder).map(one => ({...one, isEarlier: earlierDates.has(one.issue.date)}));
  }, [form.settings]);
  const artwork = live.result ?? [];
  const [first, last] = [artwork[0], artwork.at(-1)].map(one => one?.issue.date);

  const replace = ({date, slot}: Issue) => form.set("replacements", [...form.settings.replacements ?? [], {issue: `${date}/${slot}`}]);
  const shown = (isEarlier: boolean) => artwork.filter(one => one.isEarlier === isEarlier).map(({issue, isPage, page}) => ({
    page, caption: inFull(issue.date),
    beside: !isPage && <button class="link" aria-label={`Replace number ${issue.number}, of ${inFull(issue.date)}`} onClick={() => replace(issue)}>Replace</button>,
  }));

  async function save(bench: Bench) {
    const [folder] = await make(bench, form, false);
    const stem = [fileNameOf(form.settings.plan.title), issuesIn(folder["manifest.json"]).at(-1)?.date].filter(Boolean).join("-to-");
    download(`${stem}.zip`, await bench.zip(folder));
  }

  const puzzles = counted(artwork.filter(({isPage}) => !isPage).length, "puzzle");
  return (
    <Workbench {...{form, action, live}} configPath="plan.config" fields={<DailiesFields {...{form, action}} />} downloads={{"Download zip": save}}
      summary={first && last ? `${puzzles}, ${inFull(first)} to ${inFull(last)}` : "There is no puzzle on these days."}>
      <Pages isArtwork shown={shown(false)} />
      {artwork.some(({isEarlier}) => isEarlier) && <>
        <h2>Earlier days</h2>
        <p>The new zip keeps their files as they are, unless you replace a puzzle or your dates include them.</p>
        <Pages isArtwork shown={shown(true)} />
      </>}
    </Workbench>
  );
}

function nextMonday(): string {
  const now = new Date();
  const today = new Date(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
  return dayAfter(today.toISOString().slice(0, 10), (7 - now.getDay()) % 7 + 1);
}

export const dailies: Job<Order> = {
  name: "dailies",
  title: "Dailies",
  summary: "A weekly pattern over any dates, numbered and ready for the page, with no repeat.",
  defaults: () => ({plan: WEEKLY_PLAN.tidy(choices.dailyPlan), from: nextMonday(), days: 28, seed: freshSeed()}),
  View,
};
