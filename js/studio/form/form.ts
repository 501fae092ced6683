// A job's settings and files, which every field reads and changes by its path.
import {createContext} from "preact";
import {useContext, useRef, useState} from "preact/hooks";
import type {Fault} from "./faults";
import {textsIn, valueAt, withValue} from "./paths";
import {keep, type Kept, type OwnFiles} from "./storage";

export interface Form<Settings = unknown> extends Kept<Settings> {
  at(path: string): unknown;
  listAt(path: string): unknown[];
  /** `added` has any new files that the value names. */
  set(path: string, value: unknown, added?: OwnFiles): void;
  /** Why the settings are not being stored. */
  storageFault?: string;
}

/** Files that the settings no longer name are let go. */
function filesFor(settings: unknown, files: OwnFiles, added?: OwnFiles): OwnFiles {
  const named = new Set([...textsIn(settings)].map(([, text]) => text.replace(/^\.\//, "")));
  if (!added && Object.keys(files).every(name => named.has(name))) return files;
  return Object.fromEntries(Object.entries({...files, ...added}).filter(([name]) => named.has(name)));
}

export function useNewForm<Settings>(job: string, first: Kept<Settings>): Form<Settings> {
  const [kept, setKept] = useState(first);
  const [storageFault, setStorageFault] = useState<string>();
  const latest = useRef(kept);
  return {
    ...kept,
    storageFault,
    at: path => valueAt(kept.settings, path),
    listAt: path => [valueAt(kept.settings, path) ?? []].flat(),
    set(path, value, added) {
      const settings = withValue(latest.current.settings, path, value) as Settings;
      latest.current = {settings, files: filesFor(settings, latest.current.files, added)};
      setKept(latest.current);
      keep(job, latest.current).then(() => setStorageFault(undefined), error => setStorageFault(error.message));
    },
  };
}

export const FormContext = createContext<Form & {fault?: Fault}>(null as never);

export const useForm = () => useContext(FormContext);
