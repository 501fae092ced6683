// An edition's plan and folder, as the dailies see them.
import {textOf} from "../../print/commands";
import {Fault} from "../form/faults";
import {isObject} from "../form/paths";
import {filesUnder, type Plan, type PlanKind} from "../form/plan_files";
import type {OwnFiles} from "../form/storage";
import type {Bench} from "../work/task";

export interface Order {
  plan: Plan;
  from: string;
  days?: number;
  seed: number;
  /** The name of the zip to carry on from. */
  earlier?: string;
  lacksPlan?: boolean;
  /** Each issue is a date and a slot. Without a puzzle of the editor's own, it gets a new one. */
  replacements?: {issue: string; puzzle?: string}[];
}

export interface Issue {
  publication: string;
  date: string;
  slot: string;
  number: number;
}

export const WEEKDAYS = ["monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday"];

export const WEEKLY_PLAN = {
  title: "a plan for dailies",
  key: "weekdays",
  // A file may give a weekday in capitals, and its one slot without a list.
  tidy: (plan: Plan): Plan => !isObject(plan.weekdays) ? plan
    : {...plan, weekdays: Object.fromEntries(Object.entries(plan.weekdays).map(([day, slots]) => [day.toLowerCase(), [slots].flat()]))},
} satisfies PlanKind;

export const dayAfter = (date: string, days = 1): string => new Date(Date.parse(date) + days * 86_400_000).toISOString().slice(0, 10);

const DAY = new Intl.DateTimeFormat("en-GB", {weekday: "short", day: "numeric", month: "short", year: "numeric", timeZone: "UTC"});

export const inFull = (date: string): string => DAY.format(new Date(date)).replace(",", "");

export const issuesIn = (manifest?: Uint8Array | string): Issue[] => JSON.parse(textOf(manifest) || "[]");

/** The files of the edition in a zip, however deep its folder lies. Throws Fault. */
export async function editionIn(bench: Bench, zip: Uint8Array): Promise<OwnFiles> {
  const files = await bench.unzip(zip, "earlier");
  const [manifest] = Object.keys(files).filter(name => /(^|\/)manifest\.json$/.test(name)).sort((one, other) => one.length - other.length);
  if (!manifest) throw new Fault("This zip has no manifest.json, so it is not one of dailies.", "earlier");
  try {
    issuesIn(files[manifest]).forEach(({date}) => inFull(date));
  } catch {
    throw new Fault("This zip's manifest.json is damaged.", "earlier");
  }
  return filesUnder(files, manifest.replace(/[^/]*$/, ""));
}
