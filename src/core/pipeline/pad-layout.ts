// A pad with no standard mapping reports numbered controls. A layout gives them standard names too.
import { DIRECTIONS, PAD_BUTTONS } from '../devices/control-names';
import { control, controls, overlaps, type Control } from '../devices/controls';
import type { Receiver } from './compiled-binding';
import type { ControlState, Device, LayoutEntry } from './device';
import type { Matcher } from './matcher';
import type { Processor } from './processor';

/** The numbered control behind each standard name: `{ 'Pad.South': 'Pad.Button2' }`. Sticks go by halves. */
export type PadLayout = Readonly<Record<string, string>>;

/** Linux reports Xbox pads in this order, with 11 buttons and 8 axes (the kernel's xpad driver). */
const XPAD_BUTTONS = 'South East West North LB RB Select Start Home L3 R3'.split(' ');

/** What a player has taught, and a guess for the names and the controls that this leaves out. */
export function layoutFor(axes: number, buttons: number, taught: PadLayout = {}): LayoutEntry[] {
  const isXpad = axes === 8 && buttons === XPAD_BUTTONS.length;
  const names = isXpad ? XPAD_BUTTONS : PAD_BUTTONS.slice(0, buttons < 16 ? 12 : buttons);
  const guess = names.map((name, i) => [`Pad.${name}`, `Pad.Button${i}`]);
  const guessAxes = (stem: string, first: number): void =>
    DIRECTIONS.forEach((direction, i) =>
      guess.push([
        `Pad.${stem}${direction}`,
        `Pad.Axis${first + (i >> 1)}.${i % 2 ? 'Positive' : 'Negative'}`,
      ]),
    );
  guessAxes('LeftStick.', 0);
  if (axes >= 4) guessAxes('RightStick.', isXpad ? 3 : 2);
  // A hat comes out as two axes after the last. On Linux, the d-pad is the last two itself.
  guessAxes('', axes);
  if (axes === 8 || (axes > 5 && axes < 8 && buttons < 16)) guessAxes('', axes - 2);
  if (isXpad) guess.push(['Pad.LT', 'Pad.Axis2.Positive'], ['Pad.RT', 'Pad.Axis5.Positive']);
  const used = Object.entries(taught);
  return [...used, ...guess.filter((pair) => !pair.some((name) => used.flat().includes(name)))]
    .filter((pair) => pair.every((name) => controls.has(name)))
    .map(([standard, numbered]) => ({ standard: control(standard), numbered: control(numbered) }));
}

/** How far the numbered controls behind a standard button, or half of a stick, are pushed. */
function valueOf(pad: Device, standard: Control): number {
  const layout = pad.layout!;
  let value = 0;
  for (let i = 0; i < layout.length; i++) {
    if (layout[i].standard !== standard) continue;
    const { x, claimedBy } = pad.stateOf(layout[i].numbered);
    value = Math.max(value, x);
    // It is one press, so what took it under its number has it under its name too.
    if (claimedBy) pad.stateOf(standard).claimedBy = claimedBy;
  }
  return value;
}

/** Passes a numbered control's new value on to its standard name. */
export function writeStandard(processor: Processor, changed: ControlState, fresh: boolean): void {
  const pad = changed.device;
  const layout = pad.layout!;
  for (let i = 0; i < layout.length; i++) {
    if (layout[i].numbered.root !== changed.control) continue;
    const { root } = layout[i].standard;
    const { parts } = root;
    const state = pad.stateOf(root);
    // A stick's parts are its two axes, and then left, right, up and down.
    state.x = parts.length ? valueOf(pad, parts[3]) - valueOf(pad, parts[2]) : valueOf(pad, root);
    state.y = parts.length ? valueOf(pad, parts[5]) - valueOf(pad, parts[4]) : 0;
    processor.write(state, fresh);
  }
}

/** Whether a control has a standard name on this pad, under which its press is reported too. */
export const hasStandardName = ({ device, control }: ControlState): boolean =>
  !!device.layout?.some(({ numbered }) => overlaps(numbered, control));

/** A map hears each press under one name: its number if the map binds that, and else its standard name. */
export function isUnderOtherName(
  { device, control }: ControlState,
  receiver: Receiver,
  matcher: Matcher,
): boolean {
  const layout = device.layout!;
  for (let i = 0; i < layout.length; i++) {
    const { standard, numbered } = layout[i];
    const isNumbered = overlaps(numbered, control);
    if (!isNumbered && !overlaps(standard, control)) continue;
    const isBound = mapBinds(receiver, matcher, isNumbered ? control : numbered, device);
    if (isNumbered || isBound) return isNumbered !== isBound;
  }
  return false;
}

function mapBinds({ mapKey }: Receiver, matcher: Matcher, control: Control, pad: Device): boolean {
  const bindings = matcher.bindingsOn(control);
  for (let i = 0; i < bindings.length; i++) {
    const { receiver, keys } = bindings[i];
    if (receiver.mapKey !== mapKey || !bindings[i].hears(pad)) continue;
    for (let j = 0; j < keys.length; j++) if (overlaps(keys[j], control)) return true;
  }
  return false;
}
