import type { Trigger } from '../triggers';

/** Down from the last of `taps` presses until its release, so "tap, then tap and hold" works. */
export const multiTap =
  (taps: number, within: number): Trigger =>
  (input) => {
    if (input.justUp && input.heldFor > within) input.count = 0;
    if (!input.justDown) return input.active && input.down;
    input.count = ((input.idleFor <= within ? input.count : 0) + 1) % taps;
    return input.count === 0;
  };
