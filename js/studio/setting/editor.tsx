// The tools, and what the mouse, a finger and the keyboard do with them. All three pick cells, and the tool decides what that means.
import type {ComponentChildren, TargetedPointerEvent} from "preact";
import {useId, useRef, useState} from "preact/hooks";
import type {Checked} from "../../src/ninefold";
import {capitalised} from "../choices";
import {Board, PITCH, symbolOf} from "./board";
import {clueAt, type Draft, type Place, type Sheet, toolsFor, withClue, withMark, withoutMark, withRegion} from "./draft";
import {adviceFor, cellAt, cellsOnTheWay, extended, markedBy} from "./stroke";

const ARROWS: Record<string, Place> = {ArrowUp: [-1, 0], ArrowDown: [1, 0], ArrowLeft: [0, -1], ArrowRight: [0, 1]};
/** A drag takes a cell only this near its middle, so that it can cross a corner without the cells on either side. */
const REACH = 0.45;
/** A grid with more cells across than this has candidates that are too small to read without a zoom. */
const MOST_UNZOOMED = 11;

interface Props {
  /** The very latest, as several edits may come between two renderings. */
  draft: () => Draft;
  onEdit: (draft: Draft) => void;
  sheet: Sheet;
  checked?: Checked;
  showsCandidates: boolean;
  changed: string[];
  /** To stand beside the tools. */
  children: ComponentChildren;
}

export function Editor({draft, onEdit, sheet, children, ...shown}: Props) {
  const tools = toolsFor(draft().layout).filter(({site}) => site !== "everywhere");
  const modes = [["clues", "Clues"], ...sheet.frames.length > 0 ? [["regions", "Regions"]] : [], ...tools.map(({kind, noun}) => [kind, capitalised(noun)])];
  const [chosen, setChosen] = useState("clues");
  const [isZoomed, setIsZoomed] = useState(false);
  const mode = modes.some(([name]) => name === chosen) ? chosen : "clues";
  const tool = tools.find(({kind}) => kind === mode);
  const hand = useRef({cursor: 0, stroke: [] as number[], value: "", isDown: false, hasDragged: false}).current;
  const [, redraw] = useState({});
  const board = useRef<SVGSVGElement>(null);
  const id = useId();
  const move = (change: Partial<typeof hand>) => (Object.assign(hand, change), redraw({}));
  const clear = () => move({stroke: [], value: tool?.needsValue ? "" : hand.value});
  const ready = () => tool && (hand.value || !tool.needsValue) ? markedBy(hand.stroke, tool, sheet) : undefined;

  function add() {
    const cells = ready();
    if (cells) onEdit(withMark(draft(), tool!, cells, hand.value));
    if (cells || !tool) clear();
  }

  function pick(cell: number, isDragged = false) {
    move({cursor: cell});
    if (tool) {
      move({stroke: extended(hand.stroke, cell, tool, sheet, isDragged)});
      if (tool.site === "cell" || tool.site === "edge") add();
    } else if (mode === "regions" && hand.stroke.length > 0) {
      const frames = draft().frames ?? sheet.frames;
      onEdit(withRegion(draft(), frames, cell, frames[hand.stroke[0]]));
      if (!isDragged && !hand.isDown) clear();
    } else if (mode === "regions") {
      move({stroke: [cell]});
    }
  }

  function erase() {
    const cells = hand.stroke.length > 0 ? hand.stroke : [hand.cursor];
    onEdit(tool ? withoutMark(draft(), tool.kind, cells) : withClue(draft(), hand.cursor, ""));
    clear();
  }

  /** Where a pointer is, in cells. */
  function placeOf({clientX, clientY}: PointerEvent): Place {
    const {x, y} = new DOMPoint(clientX, clientY).matrixTransform(board.current!.getScreenCTM()!.inverse());
    return [y / PITCH, x / PITCH];
  }

  function onPointerDown(event: TargetedPointerEvent<SVGSVGElement>) {
    const cell = cellAt(sheet, placeOf(event).map(Math.floor) as Place);
    if (cell < 0 || event.button !== 0) return;
    event.currentTarget.setPointerCapture(event.pointerId);
    pick(cell);
    move({isDown: true, hasDragged: false});
  }

  function onPointerMove(event: PointerEvent) {
    const place = placeOf(event);
    const cell = cellAt(sheet, place.map(Math.floor) as Place);
    if (!hand.isDown || cell < 0 || cell === hand.cursor || Math.hypot(place[0] % 1 - 0.5, place[1] % 1 - 0.5) > REACH) return;
    for (const passed of cellsOnTheWay(sheet, hand.cursor, cell)) pick(passed, true);
    move({hasDragged: true});
  }

  function onPointerUp() {
    if (hand.isDown && hand.hasDragged) (tool?.site === "edge" ? clear : add)();
    move({isDown: false});
  }

  function onArrow([down, across]: Place, isPicking: boolean) {
    const [row, column] = sheet.places[hand.cursor];
    // It jumps a hole between grids.
    const next = Array.from(sheet.places, (_, steps) => cellAt(sheet, [row + down * (steps + 1), column + across * (steps + 1)])).find(cell => cell >= 0);
    if (next === undefined) return;
    board.current?.querySelector(`[data-cell="${next}"]`)?.scrollIntoView({block: "nearest", inline: "nearest"});
    if (isPicking && hand.stroke.length === 0) pick(hand.cursor);
    if (isPicking) pick(next, true);
    else move({cursor: next, ...mode === "regions" && hand.stroke.length > 0 && hand.stroke[0] !== hand.cursor && {stroke: []}});
  }

  const symbols = Array.from({length: sheet.size}, (_, at) => symbolOf(at + 1));

  /** A mark at a corner lists digits of the grid, where any other has a number. */
  const type = (typed: string) => move({value: [...typed].filter(key => tool?.site === "corner" ? symbols.includes(key) : /\d/.test(key)).join("").slice(0, 4)});

  // Chrome would take a quick stroke for a fling, and spend the next tap on stopping it.
  const onTouchMove = (event: TouchEvent) => mode !== "clues" && event.preventDefault();

  function onKeyDown(event: KeyboardEvent) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const {key} = event;
    const isForValue = Boolean(tool?.valueNoun) && hand.stroke.length > 0;
    if (key in ARROWS) onArrow(ARROWS[key], event.shiftKey);
    else if (key === " ") pick(hand.cursor);
    else if (key === "Enter") add();
    else if (key === "Escape") clear();
    else if (isForValue && /^\d$/.test(key)) type(hand.value + key);
    else if (isForValue && hand.value && key === "Backspace") move({value: hand.value.slice(0, -1)});
    else if (["Backspace", "Delete", "0", "."].includes(key)) erase();
    else if (symbols.includes(key.toUpperCase())) onEdit(withClue(draft(), hand.cursor, key.toUpperCase()));
    else return;
    event.preventDefault();
  }

  const margin = (tools.some(({site}) => site === "outside") ? 1 : 0.08) * PITCH;
  const [height, width] = [0, 1].map(axis => (Math.max(...sheet.places.map(place => place[axis])) + 1) * PITCH + 2 * margin);
  const [row, column] = sheet.places[hand.cursor];
  const advice = tool ? adviceFor(tool) + (tool.needsValue ? ` Then type its ${tool.valueNoun}, and press Enter.` : "")
    : mode === "regions" ? "Drag from a region into the cells that should join it." : "Pick a cell, and type its digit.";
  return (
    <div class="editor">
      <div class="tools">
        {modes.length > 1 &&
          <div class="zoom" role="group" aria-label="Tool">
            {modes.map(([name, title]) =>
              <button aria-pressed={name === mode} onClick={() => (setChosen(name), move({stroke: [], value: ""}), board.current?.focus({preventScroll: true}))}>{title}</button>)}
          </div>}
        <div class="tools">
          {children}
          {width / PITCH > MOST_UNZOOMED && <button class="link" onClick={() => setIsZoomed(!isZoomed)}>{isZoomed ? "Zoom out" : "Zoom in"}</button>}
        </div>
      </div>
      <div class={isZoomed ? "sheet zoomed" : "sheet"} style={{"--across": width / PITCH, "--shape": width / height}}>
        <svg ref={board} viewBox={`${-margin} ${-margin} ${width} ${height}`} class={mode === "clues" ? "" : "draws"} tabindex={0}
          role="application" aria-label="The grid" aria-describedby={`${id}-advice`} {...{onPointerDown, onPointerMove, onPointerUp, onTouchMove, onKeyDown}} onPointerCancel={() => move({isDown: false})}>
          <Board {...shown} draft={draft()} sheet={sheet} cursor={hand.cursor} stroke={tool && markedBy(hand.stroke, tool, sheet) || hand.stroke}
            isStrokeLine={tool?.site === "path"} showsRegions={mode === "regions"}
            rays={tool?.site === "outside" ? sheet.rays[tool.kind] : []} onRay={({cells}) => move({stroke: cells, cursor: cells[0]})} />
        </svg>
      </div>
      <p class="unseen" aria-live="polite">Row {row + 1}, column {column + 1}: {clueAt(draft(), hand.cursor) || "empty"}{hand.stroke.includes(hand.cursor) && ", picked"}</p>
      <div class="keys">
        {mode === "clues" && symbols.map(symbol => <button class="digit" onClick={() => onEdit(withClue(draft(), hand.cursor, symbol))}>{symbol}</button>)}
        {tool?.valueNoun &&
          <input type="text" inputMode="numeric" maxLength={4} aria-label={capitalised(tool.valueNoun)} value={hand.value}
            placeholder={capitalised(tool.valueNoun) + (tool.needsValue ? "" : ", if unusual")}
            onInput={({currentTarget}) => type(currentTarget.value)} onKeyDown={({key}) => key === "Enter" && add()} />}
        {tool && tool.site !== "cell" && tool.site !== "edge" && <button class="primary" disabled={!ready()} onClick={add}>Add</button>}
        {mode !== "regions" && <button onClick={erase}>Erase</button>}
        {mode !== "clues" && <button disabled={hand.stroke.length === 0} onClick={clear}>Cancel</button>}
      </div>
      <p class="hint" id={`${id}-advice`}>
        {advice} <span class="for-keyboard">Arrows move{mode !== "clues" && ", and Space or Shift with an arrow picks"}.</span>
      </p>
    </div>
  );
}
