import {inWords} from "../choices";

interface Props {
  /** Easiest first. Any other level that a puzzle has comes after these. */
  names: string[];
  /** The level of each puzzle. */
  levels: string[];
  /** Under the standard configuration, to compare. */
  before?: string[];
}

export function LevelChart({names, levels, before}: Props) {
  const countOf = (name: string, among = levels) => among.filter(level => level === name).length;
  const all = [...new Set([...names, ...levels])];
  const most = Math.max(1, ...all.map(name => countOf(name)));
  return (
    <section class="panel">
      <h2>Puzzles at each level</h2>
      <ol class="chart">
        {all.map((name, place) => {
          const change = before?.includes(name) ? countOf(name) - countOf(name, before) : 0;
          return (
            <li style={{"--share": countOf(name) / most, "--depth": place / Math.max(1, all.length - 1)}}>
              <span>{inWords(name)}</span>
              <i />
              <b>{countOf(name)}{change !== 0 && <small> ({change > 0 ? "+" : "−"}{Math.abs(change)})</small>}</b>
            </li>
          );
        })}
      </ol>
    </section>
  );
}
