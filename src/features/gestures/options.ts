import { AMOUNT, BOOLEAN, DURATION, POSITIVE, type Rule } from '../../util/checks';
import { DOUBLE_TAP_DISTANCE, LONG_PRESS, SLOP } from '../../util/feel';

/** For `configure({ gestures })`. Distances are CSS pixels, and times are milliseconds. */
export interface GestureOptions {
  /** How far a finger may wander in a tap or a long press. @defaultValue 8 */
  tapDistance?: number;
  /** A tap waits until no double tap can follow, and a double tap makes no taps. @defaultValue false */
  tapWaits?: boolean;
  /** The longest pause between the taps of a double tap. @defaultValue 300 */
  doubleTapTime?: number;
  /** How far apart they may be. @defaultValue 40 */
  doubleTapDistance?: number;
  /** @defaultValue 500 */
  longPressTime?: number;
  /** How far a finger must go in the `flickTime` before it lifts. @defaultValue 100 */
  flickDistance?: number;
  /** @defaultValue 250 */
  flickTime?: number;
  /** How far the fingers' centre moves before a pan starts. @defaultValue 8 */
  panDistance?: number;
  /** How much two fingers' distance changes before a pinch starts. @defaultValue 8 */
  pinchDistance?: number;
  /** Radians that two fingers turn before a rotation starts. @defaultValue 0.1 */
  rotateAngle?: number;
  /** One swipe on a trackpad, with its coasting, presses `Mouse.Wheel.Down` or the like once. @defaultValue false */
  wheelSwipes?: boolean;
}

export type Thresholds = Required<GestureOptions>;

export const DEFAULTS: Thresholds = {
  tapDistance: SLOP,
  tapWaits: false,
  doubleTapTime: 300,
  doubleTapDistance: DOUBLE_TAP_DISTANCE,
  longPressTime: LONG_PRESS,
  flickDistance: 100,
  flickTime: 250,
  panDistance: SLOP,
  pinchDistance: SLOP,
  rotateAngle: 0.1,
  wheelSwipes: false,
};

export const RULES: Record<keyof GestureOptions, Rule> = {
  tapDistance: AMOUNT,
  tapWaits: BOOLEAN,
  doubleTapTime: DURATION,
  doubleTapDistance: AMOUNT,
  longPressTime: POSITIVE,
  flickDistance: AMOUNT,
  flickTime: POSITIVE,
  panDistance: AMOUNT,
  pinchDistance: AMOUNT,
  rotateAngle: AMOUNT,
  wheelSwipes: BOOLEAN,
};
