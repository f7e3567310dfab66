import type { Trigger } from '../triggers';

export const tap =
  (longest: number): Trigger =>
  (input) => {
    if (input.justUp && input.heldFor <= longest) input.press();
    return false;
  };
