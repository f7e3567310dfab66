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
  /** The stick that this is an axis or a half of, or else itself. */
  root: Control = this;
  covers = WHOLE;
  /** The axes and halves that follow this control's value. */
  readonly views: Control[] = [];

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

function define(name: string, device: DeviceKind, shape: Shape = 'button'): Control {
  const control = new Control(name, device, shape);
  controls.set(name, control);
  return control;
}

function defineView(root: Control, suffix: string, covers: number): void {
  const shape = covers === X_AXIS || covers === Y_AXIS ? 'axis' : 'button';
  const view = define(`${root.name}.${suffix}`, root.device, shape);
  root.views.push(Object.assign(view, { root, covers, analog: true, relative: root.relative }));
}

function defineVector(name: string, device: DeviceKind, relative: boolean): void {
  const root = Object.assign(define(name, device, 'vector'), { relative });
  defineView(root, 'X', X_AXIS);
  defineView(root, 'Y', Y_AXIS);
  if (!relative) DIRECTIONS.forEach((direction, i) => defineView(root, direction, 1 << i));
}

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
defineVector('Mouse.Wheel', 'mouse', true);
// Not views: each notch is a press of its own, where a view would stay down across notches.
DIRECTIONS.forEach((direction, i) => {
  const notch = define(`Mouse.Wheel.${direction}`, 'mouse');
  Object.assign(notch, { root: control('Mouse.Wheel'), covers: 1 << i });
});
defineVector('Mouse.Move', 'mouse', true);

for (const name of PAD_BUTTONS) define(`Pad.${name}`, 'gamepad').analog = /^[LR]T$/.test(name);
defineVector('Pad.LeftStick', 'gamepad', false);
defineVector('Pad.RightStick', 'gamepad', false);
for (let i = 0; i < RAW_BUTTONS; i++) define(`Pad.Button${i}`, 'gamepad').analog = true;
for (let i = 0; i < RAW_AXES; i++) {
  const axis = define(`Pad.Axis${i}`, 'gamepad', 'axis');
  defineView(axis, 'Negative', LEFT);
  defineView(axis, 'Positive', RIGHT);
}

define('Touch.Press', 'touch');
for (const name of ['Tap', 'DoubleTap', 'LongPress']) define(`Gesture.${name}`, 'touch');
for (const name of ['Pinch', 'Rotate']) define(`Gesture.${name}`, 'touch', 'axis').relative = true;
defineVector('Gesture.Flick', 'touch', false);
defineVector('Gesture.Pan', 'touch', true);

define('System.Back', 'system');
