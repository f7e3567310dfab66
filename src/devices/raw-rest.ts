const OFF_CENTRE = 0.1;
/** A trigger only passes through the centre. An axis that stays there this long is a stick. */
const SETTLE_TIME = 500;

/**
 * Keeps a pad without the standard mapping silent at rest. Its triggers may rest at -1, its hat
 * beyond 1 and its switches on, so whatever is off centre when it connects is muted on that side.
 */
export class RawRest {
  private readonly mutedSide: number[];
  private readonly offCentreAt: number[] = [];
  private readonly stuck: boolean[];

  constructor(pad: Gamepad) {
    this.mutedSide = pad.axes.map((value) =>
      Math.abs(value) > OFF_CENTRE && Math.abs(value) <= 1 ? Math.sign(value) : 0,
    );
    this.stuck = pad.buttons.map((button) => button.pressed || button.value > 0);
  }

  axis(index: number, value: number, time: number): number {
    if (Math.abs(value) > OFF_CENTRE) this.offCentreAt[index] = time;
    else if (time - this.offCentreAt[index] > SETTLE_TIME) this.mutedSide[index] = 0;
    return Math.abs(value) > 1.01 || Math.sign(value) === this.mutedSide[index] ? 0 : value;
  }

  button(index: number, value: number): number {
    this.stuck[index] &&= value > 0;
    return this.stuck[index] ? 0 : value;
  }
}
