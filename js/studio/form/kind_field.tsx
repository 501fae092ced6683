// A kind of puzzle, chosen from pictures: a grid, and any rules on top of it.
import {useId, useState} from "preact/hooks";
import {addressOfSvg, choices, kindInWords, partsOf, type Pictured} from "../choices";
import {Dialog} from "../views/dialog";
import {Icon} from "../views/icons";
import {Field} from "./fields";
import {useForm} from "./form";

export function KindField({path, fallback = "9x9", onChoose}: {path: string; fallback?: unknown; onChoose?: (layout: string) => void}) {
  const form = useForm();
  const [isOpen, setIsOpen] = useState(false);
  const id = useId();
  const layout = String(form.at(path) ?? fallback);
  const [grid, ...rules] = partsOf(layout);
  const picture = [...choices.rules.filter(({name}) => rules.includes(name)), ...choices.grids.filter(({name}) => name === grid)][0]?.picture;
  const about = choices.rules.find(({name}) => name === rules.at(-1))?.about;
  const choose = (...parts: string[]) => onChoose ? onChoose(parts.join("+")) : form.set(path, parts.join("+"));
  const fault = form.fault && `${path}.`.startsWith(`${form.fault.path}.`) ? form.fault.message : "";

  const tile = ({name, title, picture: svg}: Pictured, type: "radio" | "checkbox", checked: boolean, onChange: () => void) =>
    <label class="tile" key={name}>
      <input type={type as "radio"} name={`${id}-${type}`} checked={checked} onChange={onChange} />
      <img src={addressOfSvg(svg)} alt="" />{title}
    </label>;

  return <>
    <Field path={path} label="Kind">{props =>
      <button {...props} class="kind" aria-haspopup="dialog" aria-labelledby={`${props.id}-label ${props.id}-kind`}
        onClick={() => setIsOpen(true)}>
        {picture && <img src={addressOfSvg(picture)} alt="" />}<span id={`${props.id}-kind`}>{kindInWords(layout)}</span><Icon name="down" />
      </button>}
    </Field>
    {isOpen &&
      <Dialog title="Choose a kind of puzzle" onClose={() => setIsOpen(false)}
        footer={<p role="status" class={fault ? "fault" : ""}>{fault || <><b>{kindInWords(layout)}</b> {about}</>}</p>}>
        <fieldset><legend>The grid</legend>
          {choices.grids.map(one => tile(one, "radio", one.name === grid, () => choose(one.name, ...rules)))}
        </fieldset>
        <fieldset><legend>Extra rules, if you want any</legend>
          {choices.rules.map(one => tile(one, "checkbox", rules.includes(one.name),
            () => choose(grid, ...rules.includes(one.name) ? rules.filter(name => name !== one.name) : [...rules, one.name])))}
        </fieldset>
      </Dialog>}
  </>;
}
