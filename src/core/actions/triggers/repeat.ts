import { MAX_CATCH_UP } from '../../../util/feel';
import type { Trigger } from '../triggers';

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
