const NOISE = 0.1;
/** A trigger only passes through the centre. An axis that stays there this long is a stick. */
const SETTLE_TIME = 500;

/** Whether a value lies between the centre and a little past where its control rests. */
const isAtRest = (value: number, rest: number): boolean =>
  value * rest > 0 && Math.abs(value) <= Math.abs(rest) + NOISE;

/** A hat's x in each of its eight steps, clockwise from up. Its y is the same, two steps behind. */
const HAT_X = [0, 1, 1, 1, 0, -1, -1, -1];

/**
 * Keeps a pad without the standard mapping silent at rest. Its triggers may rest at -1 and its
 * switches on, so whatever is off centre when it connects is muted up to there. A hat is a d-pad on
 * one axis, which rests beyond 1. It comes out as two more axes, after the pad's last.
 */
export class RawRest {
  private readonly axes: number[];
  private readonly buttons: number[];
  private readonly offCentreAt: number[] = [];
  /**
   * Browsers report some triggers as exactly 0 until they are first pulled. Such an axis is taken
   * for one if it goes from part way up to -1 before it has ever rested at the centre.
   */
  private readonly maybeTriggers: ('idle' | 'pulled' | undefined)[];
  private hat = -1;
  private hatStep = 8;

  constructor(pad: Gamepad) {
    this.axes = [...pad.axes];
    this.maybeTriggers = pad.axes.map((value) => (value ? undefined : 'idle'));
    this.buttons = pad.buttons.map((button) => button.value || +button.pressed);
  }

  get axisCount(): number {
    return this.axes.length + (this.hat < 0 ? 0 : 2);
  }

  axis(index: number, value: number, time: number): number {
    const { hatStep } = this;
    const extra = index - this.axes.length;
    if (extra >= 0) return hatStep < 8 ? HAT_X[(hatStep + 6 * extra) % 8] : 0;
    if (value > 1.1 && this.hat < 0) this.hat = index;
    if (index === this.hat) {
      this.hatStep = Math.round((value + 1) * 3.5);
      return 0;
    }
    const { maybeTriggers } = this;
    if (maybeTriggers[index] && value > NOISE && value < 1) maybeTriggers[index] = 'pulled';
    if (maybeTriggers[index] === 'pulled' && value < NOISE - 1) this.axes[index] = -1;
    if (Math.abs(value) > NOISE) this.offCentreAt[index] = time;
    else if (time - this.offCentreAt[index] > SETTLE_TIME) {
      this.axes[index] = 0;
      maybeTriggers[index] = undefined;
    }
    return Math.abs(value) > 1.1 || isAtRest(value, this.axes[index]) ? 0 : value;
  }

  button(index: number, value: number): number {
    if (!value) this.buttons[index] = 0;
    return isAtRest(value, this.buttons[index]) ? 0 : value;
  }
}
