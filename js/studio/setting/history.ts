import {useEffect, useRef} from "preact/hooks";

export interface History {
  /** Each is missing when there is nothing to go to. */
  undo?: () => void;
  redo?: () => void;
}

/** Follows a value, whatever changes it, and gives the way back. Ctrl-Z and Ctrl-Y work outside text fields. */
export function useHistory<Value>(value: Value, restore: (value: Value) => void): History {
  const line = useRef({values: [value], at: 0}).current;
  if (line.values[line.at] !== value) line.values = [...line.values.slice(0, ++line.at), value];
  const going = (step: number) => line.at + step in line.values ? () => restore(line.values[line.at += step]) : undefined;
  useEffect(() => {
    const onKey = (event: KeyboardEvent) => {
      const key = event.key.toLowerCase();
      if (!(event.ctrlKey || event.metaKey) || !["y", "z"].includes(key) || (event.target as Element).matches("input, textarea")) return;
      event.preventDefault();
      going(key === "y" || event.shiftKey ? 1 : -1)?.();
    };
    addEventListener("keydown", onKey);
    return () => removeEventListener("keydown", onKey);
  }, []);
  return {undo: going(-1), redo: going(1)};
}
