// What all jobs share: settings on one side, and on the other their result, its state and what can be done with it.
import type {ComponentChildren, FunctionComponent} from "preact";
import {useEffect, useRef, useState} from "preact/hooks";
import {counted, freshSeed} from "../choices";
import {located} from "../form/faults";
import {type Form, FormContext, useNewForm} from "../form/form";
import {ConfigContext, useConfig} from "../form/shared_fields";
import {type Kept, recall} from "../form/storage";
import type {Task} from "../work/task";
import {useWork, type Work} from "../work/use_work";
import {Icon, type IconName} from "./icons";

export interface JobProps<Settings> {
  form: Form<Settings>;
  /** For what the user asks for, such as a download. */
  action: Work<void>;
}

export interface Job<Settings = unknown> {
  name: IconName;
  title: string;
  summary: string;
  defaults(): Settings;
  View: FunctionComponent<JobProps<Settings>>;
}

function OpenJob({job, first}: {job: Job; first: Kept}) {
  const form = useNewForm(job.name, first);
  const action = useWork<void>();
  useEffect(() => action.clear(), [form.settings]);
  const reset = () => confirm(`Clear the settings of “${job.title}”, and start again?`) && form.set("", job.defaults());
  return (
    <div class="job">
      <header>
        <h1>{job.title}</h1>
        <button class="link" onClick={reset}>Start again</button>
        <p>{job.summary}</p>
      </header>
      <job.View form={form} action={action} />
    </div>
  );
}

export function JobPage({job}: {job: Job}) {
  const [first, setFirst] = useState<Kept>();
  useEffect(() => void recall(job.name).then(kept => setFirst(kept ?? {settings: job.defaults(), files: {}})), []);
  return first ? <OpenJob job={job} first={first} /> : null;
}

const AT_FAULT = "[aria-invalid=true], .fault[tabindex]";
const MOST_NOTICES = 20;

interface Props extends JobProps<unknown> {
  live: Work;
  /** Where the settings name a configuration. */
  configPath?: string;
  fields: ComponentChildren;
  /** What the result is, in a few words. */
  summary?: string;
  downloads: Record<string, Task<void>>;
  /** The result is what the user works on, so on a narrow screen it comes before the settings. */
  isResultFirst?: boolean;
  children: ComponentChildren;
}

function State({live, action, summary, children}: Pick<Props, "live" | "action" | "summary" | "children">) {
  const busy = [action, live].find(work => work.progress);
  const words = busy ? `${busy.progress!.doing}…` : live.isStopped ? "Stopped." : live.fault ? "Something needs changing." : summary;
  return (
    <div class="state">
      <p role="status">{words}</p>
      {busy && <progress aria-label="Progress" {...busy.progress!.share !== undefined && {value: busy.progress!.share}} key={busy.progress!.share === undefined} />}
      {(busy || live.isStopped) && <button class="link" onClick={busy ? busy.stop : live.again}>{busy ? "Cancel" : "Carry on"}</button>}
      {!busy && children}
    </div>
  );
}

export function Workbench({form, action, live, configPath, fields, summary, downloads, isResultFirst, children}: Props) {
  const settings = useRef<HTMLDivElement>(null);
  const board = useRef<HTMLDivElement>(null);
  const config = useConfig(form, configPath);
  const cause = action.fault ?? live.fault;
  const fault = cause && located(cause, form.settings);
  const [culprit, setCulprit] = useState<HTMLElement | null>();
  useEffect(() => {
    const found = settings.current?.querySelector<HTMLElement>(AT_FAULT);
    found?.closest("details")?.setAttribute("open", "");
    setCulprit(found);
  }, [cause]);
  const notices = [...new Set([...form.storageFault ? [form.storageFault] : [], ...live.fault ? [] : live.notices, ...action.notices])];
  const isStale = Boolean(live.progress ?? live.fault ?? live.isStopped);

  return (
    <FormContext.Provider value={{...form, fault}}>
      <ConfigContext.Provider value={config}><div class="settings" ref={settings}>{fields}</div></ConfigContext.Provider>
      <div class="toolbar">
        <State {...{live, action, summary}}>
          {/* The toolbar is always in view, and the notices often are not. */}
          {(fault ?? notices.length > 0) &&
            <button class="link" onClick={() => (culprit ?? board.current)?.focus()}>{fault ? "Show me" : counted(notices.length, "warning")}</button>}
        </State>
        <div class="buttons">
          {"seed" in Object(form.settings) && <button onClick={() => form.set("seed", freshSeed())}><Icon name="again" />New puzzles</button>}
          {Object.entries(downloads).map(([label, task]) =>
            <button class="primary" disabled={Boolean(live.fault && !live.progress)} onClick={() => action.start(task)}><Icon name="download" />{label}</button>)}
        </div>
      </div>
      <section class={isResultFirst ? "result first" : "result"} aria-label="Preview" aria-busy={Boolean(live.progress)} tabIndex={0}>
        <div class="notices" role="alert" tabIndex={-1} ref={board}>
          {fault && <p class="notice bad">{fault.message} {culprit && <button class="link" onClick={() => culprit.focus()}>Go to the setting</button>}</p>}
          {notices.slice(0, MOST_NOTICES).map(notice => <p class="notice">{notice}</p>)}
          {notices.length > MOST_NOTICES && <p class="notice">There are {notices.length - MOST_NOTICES} more warnings.</p>}
        </div>
        <div class={isStale ? "stale" : ""}>{children}</div>
      </section>
    </FormContext.Provider>
  );
}
