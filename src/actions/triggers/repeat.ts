import type { Trigger } from './trigger';

/** The most repeats that one long frame makes up for. */
const MAX_CATCH_UP = 10;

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
