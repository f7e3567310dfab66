import {
  DIGITS,
  DIRECTIONS,
  LETTERS,
  MODIFIERS,
  MOUSE_BUTTONS,
  NAMED_KEYS,
  PAD_BUTTONS,
  type Modifier,
} from './control-names';

/** The hardware that a control is on. */
export type DeviceKind = 'keyboard' | 'mouse' | 'touch' | 'gamepad' | 'system';

/** How many numbers a control or an action carries: on or off, one signed, or two. */
export type Shape = 'button' | 'axis' | 'vector';

/** The parts of a stick that a control covers, as bits. */
export const LEFT = 1;
const RIGHT = 2;
export const UP = 4;
export const DOWN = 8;
export const X_AXIS = LEFT | RIGHT;
export const Y_AXIS = UP | DOWN;
const WHOLE = X_AXIS | Y_AXIS;

export const RAW_BUTTONS = 64;
export const RAW_AXES = 16;

/** A key, button or stick, on no device in particular. */
export class Control {
  /** Has values between off and on. */
  analog: boolean;
  /** Gives this frame's change, not a position. */
  relative = false;
  modifier: Modifier | undefined = undefined;
  /** The feature that supplies it, unless the core does. */
  feature: string | undefined = undefined;
  /** What prompts call it, if not its name in words. */
  label: string | undefined = undefined;
  /** The stick that this is an axis or a half of, or else itself. */
  root: Control = this;
  covers = WHOLE;
  /** Its axes and halves, which follow its value. */
  readonly parts: Control[] = [];

  constructor(
    readonly name: string,
    readonly device: DeviceKind,
    readonly shape: Shape,
  ) {
    this.analog = shape !== 'button';
  }
}

/** Whether two controls are the same, or share part of a stick. */
export const overlaps = (a: Control, b: Control): boolean =>
  a.root === b.root && (a.covers & b.covers) !== 0;

/** Every control, by its proper name. */
export const controls = new Map<string, Control>();

/** The control with this proper name. */
export const control = (name: string): Control => controls.get(name)!;

/** Options for `defineControl`. */
export interface ControlOptions {
  /** The hardware that prompts and rebinding count it under. */
  device: DeviceKind;
  /** A vector also gets `.X`, `.Y` and four directions, and an axis `.Negative` and `.Positive`. @defaultValue 'button' */
  shape?: Shape;
  /** It gives this frame's change, as the wheel does, and so has no halves. @defaultValue false */
  relative?: boolean;
  /** For a button: it has values between off and on, as a trigger does. @defaultValue false */
  analog?: boolean;
  /** The name of the feature that supplies it. A game without that feature cannot use it. */
  feature?: string;
  /** What prompts call it. @defaultValue its name in words, such as `Midi pedal` */
  label?: string;
}

/**
 * Adds a name that bindings can use, such as `Midi.Pedal`. Action maps are declared before there is
 * a game, so names belong to the page. Defining a name again returns the first control.
 */
export function defineControl(name: string, options: ControlOptions): Control {
  const {
    device,
    shape = 'button',
    relative = false,
    analog = shape !== 'button',
    feature,
  } = options;
  if (controls.has(name)) return control(name);
  const add = (fullName: string, ownShape: Shape): Control => {
    const added = Object.assign(new Control(fullName, device, ownShape), {
      relative,
      analog,
      feature,
    });
    controls.set(fullName, added);
    return added;
  };
  const root = add(name, shape);
  root.label = options.label;
  const addPart = (suffix: string, partShape: Shape, covers: number): void =>
    void root.parts.push(Object.assign(add(`${name}.${suffix}`, partShape), { root, covers }));
  if (shape === 'vector') {
    addPart('X', 'axis', X_AXIS);
    addPart('Y', 'axis', Y_AXIS);
  }
  const halves = { button: [], axis: ['Negative', 'Positive'], vector: DIRECTIONS }[shape];
  if (!relative) halves.forEach((half, i) => addPart(half, 'button', 1 << i));
  return root;
}

const define = (name: string, device: DeviceKind, options?: Partial<ControlOptions>): Control =>
  defineControl(name, { device, ...options });

for (const code of [
  ...LETTERS.map((letter) => `Key${letter}`),
  ...DIGITS.flatMap((digit) => [`Digit${digit}`, `Numpad${digit}`]),
  ...DIRECTIONS.map((direction) => `Arrow${direction}`),
  ...NAMED_KEYS,
]) {
  define(code, 'keyboard');
}
for (const [modifier, stem] of Object.entries(MODIFIERS)) {
  define(`${stem}Left`, 'keyboard').modifier = modifier as Modifier;
  define(`${stem}Right`, 'keyboard').modifier = modifier as Modifier;
}

for (const name of MOUSE_BUTTONS) define(`Mouse.${name}`, 'mouse');
define('Mouse.Move', 'mouse', { shape: 'vector', relative: true });
const wheel = define('Mouse.Wheel', 'mouse', { shape: 'vector', relative: true });
// These do not follow the wheel's value: each notch is a press, where a half would stay down.
DIRECTIONS.forEach((direction, i) =>
  Object.assign(define(`Mouse.Wheel.${direction}`, 'mouse'), { root: wheel, covers: 1 << i }),
);

for (const name of PAD_BUTTONS) define(`Pad.${name}`, 'gamepad', { analog: /^[LR]T$/.test(name) });
for (const side of ['Left', 'Right']) define(`Pad.${side}Stick`, 'gamepad', { shape: 'vector' });
for (let i = 0; i < RAW_BUTTONS; i++) define(`Pad.Button${i}`, 'gamepad', { analog: true });
for (let i = 0; i < RAW_AXES; i++) define(`Pad.Axis${i}`, 'gamepad', { shape: 'axis' });

define('Touch.Press', 'touch');

// The built-in features' controls are named here, so that a game without one is told which to add.
const gesture = (name: string, shape?: Shape, relative?: boolean): Control =>
  define(`Gesture.${name}`, 'touch', { shape, relative, feature: 'gesturesFeature' });
for (const name of ['Tap', 'DoubleTap', 'LongPress']) gesture(name);
for (const name of ['Pinch', 'Rotate']) gesture(name, 'axis', true);
gesture('Flick', 'vector');
gesture('Pan', 'vector', true);
define('Motion.Tilt', 'touch', { shape: 'vector', feature: 'tiltFeature' });
define('System.Back', 'system', { feature: 'systemBackFeature' });
