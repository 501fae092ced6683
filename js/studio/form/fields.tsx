// The plain kinds of field. Each shows the fault that it caused.
import type {ComponentChildren} from "preact";
import {useId, useState} from "preact/hooks";
import {inWords} from "../choices";
import {useForm} from "./form";

export interface FieldProps {
  path: string;
  label: string;
  hint?: ComponentChildren;
}

interface ControlProps {
  id: string;
  "aria-invalid": boolean;
  "aria-describedby": string;
}

/** A label, a control, and a hint or a fault. `problem` is a fault that the field itself has found. */
export function Field({path, label, hint, problem, children}: FieldProps & {problem?: string; children: (props: ControlProps) => ComponentChildren}) {
  const id = useId();
  const {fault} = useForm();
  // A plan's font is under its own keys, and no other setting has that name.
  const isAtFault = fault && (`${fault.path}.`.startsWith(`${path}.`) || fault.path === "font" && /(^|\.)font$/.test(path));
  const message = problem ?? (isAtFault ? fault.message : undefined);
  return (
    <div class="field">
      <label for={id} id={`${id}-label`}>{label}</label>
      {children({id, "aria-invalid": Boolean(message), "aria-describedby": `${id}-note`})}
      <p id={`${id}-note`} class={message ? "fault" : "hint"}>{message ?? hint}</p>
    </div>
  );
}

/** For a fault of a whole list or card, and not of one of its fields. */
export function FaultOf({path}: {path: string}) {
  const {fault} = useForm();
  return fault?.path === path ? <p class="fault" tabIndex={-1}>{fault.message}</p> : null;
}

const shown = (value: unknown): string => typeof value === "object" ? JSON.stringify(value) : String(value ?? "");

export function Text({rows, placeholder, isCode, ...field}: FieldProps & {rows?: number; placeholder?: string; isCode?: boolean}) {
  const form = useForm();
  const value = shown(form.at(field.path));
  const onInput = ({currentTarget}: {currentTarget: {value: string}}) => form.set(field.path, currentTarget.value || undefined);
  // An input would drop the line breaks of a plan's title.
  return (
    <Field {...field}>{props => rows || value.includes("\n")
      ? <textarea {...props} {...{value, onInput, placeholder}} rows={rows ?? 2} dir="auto" class={isCode ? "code" : ""} spellcheck={!isCode} />
      : <input {...props} {...{value, onInput, placeholder}} type="text" dir="auto" />}
    </Field>
  );
}

/** Anything but a number is passed on as it was typed, so that the engine says what is wrong with it. */
export function Count({placeholder, ...field}: FieldProps & {placeholder?: string}) {
  const form = useForm();
  const valueOf = (typed: string) => String(Number(typed)) === typed && Number.isFinite(Number(typed)) ? Number(typed) : typed || undefined;
  return (
    <Field {...field}>{props =>
      <input {...props} type="text" inputMode="numeric" placeholder={placeholder} value={shown(form.at(field.path))}
        onInput={({currentTarget}) => form.set(field.path, valueOf(currentTarget.value.trim()))} />}
    </Field>
  );
}

export function Picker({type, fallback, ...field}: FieldProps & {type: "date" | "color"; fallback?: string}) {
  const form = useForm();
  const value = shown(form.at(field.path) ?? fallback);
  // A plan may give a colour by its name, which only the engine knows.
  if (type === "color" && !value.startsWith("#")) return <Text {...field} />;
  return (
    <Field {...field}>{props =>
      <input {...props} type={type as "date"} value={value} onInput={({currentTarget}) => form.set(field.path, currentTarget.value)} />}
    </Field>
  );
}

export type Option = [value: unknown, title: string];

export const optionsNamed = (names: string[]): Option[] => names.map(name => [name, inWords(name)]);

/** `fallback` is what holds when nothing is set. With `other`, any text may be typed, and that is its example. */
export function Choice({options, fallback, other, ...field}: FieldProps & {options: Option[]; fallback?: unknown; other?: string}) {
  const form = useForm();
  const [wantsOther, setWantsOther] = useState(false);
  const value = form.at(field.path) ?? fallback;
  const isOffered = options.some(([one]) => shown(one) === shown(value));
  const isTyped = other && (wantsOther || !isOffered);
  // A plan may hold what no option does, such as a list of levels.
  const all: Option[] = isOffered || other ? options : [...options, [value, inWords([value].flat().map(shown).join(" or "))]];
  const choose = (place: number) => {
    setWantsOther(place === all.length);
    if (place < all.length) form.set(field.path, all[place][0]);
  };
  return (
    <Field {...field}>{props => <>
      <select {...props} value={isTyped ? all.length : all.findIndex(([one]) => shown(one) === shown(value))}
        onChange={({currentTarget}) => choose(currentTarget.selectedIndex)}>
        {all.map(([, title], place) => <option value={place}>{title}</option>)}
        {other && <option value={all.length}>Other…</option>}
      </select>
      {isTyped && <input {...props} id={undefined} type="text" aria-label={`${field.label}, such as ${other}`} placeholder={other} value={shown(value)}
        onInput={({currentTarget}) => (setWantsOther(true), form.set(field.path, currentTarget.value))} />}
    </>}
    </Field>
  );
}

export function Switch({path, label, hint, fallback = false}: FieldProps & {fallback?: boolean}) {
  const form = useForm();
  return (
    <div class="switch">
      <label>
        <input type="checkbox" checked={Boolean(form.at(path) ?? fallback)}
          onChange={({currentTarget: {checked}}) => form.set(path, checked === fallback ? undefined : checked)} />
        <span>{label}{hint && <small>{hint}</small>}</span>
      </label>
      <FaultOf path={path} />
    </div>
  );
}

/** A number past the slider's end can be typed beside it. */
export function Slider({most: reach, ...field}: FieldProps & {most: number}) {
  const [most] = useState(reach); // or the end would run away from the hand
  const form = useForm();
  const value = form.at(field.path) ?? 0;
  const onInput = ({currentTarget}: {currentTarget: HTMLInputElement}) => {
    if (!Number.isNaN(currentTarget.valueAsNumber)) form.set(field.path, currentTarget.valueAsNumber);
  };
  // Writing "1" over "1." or "1.0" would undo what is being typed.
  const show = (box: HTMLInputElement | null) => void (box && box !== document.activeElement && (box.value = shown(value)));
  return (
    <Field {...field}>{props =>
      <div class="slider">
        <input {...props} type="range" min={0} max={most} step={10 ** Math.round(Math.log10(most / 300))} value={Number(value)} onInput={onInput} />
        <input type="number" min={0} step="any" aria-label={`${field.label}, as a number`} ref={show} onInput={onInput} />
      </div>}
    </Field>
  );
}

export const Row = ({children}: {children: ComponentChildren}) => <div class="row">{children}</div>;

export const Group = ({title, children}: {title: string; children: ComponentChildren}) =>
  <section class="group"><h2>{title}</h2>{children}</section>;

export const Folded = ({title, children}: {title: string; children: ComponentChildren}) =>
  <details class="group"><summary><h2>{title}</h2></summary>{children}</details>;
