import {
  ANY,
  BOOLEAN,
  DURATION,
  FRACTION,
  FUNCTION,
  NUMBER,
  POINT,
  POSITIVE,
  TEXT,
  either,
  oneOf,
  shape,
  whole,
  type Rule,
} from '../../util/checks';
import type { Point } from '../../util/math';
import type { Chord, Part } from './binding';
import type { ValueModifier } from './modifiers';
import type { Trigger } from './triggers';

/** Options for every kind of action. Durations are in milliseconds. */
export interface ActionOptions {
  /** The name that players see. A function lets the language change. @defaultValue the action's key, in words */
  label?: string | (() => string);
  /** The options that the controls screen offers to players. */
  adjustable?: readonly ('toggle' | 'hold' | 'invert' | 'scale' | 'deadzone')[];
  /** Whatever a player rebinds, it keeps a binding on each device that it has one on. @defaultValue false */
  required?: boolean;
  /** Its earlier names, as `action` or `map.action`. It takes over what players saved under them. */
  formerly?: string | readonly string[];
  /** How long a press waits for `consume()`. @defaultValue 100 */
  buffer?: number;
  /** Presses once held this long, with `progress` rising from 0 to 1. */
  hold?: number;
  /** Presses on release, if held no longer than this. */
  tap?: number;
  /** Presses on this many quick presses in a row: 2 is a double tap. */
  taps?: number;
  /** The longest pause between `taps`, or between the steps of a `sequence`. @defaultValue 300 */
  within?: number;
  /** Presses again while held. `true` waits 500, then repeats every 100. */
  repeat?: boolean | { delay?: number; interval?: number };
  /** One press turns the action on, the next turns it off. */
  toggle?: boolean;
  /** Your own rule for when the action is down. */
  trigger?: Trigger;
}

/** Options for `button`. */
export interface ButtonOptions extends ActionOptions {
  /** Takes a control that was already held when the action started hearing, as for a sprint. */
  pickUp?: boolean;
  /**
   * What must be pressed, in order, just before the binding. A step is another button of the
   * same map, which follows rebinding, or a control, or several held together (`down+forward`), or a
   * list of alternatives.
   */
  sequence?: readonly (Chord | readonly Chord[])[];
  /** Another button of the same map, whose bindings work this one too, and follow rebinding. */
  endsWith?: string;
}

/** Options for `axis` and `vector`. Modifiers apply in the order listed here. */
export interface AnalogOptions extends ActionOptions {
  /** What players see for each direction, such as `{ negative: 'Brake', positive: 'Accelerate' }`. */
  labels?: { [P in Part]?: string | (() => string) };
  /** With opposite directions held: neither counts, or the last or the first pressed. @defaultValue 'cancel' */
  opposite?: 'cancel' | 'last' | 'first';
  /** For pads: radial and rescaled. A number is the inner edge. @defaultValue 0.125 to 0.925 */
  deadzone?: number | { inner?: number; outer?: number };
  /** An exponent for the length (2 gives finer control near the centre), or a function of it. */
  curve?: number | ((length: number) => number);
  /** Allows only 4 or 8 directions. */
  snap?: 4 | 8;
  /** Flips both axes, or one. */
  invert?: boolean | 'x' | 'y';
  /** Multiplies both axes, or each. */
  scale?: number | Partial<Point>;
  /** Your own change to the value. */
  modifier?: ValueModifier;
}

const listOf = ([accepts, expected]: Rule): Rule => [
  (value) => Array.isArray(value) && value.every(accepts),
  `a list of ${expected}`,
];

const ACTION_RULES: Record<keyof ActionOptions, Rule> = {
  label: ANY,
  adjustable: listOf(oneOf('toggle', 'hold')),
  required: BOOLEAN,
  formerly: either(TEXT, listOf(TEXT)),
  buffer: DURATION,
  hold: DURATION,
  tap: POSITIVE,
  taps: whole(1),
  within: POSITIVE,
  repeat: either(BOOLEAN, shape({ delay: DURATION, interval: POSITIVE })),
  toggle: BOOLEAN,
  trigger: FUNCTION,
};

export const BUTTON_RULES: Record<keyof ButtonOptions, Rule> = {
  ...ACTION_RULES,
  pickUp: BOOLEAN,
  endsWith: TEXT,
  sequence: [(value) => Array.isArray(value) && value.length < 32, 'a list of up to 31 steps'],
};

export const ANALOG_RULES: Record<keyof AnalogOptions, Rule> = {
  ...ACTION_RULES,
  adjustable: listOf(oneOf('toggle', 'hold', 'invert', 'scale', 'deadzone')),
  labels: shape({ negative: ANY, positive: ANY, up: ANY, down: ANY, left: ANY, right: ANY }),
  deadzone: either(FRACTION, shape({ inner: FRACTION, outer: POSITIVE })),
  curve: either(POSITIVE, FUNCTION),
  opposite: oneOf('cancel', 'last', 'first'),
  snap: oneOf(4, 8),
  invert: oneOf(true, false, 'x', 'y'),
  scale: either(NUMBER, POINT),
  modifier: FUNCTION,
};
