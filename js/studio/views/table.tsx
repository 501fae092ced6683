import type {ComponentChildren} from "preact";
import {useMemo, useState} from "preact/hooks";
import {Icon} from "./icons";

const SHOWN_AT_ONCE = 100;

export interface Column<Row> {
  title: string;
  /** What it is sorted by, and what is shown unless there is a `cell`. A row without one goes last. */
  value(row: Row): string | number | undefined;
  cell?(row: Row): ComponentChildren;
}

export function Table<Row>({title, columns, rows}: {title: string; columns: Column<Row>[]; rows: Row[]}) {
  const [order, setOrder] = useState({column: 0, sign: 1});
  const [most, setMost] = useState(SHOWN_AT_ONCE);
  const sorted = useMemo(() => rows.map(row => ({row, key: columns[order.column].value(row)})).sort(({key: one}, {key: other}) =>
    one === other ? 0 : one === undefined ? 1 : other === undefined ? -1 : (one < other ? -1 : 1) * order.sign), [rows, order]);
  return (
    <section class="panel">
      <h2>{title}</h2>
      <div class="scrolls">
        <table>
          <thead>
            <tr>{columns.map((column, place) =>
              <th scope="col" aria-sort={place !== order.column ? undefined : order.sign > 0 ? "ascending" : "descending"}>
                <button onClick={() => setOrder({column: place, sign: place === order.column ? -order.sign : 1})}>
                  {column.title}<Icon name={place === order.column && order.sign < 0 ? "down" : "up"} />
                </button>
              </th>)}
            </tr>
          </thead>
          <tbody>{sorted.slice(0, most).map(({row}) => <tr>{columns.map(({cell, value}) => <td>{(cell ?? value)(row)}</td>)}</tr>)}</tbody>
        </table>
      </div>
      {rows.length > most && <button class="more" onClick={() => setMost(most + SHOWN_AT_ONCE)}>Show more</button>}
    </section>
  );
}
