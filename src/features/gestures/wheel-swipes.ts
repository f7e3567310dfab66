import { directionOf, type WheelPresses, type WheelTurn } from '../../feature';
import { length, newPoint } from '../../util/math';

/** A swipe is over after this many quiet milliseconds. */
const SILENCE = 150;
// The rest are in notches.
/** A swipe's first pixels do not show which way it is going. */
const START = 0.03;
/** A swipe starts gently, so a first turn this large is a real wheel's. */
const MIN_NOTCH = 0.4;
/** Coasting only ever slows, so speeding up this much is a new swipe. Two merged events only double. */
const speedsUp = (size: number, slowest: number): boolean => size > 3 * slowest + 0.05;

/** Makes one press of a swipe on a trackpad and its coasting, and one of each notch of a real wheel. */
export class WheelSwipes implements WheelPresses {
  private readonly travel = newPoint();
  private time = -Infinity;
  private pressed = false;
  /** The size of a real wheel's notch, for as long as every turn is a whole number of them. */
  private notch = NaN;
  private fastest = 0;
  /** The smallest turn since it began to coast. */
  private slowest = Infinity;

  turn({ dx, dy }: WheelTurn, time: number): string | undefined {
    const { travel } = this;
    const size = length(dx, dy);
    const notches = size / this.notch;
    const isNotch = Math.abs(notches - Math.max(1, Math.round(notches))) < 1e-3;
    const turnsBack = dx * travel.x + dy * travel.y < 0 && size >= START;
    const isFirst = turnsBack || time - this.time > SILENCE;
    if (!isNotch) this.notch = isFirst && size >= MIN_NOTCH ? size : NaN;
    if (isFirst || isNotch || speedsUp(size, this.slowest)) {
      travel.x = travel.y = this.fastest = 0;
      this.slowest = Infinity;
      this.pressed = false;
    }
    this.time = time;
    this.fastest = Math.max(this.fastest, size);
    if (size < this.fastest / 3) this.slowest = Math.min(this.slowest, size);
    travel.x += dx;
    travel.y += dy;
    if (this.pressed || length(travel.x, travel.y) < START) return;
    this.pressed = true;
    return directionOf(travel.x, travel.y);
  }
}
