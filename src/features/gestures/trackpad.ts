import type { DeviceEvent } from '../../core/devices/device-queue';
import { clamp } from '../../util/math';
import { Gesture, type GestureSink } from './gesture';
import { rescale } from './two-fingers';

/** A trackpad does not say when the fingers lift, so this long a silence stands for it. */
const SILENCE = 150;
/** Keeps one notch of a real wheel from being a leap. */
const MAX_STEP = 0.25;

/** A pinch on a trackpad, which browsers send as wheel events. */
export class Trackpad {
  private pinch: Gesture | undefined;
  private reported = false;
  private scale = 1;
  private lastTime = 0;

  constructor(private readonly sink: GestureSink) {}

  get active(): boolean {
    return !!this.pinch;
  }

  zoom(event: DeviceEvent, time: number): void {
    this.pinch ??= new Gesture('pinch', event);
    this.pinch.x = event.x;
    this.pinch.y = event.y;
    this.scale *= Math.exp(-clamp(event.dy, -MAX_STEP, MAX_STEP));
    this.lastTime = time;
  }

  report(time: number): void {
    const { pinch, scale } = this;
    if (!pinch) return;
    if (pinch.scale !== scale) {
      this.reported = true;
      rescale(pinch, scale);
      this.sink.report(pinch);
    } else if (time - this.lastTime > SILENCE) this.finish(false);
  }

  finish(cancelled: boolean): void {
    // One that has not changed yet was never reported, and so has no end.
    if (this.reported) this.sink.finish(this.pinch, cancelled);
    this.pinch = undefined;
    this.reported = false;
    this.scale = 1;
  }
}
