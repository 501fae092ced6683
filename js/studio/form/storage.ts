// What a job keeps from one visit to the next, in the browser's own database.
import {createStore, getMany, set} from "idb-keyval";

/** Raise it with any change to a job's settings, and bring earlier ones up to date in `recall`. */
const VERSION = 1;

export type OwnFiles = Record<string, Uint8Array>;

export interface Kept<Settings = unknown> {
  settings: Settings;
  /** Those that the settings name. */
  files: OwnFiles;
}

const store = createStore("ninefold-studio", "jobs");
/** For this visit, even if the browser will store nothing. */
const recent = new Map<string, Kept>();
const ofLaterStudio = new Set<string>();

/** Nothing if the job is new. */
export async function recall(job: string): Promise<Kept | undefined> {
  if (recent.has(job)) return recent.get(job);
  const [stored, files = {}] = await getMany([job, `${job}/files`], store).catch(() => []);
  if (stored?.version > VERSION) ofLaterStudio.add(job);
  if (stored?.version !== VERSION) return undefined;
  return recent.set(job, {settings: stored.settings, files}).get(job);
}

/** Throws an Error that says why the settings will not outlast this visit. */
export async function keep(job: string, kept: Kept): Promise<void> {
  const hasNewFiles = recent.get(job)?.files !== kept.files;
  recent.set(job, kept);
  if (ofLaterStudio.has(job)) throw new Error("A later version of the studio has settings stored here. They are left as they are, so these will not be kept.");
  try {
    await Promise.all([set(job, {version: VERSION, settings: kept.settings}, store), hasNewFiles && set(`${job}/files`, kept.files, store)]);
  } catch {
    throw new Error("This browser is not storing your settings, so they will be lost when you close the page.");
  }
}
