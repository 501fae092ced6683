// A task's progress and result, as a view's state.
import {useEffect, useMemo, useRef, useState} from "preact/hooks";
import {Fault} from "../form/faults";
import {Runner} from "./runner";
import {Bench, type Progress, type Task} from "./task";

/** Long enough that a word is typed before its preview starts. */
const PAUSE_MILLISECONDS = 250;

interface State<Result> {
  /** The latest that was finished. It is out of date if there is progress or a fault, or if the work was stopped. */
  result?: Result;
  notices: string[];
  details: string[];
  progress?: Progress;
  fault?: Fault;
  isStopped?: boolean;
}

export interface Work<Result = unknown> extends State<Result> {
  /** Takes the place of any task that is under way. */
  start(task: Task<Result>, pause?: number): void;
  stop(): void;
  again(): void;
  /** Forgets the fault and the notices. */
  clear(): void;
}

export function useWork<Result>(): Work<Result> {
  const [state, setState] = useState<State<Result>>({notices: [], details: []});
  const runner = useMemo(() => new Runner(), []);
  const latest = useRef<{task: Task<Result>; control: AbortController} | undefined>(undefined);
  const update = (change: Partial<State<Result>>) => setState(before => ({...before, ...change}));
  useEffect(() => () => (latest.current?.control.abort(), runner.close()), []);

  async function start(task: Task<Result>, pause = 0) {
    latest.current?.control.abort();
    const {control: {signal}} = latest.current = {task, control: new AbortController()};
    const bench = new Bench(runner, signal, progress => signal.aborted || update({progress}));
    update({progress: {doing: "Starting"}, isStopped: false});
    await new Promise(resolve => setTimeout(resolve, pause));
    const ending = await task(bench).then(result => ({result, fault: undefined}), error => ({
      fault: error instanceof Fault ? error : new Fault(`The work could not be finished (${error?.message}). If it is large, try less at a time.`),
    }));
    const {details} = bench;
    if (!signal.aborted) update({...ending, progress: undefined, notices: [...bench.notices], ...details.length > 0 && {details}});
  }

  return {
    ...state,
    start,
    stop() {
      latest.current?.control.abort();
      update({progress: undefined, fault: undefined, isStopped: true});
    },
    again: () => latest.current && start(latest.current.task),
    clear: () => update({fault: undefined, notices: [], isStopped: false}),
  };
}

/** Runs the task now, and again whenever one of its inputs has changed. */
export function useLive<Result>(task: Task<Result>, inputs: unknown[]): Work<Result> {
  const work = useWork<Result>();
  const pause = useRef(0);
  useEffect(() => {
    work.start(task, pause.current);
    pause.current = PAUSE_MILLISECONDS;
  }, inputs);
  return work;
}
