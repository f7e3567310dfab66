import type { Trigger } from '../triggers';

export const hold =
  (duration: number): Trigger =>
  (input) => {
    const done = input.down && input.heldFor >= duration;
    input.progress = done ? 1 : input.down ? input.heldFor / duration : 0;
    if (done && !input.active) input.press(input.heldFor - duration);
    return done;
  };
