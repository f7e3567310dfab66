import type { Pointers, TouchRecord } from '../../feature';
import { LONG_PRESS, SLOP } from '../../util/feel';
import { length } from '../../util/math';
import { Gesture, type GestureSink } from './gesture';

/** Distances are in CSS pixels, so that they feel the same at any game scale. */
const FLICK_DISTANCE = 100;
const FLICK_TIME = 250;
const DOUBLE_TAP_DISTANCE = 40;
const DOUBLE_TAP_TIME = 300;

/** Tap, double tap, long press and flick: what a finger can do while it is the only one. */
export class OneFinger {
  /** Unset as soon as a second finger joins it. */
  touch: TouchRecord | undefined;
  lastTap: TouchRecord | undefined;
  private still = true;

  constructor(
    private readonly pointers: Pointers,
    private readonly sink: GestureSink,
  ) {}

  begin(touch: TouchRecord | undefined): void {
    this.touch = touch;
    this.still = true;
  }

  move(touch: TouchRecord): void {
    if (touch === this.touch && this.pointers.distance(touch) > SLOP) this.still = false;
  }

  tick(touch: TouchRecord, time: number): void {
    if (touch !== this.touch || !this.still || time - touch.beginTime < LONG_PRESS) return;
    this.still = false;
    this.sink.report(new Gesture('longpress', touch));
  }

  end(touch: TouchRecord): void {
    if (touch !== this.touch) return;
    if (this.still) return this.tap(touch);
    const duration = Math.max(1, touch.updateTime - touch.beginTime);
    if (duration >= FLICK_TIME || this.pointers.distance(touch) <= FLICK_DISTANCE) return;
    const { travelX: dx, travelY: dy } = touch;
    const velocityX = (dx / duration) * 1000;
    const velocityY = (dy / duration) * 1000;
    const angle = Math.atan2(dy, dx);
    this.sink.report(
      Object.assign(new Gesture('flick', touch), { dx, dy, angle, velocityX, velocityY }),
    );
  }

  private tap(touch: TouchRecord): void {
    const last = this.lastTap;
    const double =
      last &&
      touch.beginTime - last.updateTime < DOUBLE_TAP_TIME &&
      length(touch.x - last.x, touch.y - last.y) < DOUBLE_TAP_DISTANCE * this.pointers.pixelSize;
    this.lastTap = double ? undefined : touch;
    this.sink.report(new Gesture('tap', touch));
    if (double) this.sink.report(new Gesture('doubletap', touch));
  }
}
