import {
  ANY,
  BOOLEAN,
  DURATION,
  FRACTION,
  NUMBER,
  POINT,
  POSITIVE,
  SHARE,
  TEXT,
  either,
  oneOf,
  shape,
  type Rule,
} from '../../util/checks';
import type { Point } from '../../util/math';
import type { FeedTarget } from './feed';
import type { Skin } from './look';
import type { PlacementOptions } from './placement';
import type { StickOptions } from './stick';

/** Options that all on-screen controls share. */
export interface WidgetOptions extends PlacementOptions {
  /**
   * `auto` shows it on touch devices while touch is in use. `always` also lets the mouse work it.
   * @defaultValue 'auto'
   */
  show?: 'auto' | 'always';
  /** What a layout chosen by the player is saved under. @defaultValue the name of what it feeds */
  name?: string;
  /** What prompts call it. A button also shows this. */
  label?: string;
  /** Opacity at rest. @defaultValue 0.6 */
  inactiveOpacity?: number;
  /** Opacity while touched. @defaultValue 1 */
  activeOpacity?: number;
}

/** A stick's delays, in milliseconds. */
export interface PhaseOptions {
  /** Before it appears and listens. @defaultValue 0 */
  startupDelay?: number;
  /** Before a touch takes it. A shorter touch passes through to the game. @defaultValue 0 */
  activationDelay?: number;
  /** From letting go until it fades. @defaultValue 500 */
  inactiveDelay?: number;
  /** From then until it goes home. 0 means never. @defaultValue 2000 */
  resetDelay?: number;
}

/** Options for `this.add.joystick`. Sizes are game pixels, or up to 1, fractions of the view. */
export interface JoystickOptions extends WidgetOptions, StickOptions, PhaseOptions {
  /**
   * A pad control or an action, or one for each axis, or `false` for nothing.
   * @defaultValue `Pad.LeftStick` for the first stick, and `Pad.RightStick` for the second
   */
  feeds?: FeedTarget | { x?: FeedTarget; y?: FeedTarget } | false;
  /** The base, and how far the thumb travels. Two values make an ellipse. @defaultValue 60 CSS pixels */
  radius?: number | Point;
  /** @defaultValue 0.45 of the base */
  thumbRadius?: number;
  /** The area around its home that takes touches. @defaultValue 6 radii across, or 3 if fixed */
  area?: { width: number; height: number };
  /** Replaces the default look of the base. */
  base?: Skin;
  /** Replaces the default look of the thumb. */
  thumb?: Skin;
}

/** Options for `this.add.touchButton`. */
export interface TouchButtonOptions extends WidgetOptions {
  /** A pad button, an action, or `false` for nothing. @defaultValue 'Pad.South' */
  feeds?: FeedTarget | false;
  /** Game pixels, or up to 1, a fraction of the view's shorter side. @defaultValue 36 CSS pixels */
  radius?: number;
  /** Replaces the default look. */
  face?: Skin;
  /** Shown in place of the face while it is held. */
  pressedFace?: Skin;
  /** A thumb can roll from one such button to the next, or rest on both. @defaultValue false */
  slide?: boolean;
  /** Milliseconds that the phone vibrates for on each press. @defaultValue 0 */
  vibrate?: number;
}

/** Options for `this.add.dpad`. */
export interface DpadOptions extends WidgetOptions, Pick<JoystickOptions, 'area'> {
  /** With 4, it has no diagonals. @defaultValue 8 */
  directions?: 4 | 8;
  /** As a stick's. @defaultValue 'Pad.Dpad' */
  feeds?: JoystickOptions['feeds'];
  /** Game pixels, or up to 1, a fraction of the view's shorter side. @defaultValue 60 CSS pixels */
  radius?: number;
  /** The part of its radius that gives no direction. @defaultValue 0.2 */
  deadzone?: number;
  /** Replaces the default look. */
  face?: Skin;
  /** The key of a texture with all four arms pressed. Only the arms that are held are shown. */
  pressedFace?: string;
  /** Milliseconds that the phone vibrates for on each new direction. @defaultValue 0 */
  vibrate?: number;
}

const SIZE: Rule = [
  (value) => ['width', 'height'].every((side) => POSITIVE[0](Object(value)[side])),
  '{ width, height }, both above 0',
];
const SKIN: Rule = [
  (value) => typeof value === 'string' || !!(value as Phaser.GameObjects.GameObject)?.scene,
  'a texture key or a GameObject',
];

const WIDGET_RULES = {
  x: NUMBER,
  y: NUMBER,
  reference: SIZE,
  show: oneOf('auto', 'always'),
  name: TEXT,
  label: TEXT,
  inactiveOpacity: SHARE,
  activeOpacity: SHARE,
  feeds: ANY,
};

export const BUTTON_RULES: Record<keyof TouchButtonOptions, Rule> = {
  ...WIDGET_RULES,
  radius: POSITIVE,
  face: SKIN,
  pressedFace: SKIN,
  slide: BOOLEAN,
  vibrate: DURATION,
};

export const DPAD_RULES: Record<keyof DpadOptions, Rule> = {
  ...WIDGET_RULES,
  directions: oneOf(4, 8),
  radius: POSITIVE,
  deadzone: FRACTION,
  area: SIZE,
  face: SKIN,
  pressedFace: [TEXT[0], 'a texture key'],
  vibrate: DURATION,
};

export const JOYSTICK_RULES: Record<keyof JoystickOptions, Rule> = {
  ...WIDGET_RULES,
  radius: either(POSITIVE, shape({ x: POSITIVE, y: POSITIVE })),
  thumbRadius: POSITIVE,
  area: SIZE,
  base: SKIN,
  thumb: SKIN,
  floating: oneOf(true, false, 'follow'),
  deadzone: FRACTION,
  square: BOOLEAN,
  inputScale: POINT,
  startupDelay: DURATION,
  activationDelay: DURATION,
  inactiveDelay: DURATION,
  resetDelay: DURATION,
};
