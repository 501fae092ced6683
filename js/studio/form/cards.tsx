// A list that the user adds to, reorders and removes from.
import type {ComponentChildren} from "preact";
import {useRef} from "preact/hooks";
import {Icon, IconButton} from "../views/icons";
import {FaultOf} from "./fields";
import {useForm} from "./form";

interface Props {
  path: string;
  /** What one is called, such as "section". */
  noun: string;
  /** Without this, none can be added here. */
  newItem?: (last: unknown) => unknown;
  titleOf?: (place: number) => string;
  fewest?: number;
  children: (path: string) => ComponentChildren;
}

export function Cards({path, noun, newItem, titleOf, fewest = 0, children}: Props) {
  const form = useForm();
  const items = form.listAt(path);
  const list = useRef<HTMLDivElement>(null);

  // The keyboard's place follows a card that moves, and is not lost with one that goes.
  function change(changed: unknown[], place: number, selector: string) {
    form.set(path, changed.length ? changed : undefined);
    requestAnimationFrame(() => {
      const card = list.current?.children[Math.min(place, changed.length - 1)] ?? list.current;
      (card?.querySelector<HTMLElement>(`${selector}:enabled`) ?? card?.querySelector<HTMLElement>("button:enabled"))?.focus();
    });
  }
  const move = (from: number, by: number) =>
    change(items.with(from, items[from + by]).with(from + by, items[from]), from + by, `[data-icon=${by < 0 ? "up" : "down"}]`);

  return (
    <div class="cards" ref={list}>
      {items.map((_, place) => {
        const title = titleOf?.(place) ?? `${noun} ${place + 1}`;
        return (
          <div class="card" role="group" aria-label={title}>
            <header>
              <h3>{title}</h3>
              {newItem && items.length > 1 && <>
                <IconButton icon="up" label={`Move ${title} up`} disabled={place === 0} onClick={() => move(place, -1)} />
                <IconButton icon="down" label={`Move ${title} down`} disabled={place === items.length - 1} onClick={() => move(place, 1)} />
              </>}
              {items.length > fewest &&
                <IconButton icon="close" label={`Remove ${title}`} onClick={() => change(items.toSpliced(place, 1), place, "[data-icon=close]")} />}
            </header>
            {children(`${path}.${place}`)}
            <FaultOf path={`${path}.${place}`} />
          </div>
        );
      })}
      <FaultOf path={path} />
      {newItem &&
        <button class="add" onClick={() => change([...items, newItem(items.at(-1))], items.length, ".field :is(input, button)")}>
          <Icon name="plus" />Add a {noun}
        </button>}
    </div>
  );
}
