import type { GameInput, TouchRecord } from '../../feature';
import { REST_TIME, SLOP } from '../../util/feel';
import { length, type Point } from '../../util/math';
import { Gesture, type GestureSink } from './gesture';
import type { Thresholds } from './options';

/** Half a second of the fastest touch screens' moves. */
const TRAIL_LENGTH = 128;

/** Where a finger has lately been. */
class Trail {
  /** A ring of time, x and y. */
  private readonly samples = new Float64Array(3 * TRAIL_LENGTH);
  count = 0;

  add(touch: TouchRecord): void {
    const at = 3 * (this.count++ % TRAIL_LENGTH);
    this.samples[at] = touch.updateTime;
    this.samples[at + 1] = touch.travelX;
    this.samples[at + 2] = touch.travelY;
  }

  /** How far it has moved in its last milliseconds. */
  movement(touch: TouchRecord, ms: number): Point {
    const { samples, count } = this;
    let at = 0;
    for (let i = count - 1; i >= 0 && i >= count - TRAIL_LENGTH; i--) {
      at = 3 * (i % TRAIL_LENGTH);
      if (samples[at] <= touch.updateTime - ms) break;
    }
    return { x: touch.travelX - samples[at + 1], y: touch.travelY - samples[at + 2] };
  }
}

/** Tap, double tap, long press and flick: what a finger can do while it is the only one. */
export class OneFinger {
  /** Unset as soon as a second finger joins it. */
  touch: TouchRecord | undefined;
  private still = true;
  private readonly trail = new Trail();
  /** A tap that may yet be the first of two. With `eventId`, it has not been reported. */
  private firstTap: { touch: TouchRecord; eventId?: number } | undefined;

  constructor(
    private readonly input: GameInput,
    private readonly thresholds: Thresholds,
    private readonly sink: GestureSink,
  ) {}

  /** Follows this touch, or with none, stops following. */
  begin(touch: TouchRecord | undefined): void {
    this.touch = touch;
    this.still = true;
    this.trail.count = 0;
    if (!touch) return;
    this.trail.add(touch);
    if (!this.followsFirstTap(touch)) this.ruleOutDoubleTap();
  }

  move(touch: TouchRecord): void {
    if (touch !== this.touch) return;
    this.trail.add(touch);
    if (this.input.pointers.distance(touch) <= this.thresholds.tapDistance) return;
    this.still = false;
    this.ruleOutDoubleTap();
  }

  tick(touch: TouchRecord): void {
    const held = this.input.clock.eventTime - touch.beginTime;
    if (touch !== this.touch || !this.still || held < this.thresholds.longPressTime) return;
    this.still = false;
    this.ruleOutDoubleTap();
    this.sink.report(new Gesture('longpress', touch));
  }

  end(touch: TouchRecord): void {
    if (touch !== this.touch) return;
    if (this.still) this.tap(touch);
    else this.flick(touch);
  }

  /** Called once a frame, so that a waiting tap goes out when its time is up. */
  update(): void {
    if (!this.firstTap || this.touch) return;
    const waited = this.input.clock.now - this.firstTap.touch.updateTime;
    if (waited >= this.thresholds.doubleTapTime) this.ruleOutDoubleTap();
  }

  forget(): void {
    this.firstTap = undefined;
  }

  private followsFirstTap(touch: TouchRecord): boolean {
    const first = this.firstTap?.touch;
    const { doubleTapTime, doubleTapDistance } = this.thresholds;
    return (
      !!first &&
      touch.beginTime - first.updateTime < doubleTapTime &&
      length(touch.x - first.x, touch.y - first.y) <
        doubleTapDistance * this.input.pointers.pixelSize
    );
  }

  private ruleOutDoubleTap(): void {
    const { firstTap } = this;
    this.forget();
    if (firstTap?.eventId) this.sink.report(new Gesture('tap', firstTap.touch), firstTap.eventId);
  }

  private tap(touch: TouchRecord): void {
    const { tapWaits } = this.thresholds;
    const isSecond = !!this.firstTap;
    const eventId = tapWaits ? this.input.clock.lastEventId : undefined;
    this.firstTap = isSecond ? undefined : { touch, eventId };
    if (!tapWaits) this.sink.report(new Gesture('tap', touch));
    if (isSecond) this.sink.report(new Gesture('doubletap', touch));
  }

  /** A flick has lately come far, and is still moving as it lifts. */
  private flick(touch: TouchRecord): void {
    const { flickDistance, flickTime } = this.thresholds;
    const { pixelSize } = this.input.pointers;
    const { x: dx, y: dy } = this.trail.movement(touch, flickTime);
    const { x, y } = this.trail.movement(touch, REST_TIME);
    if (length(dx, dy) <= flickDistance * pixelSize) return;
    if (length(x, y) <= Math.min(SLOP, flickDistance) * pixelSize) return;
    const seconds = Math.min(REST_TIME, Math.max(1, touch.updateTime - touch.beginTime)) / 1000;
    const motion = { angle: Math.atan2(y, x), velocityX: x / seconds, velocityY: y / seconds };
    this.sink.report(Object.assign(new Gesture('flick', touch), { dx, dy }, motion));
  }
}
