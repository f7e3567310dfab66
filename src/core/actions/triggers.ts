import { MAX_CATCH_UP } from '../../util/feel';

/** What a trigger knows. There is one for each action of each handle. */
export interface TriggerInput {
  /** Whether any binding is held. */
  readonly down: boolean;
  /** True only in the call for the moment that `down` changed. */
  readonly justDown: boolean;
  readonly justUp: boolean;
  /** Milliseconds that the current or last press has lasted. */
  readonly heldFor: number;
  /** Milliseconds from the last release until now, or until the current press. */
  readonly idleFor: number;
  /** The bindings' merged value. */
  readonly value: number;
  /** What the trigger last returned. */
  readonly active: boolean;
  /** Shown as the action's `progress`. */
  progress: number;
  /** A number for the trigger's own use. A cancel sets it back to 0. */
  count: number;
  /** Makes one fresh press, as of `ago` milliseconds back, whatever the trigger returns. */
  press(ago?: number): void;
}

/** Says whether the action is down. Called at each press and release, and on each frame. */
export type Trigger = (input: TriggerInput) => boolean;

export const hold =
  (duration: number): Trigger =>
  (input) => {
    const done = input.down && input.heldFor >= duration;
    input.progress = done ? 1 : input.down ? input.heldFor / duration : 0;
    if (done && !input.active) input.press(input.heldFor - duration);
    return done;
  };

export const tap =
  (longest: number): Trigger =>
  (input) => {
    if (input.justUp && input.heldFor <= longest) input.press();
    return false;
  };

/** Down from the last of `taps` presses until its release, so "tap, then tap and hold" works. */
export const multiTap =
  (taps: number, within: number): Trigger =>
  (input) => {
    if (input.justUp && input.heldFor > within) input.count = 0;
    if (!input.justDown) return input.active && input.down;
    input.count = ((input.idleFor <= within ? input.count : 0) + 1) % taps;
    return input.count === 0;
  };

export const toggle: Trigger = (input) => input.active !== input.justDown;

export const repeat =
  (delay = 500, interval = 100): Trigger =>
  (input) => {
    if (input.justDown) input.count = 0;
    else if (input.down) {
      const due = Math.floor((input.heldFor - delay) / interval) + 1;
      input.count = Math.max(input.count, due - MAX_CATCH_UP);
      for (; input.count < due; input.count++) input.press();
    }
    return input.down;
  };
