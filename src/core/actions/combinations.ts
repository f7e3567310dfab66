import { MODIFIERS, PAD_BUTTONS, type Modifier } from '../devices/control-names';
import { control, type Control, type Shape } from '../devices/controls';
import { PARTS, partsOf, type Binding, type Part } from './binding';

/** Actual controls that satisfy a binding together. */
export interface Combination {
  readonly held: Control[];
  readonly absent: Control[];
  /** It has a standard control in place of a numbered one, which holds only on a standard pad. */
  readonly assumesStandard?: boolean;
  /** For a part of a composite, the way it pushes. */
  readonly direction: readonly [x: number, y: number] | undefined;
}

/** Other controls that answer to a name: either side's modifier, a standard pad's numbered ones. */
const ALTERNATIVES = new Map<string, string[]>();
for (const modifier of Object.keys(MODIFIERS) as Modifier[]) {
  ALTERNATIVES.set(modifier, [`${MODIFIERS[modifier]}Left`, `${MODIFIERS[modifier]}Right`]);
}
const alias = (raw: string, standard: string): void =>
  void ALTERNATIVES.set(`Pad.${raw}`, [`Pad.${raw}`, `Pad.${standard}`]);
PAD_BUTTONS.forEach((name, i) => alias(`Button${i}`, name));
for (let i = 0; i < 4; i++) {
  const stick = i < 2 ? 'LeftStick' : 'RightStick';
  alias(`Axis${i}`, `${stick}.${i % 2 ? 'Y' : 'X'}`);
  alias(`Axis${i}.Negative`, `${stick}.${i % 2 ? 'Up' : 'Left'}`);
  alias(`Axis${i}.Positive`, `${stick}.${i % 2 ? 'Down' : 'Right'}`);
}

/** The controls that answer to one name in a chord. */
export const controlsNamed = (name: string): Control[] =>
  (ALTERNATIVES.get(name) ?? [name]).map(control);

/** Each change to the bindings looks at every chord again. A file with more than this is not remembered whole. */
const MAX_REMEMBERED = 10_000;
const remembered = new Map<string, readonly Combination[]>();

function chordCombinations(chord: string, shape: Shape): readonly Combination[] {
  // An axis takes the wheel's up and down.
  const key = shape === 'axis' ? chord.replace(/Mouse\.Wheel(?!\.)/, '$&.Y') : chord;
  if (remembered.size > MAX_REMEMBERED) remembered.clear();
  if (!remembered.has(key)) remembered.set(key, parseChord(key));
  return remembered.get(key)!;
}

function parseChord(chord: string): Combination[] {
  const absent: Control[] = [];
  let ways: Control[][] = [[]];
  const names = chord.split('+');
  for (const name of names) {
    if (name[0] === '!') absent.push(...controlsNamed(name.slice(1)));
    else ways = ways.flatMap((way) => controlsNamed(name).map((option) => [...way, option]));
  }
  return ways.map((held) => ({
    held,
    absent,
    assumesStandard: held.some((it) => it.device === 'gamepad' && !names.includes(it.name)),
    direction: undefined,
  }));
}

/** Every way to satisfy a binding in its proper form. */
export function combinationsOf(binding: Binding, shape: Shape): readonly Combination[] {
  const parts = partsOf(binding);
  return parts
    ? Object.entries(parts).flatMap(([part, chord]) =>
        chordCombinations(chord, shape).map((it) => ({ ...it, direction: PARTS[part as Part] })),
      )
    : chordCombinations(binding as string, shape);
}

/** The kinds of hardware that prompts and rebinding tell apart. The mouse goes with the keyboard. */
export type InputDevice = 'keyboard' | 'gamepad' | 'touch';

/** The control that stands for a binding in its proper form: a chord's last, a composite's first. */
export function mainControlOf(binding: Binding): Control {
  const parts = partsOf(binding);
  const chord = parts ? Object.values(parts)[0] : (binding as string);
  const names = chord.split('+').filter((name) => name[0] !== '!');
  return controlsNamed(names.at(-1)!)[0];
}

/** The device that a binding in its proper form is on. `System.Back` is on none. */
export function deviceOf(binding: Binding): InputDevice | undefined {
  const { device } = mainControlOf(binding);
  return device === 'system' ? undefined : device === 'mouse' ? 'keyboard' : device;
}

/** Every control that some bindings in their proper form mention. */
export const controlsIn = (bindings: readonly Binding[]): Control[] =>
  bindings.flatMap((binding) => combinationsOf(binding, 'button')).flatMap(({ held }) => held);
