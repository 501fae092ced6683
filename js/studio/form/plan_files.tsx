// Opening and saving the program's own plans, with the files that they name.
import {useState} from "preact/hooks";
import {textOf} from "../../print/commands";
import {download, fileNameOf} from "../views/download";
import {Icon} from "../views/icons";
import {type Bench, bytesOf} from "../work/task";
import type {Work} from "../work/use_work";
import {Fault} from "./faults";
import {Field} from "./fields";
import {bytesIn, FileButton, ZIP} from "./file_field";
import {useForm} from "./form";
import {isObject} from "./paths";
import type {OwnFiles} from "./storage";

export type Plan = Record<string, unknown>;

export interface PlanKind {
  /** Such as "a book's plan". */
  title: string;
  /** The key that only a plan of this kind has. */
  key: string;
  /** The same plan, in the form that the fields expect. */
  tidy?: (plan: Plan) => Plan;
}

export const planText = (plan: unknown): string => `${JSON.stringify(plan, null, 2)}\n`;

function parsed(file: Uint8Array | string): unknown {
  try {
    // Notepad and PowerShell save as UTF-16 too.
    return JSON.parse(typeof file !== "string" && file[0] === 0xff ? new TextDecoder("utf-16le").decode(file) : textOf(file));
  } catch (error) {
    return error;
  }
}

/** Throws Fault. */
export function planIn(file: Uint8Array | string, name: string, kind: PlanKind, path: string): Plan {
  const plan = parsed(file);
  if (plan instanceof Error) throw new Fault(`${name} is not valid JSON: ${plan.message}.`, path);
  if (!isObject(plan) || !(kind.key in plan)) throw new Fault(`${name} is not ${kind.title}, as it has no "${kind.key}".`, path);
  return kind.tidy?.(plan) ?? plan;
}

/** What is under a folder, by its paths from there. */
export const filesUnder = (files: OwnFiles, folder: string): OwnFiles =>
  Object.fromEntries(Object.entries(files).filter(([name]) => name.startsWith(folder)).map(([name, bytes]) => [name.slice(folder.length), bytes]));

/** The plan among some files or zips, and what is beside it. */
async function openPlan(bench: Bench, chosen: File[], kind: PlanKind): Promise<[Plan, OwnFiles]> {
  const files: OwnFiles = {};
  for (const file of chosen) {
    const bytes = await bytesIn(file, ZIP, "open");
    Object.assign(files, /\.zip$/i.test(file.name) ? await bench.unzip(bytes, "open") : {[file.name]: bytes});
  }
  const texts = Object.keys(files).filter(one => /\.json$/i.test(one) && files[one].length < 1e6);
  const name = texts.find(one => kind.key in Object(parsed(files[one]))) ?? texts[0];
  if (!name) throw new Fault(`This is not ${kind.title}, which is a JSON file of up to 1 MB.`, "open");
  return [planIn(files[name], name, kind, "open"), filesUnder(files, name.replace(/[^/]*$/, ""))];
}

export function PlanFiles({kind, action}: {kind: PlanKind; action: Work<void>}) {
  const form = useForm();
  const open = (chosen: File[]) => action.start(async bench => form.set("plan", ...await openPlan(bench, chosen, kind)));
  const save = () => action.start(async bench => {
    const plan = bytesOf(planText(form.at("plan")));
    const {[String(form.at("earlier"))]: _zip, ...beside} = form.files;
    const stem = `${fileNameOf(form.at("plan.title"))}-plan`;
    if (Object.keys(beside).length === 0) return download(`${stem}.json`, plan);
    download(`${stem}.zip`, await bench.zip({...beside, [`${stem}.json`]: plan}));
  });
  return (
    <div class="field">
      <div class="buttons">
        <FileButton accept=".json,.zip,.png,.jpg,.jpeg,.ttf,.otf,.ttc,.txt,.csv,.jsonl" multiple onFiles={open}><Icon name="open" />Open a plan</FileButton>
        <button onClick={save}><Icon name="download" />Save the plan</button>
      </div>
      {form.fault?.path === "open" && <p class="fault" tabIndex={-1}>{form.fault.message}</p>}
    </div>
  );
}

/** For the keys that have no field of their own. Text that is not yet a plan stays as it was typed. */
export function PlanAsText({kind}: {kind: PlanKind}) {
  const form = useForm();
  const [typed, setTyped] = useState<{text: string; plan: unknown; problem?: string}>();
  const own = typed?.plan === form.at("plan") ? typed : undefined;
  function take(text: string) {
    try {
      const plan = planIn(text, "This", kind, "");
      form.set("plan", plan);
      setTyped({text, plan});
    } catch (fault) {
      setTyped({text, plan: form.at("plan"), problem: (fault as Fault).message});
    }
  }
  return (
    <Field path="text" label="The plan as text" problem={own?.problem} hint="This is what is saved. It can hold settings that have no field here.">{props =>
      <textarea {...props} class="code" rows={14} spellcheck={false} value={own?.text ?? planText(form.at("plan"))}
        onInput={({currentTarget}) => take(currentTarget.value)} />}
    </Field>
  );
}
