import { isRecord } from '../../util/checks';
import { toArray } from '../../util/list';
import { fold, quote, unknownName } from '../../util/names';
import { MODIFIERS } from '../devices/control-names';
import { controls, type Shape } from '../devices/controls';
import { PARTS, PRESETS, partsOf, type Binding, type BindingList, type Part } from './binding';
import { properName } from './spellings';

export const MAX_CHORD_LENGTH = 6;
const MAX_BINDINGS = 256;
const MODIFIER_NAMES = Object.keys(MODIFIERS);

const EXAMPLES: Record<Shape, string> = {
  button: '"Space" or "Pad.South"',
  axis: '"Pad.LeftStick.X" or { negative: "KeyA", positive: "KeyD" }',
  vector: '"WASD", "Pad.LeftStick" or { up, down, left, right }',
};

/** Where a name stands in a chord: modifiers first, in a fixed order, then the rest. */
function place(name: string): number {
  const index = MODIFIER_NAMES.indexOf(controls.get(name)?.modifier ?? name);
  return index < 0 ? MODIFIER_NAMES.length : index;
}

const isModifier = (name: string): boolean => place(name) < MODIFIER_NAMES.length;

function properChord(text: string): string {
  const fail = (problem: string): never => {
    throw new Error(`The binding ${quote(text)} ${problem}.`);
  };
  const pieces = text.split('+', MAX_CHORD_LENGTH + 1);
  if (pieces.length > MAX_CHORD_LENGTH) fail(`has more than ${MAX_CHORD_LENGTH} parts`);
  const parts = pieces.map((piece) => {
    const absent = piece.trim().startsWith('!');
    const spelling = piece.trim().slice(+absent);
    if (!spelling) fail('has an empty part. The + key is "Equal" or "NumpadAdd"');
    const name = properName(spelling);
    if (absent && !isModifier(name)) fail('puts "!" before something other than a modifier');
    if (pieces.length > 1 && PRESETS.has(name)) fail(`has the preset "${name}" in a chord`);
    return { name, absent };
  });
  if (parts.every((part) => part.absent)) fail('has nothing to press');
  if (new Set(parts.map((part) => part.name)).size < parts.length) fail('names a control twice');
  if (parts.filter((part) => shapeOf(part.name) !== 'button').length > 1) {
    fail('has more than one stick or axis');
  }
  return parts
    .sort((a, b) => place(a.name) - place(b.name))
    .map(({ name, absent }) => (absent ? `!${name}` : name))
    .join('+');
}

function properComposite(composite: object): Binding {
  const given = new Map<string, string>();
  for (const [key, chord] of Object.entries(composite)) {
    const part = fold(key);
    if (!Object.hasOwn(PARTS, part)) throw unknownName('direction', key, Object.keys(PARTS));
    if (given.has(part)) throw new Error(`${quote(composite)} gives "${part}" twice.`);
    if (chord === undefined) continue;
    const proper = typeof chord === 'string' && properChord(chord);
    if (!proper || shapeOf(proper) !== 'button') {
      throw new Error(`"${part}" takes one key, button or half axis, not ${quote(chord)}.`);
    }
    given.set(part, proper);
  }
  const parts = Object.keys(PARTS).filter((part) => given.has(part));
  if (new Set(parts.map((part) => part.endsWith('tive'))).size !== 1) {
    throw new Error(
      `A composite has negative and positive, or up, down, left and right, not ${quote(composite)}.`,
    );
  }
  return Object.fromEntries(parts.map((part) => [part as Part, given.get(part)]));
}

/** What a binding in its proper form gives. */
export function shapeOf(binding: Binding): Shape {
  const parts = partsOf(binding);
  if (parts) return parts.negative || parts.positive ? 'axis' : 'vector';
  const shapes = (binding as string).split('+').map((name) => controls.get(name)?.shape);
  return shapes.find((shape) => shape && shape !== 'button') ?? 'button';
}

function suits(binding: Binding, shape: Shape): boolean {
  const given = shapeOf(binding);
  if (given === shape) return true;
  // A stick can be a button (pushed past half), a button an axis, and the wheel either.
  if (shape === 'button') return !partsOf(binding);
  return shape === 'axis' && (given === 'button' || /Mouse\.Wheel(\+|$)/.test(`${binding}`));
}

/** Checks a binding and returns it with proper names in a fixed order. */
export function properBinding(binding: Binding, shape?: Shape): Binding {
  // Something like a Phaser Key or a joystick is no attempt at a composite.
  const isObject = isRecord(binding) && Object.keys(binding).length <= Object.keys(PARTS).length;
  if (!isObject && typeof binding !== 'string') {
    throw new Error(
      `A binding is a name such as ${EXAMPLES[shape ?? 'button']}, not ${quote(binding)}.`,
    );
  }
  const proper = isObject ? properComposite(binding) : properChord(binding as string);
  if (shape && !suits(proper, shape)) {
    throw new Error(
      `${quote(proper)} cannot drive this ${shape}. Use one like ${EXAMPLES[shape]}.`,
    );
  }
  return proper;
}

/** The same for a list, without repeats. */
export function properBindings(bindings: BindingList, shape: Shape): Binding[] {
  const given = toArray(bindings);
  if (given.length > MAX_BINDINGS)
    throw new Error(`An action takes at most ${MAX_BINDINGS} bindings.`);
  const proper = given.map((binding) => properBinding(binding, shape));
  return [...new Map(proper.map((binding) => [JSON.stringify(binding), binding])).values()];
}
