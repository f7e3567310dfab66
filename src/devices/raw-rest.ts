const NOISE = 0.1;
/** A trigger only passes through the centre. An axis that stays there this long is a stick. */
const SETTLE_TIME = 500;

/** Whether a value lies between the centre and a little past where its control rests. */
const isAtRest = (value: number, rest: number): boolean =>
  value * rest > 0 && Math.abs(value) <= Math.abs(rest) + NOISE;

/**
 * Keeps a pad without the standard mapping silent at rest. Its triggers may rest at -1, its hat
 * beyond 1 and its switches on, so whatever is off centre when it connects is muted up to there.
 */
export class RawRest {
  private readonly axes: number[];
  private readonly buttons: number[];
  private readonly offCentreAt: number[] = [];

  constructor(pad: Gamepad) {
    this.axes = pad.axes.map((value) => (Math.abs(value) <= 1 ? value : 0));
    this.buttons = pad.buttons.map((button) => button.value || +button.pressed);
  }

  axis(index: number, value: number, time: number): number {
    if (Math.abs(value) > NOISE) this.offCentreAt[index] = time;
    else if (time - this.offCentreAt[index] > SETTLE_TIME) this.axes[index] = 0;
    return Math.abs(value) > 1.01 || isAtRest(value, this.axes[index]) ? 0 : value;
  }

  button(index: number, value: number): number {
    if (!value) this.buttons[index] = 0;
    return isAtRest(value, this.buttons[index]) ? 0 : value;
  }
}
