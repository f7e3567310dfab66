import { length } from '../../util/math';
import { directionOf } from '../devices/control-names';
import type { DeviceEvent } from '../devices/device-queue';

/** A wheel that has rested this many milliseconds presses at once, however little it turns. */
const REST = 100;

/** Makes presses of a wheel's turns, which on a trackpad come as a stream of small ones. */
export class WheelNotches {
  private turned = 0;
  private time = -Infinity;
  private direction = '';

  /** The direction to press, if this turn makes a press. */
  turn({ dx, dy }: DeviceEvent, time: number): string | undefined {
    const direction = directionOf(dx, dy);
    const rested = time - this.time > REST;
    this.turned += length(dx, dy);
    this.time = time;
    if (this.turned < 1 && !rested && direction === this.direction) return;
    this.turned = 0;
    return (this.direction = direction);
  }

  reset(): void {
    this.time = -Infinity;
  }
}
