import type { TouchRecord, WheelTurn } from '../../feature';
import { SLOP } from '../../util/feel';
import { clamp, length, newPoint, type Point } from '../../util/math';
import { Gesture, type GestureSink } from './gesture';
import type { Thresholds } from './options';

/** A trackpad does not say when the fingers lift, so its pinch ends after this many quiet milliseconds. */
const TRACKPAD_SILENCE = 150;
/** Keeps one notch of a real wheel from being a leap. */
const MAX_WHEEL_STEP = 0.25;

function rescale(pinch: Gesture, scale: number): void {
  pinch.deltaScale = scale - pinch.scale;
  pinch.ratio = scale / pinch.scale;
  pinch.scale = scale;
}

/** Pinch and rotate, for one pair of fingers. */
export class TwoFingers {
  private pinch: Gesture | undefined;
  private rotate: Gesture | undefined;
  /** From the first finger to the second, by their travel, so that a resize is no movement. */
  private readonly span = newPoint();
  private readonly base: Point;
  private readonly startDistance: number;
  private turned = 0;

  constructor(
    readonly a: TouchRecord,
    readonly b: TouchRecord,
    private readonly sink: GestureSink,
  ) {
    this.span.x = b.x - a.x;
    this.span.y = b.y - a.y;
    this.base = { x: this.span.x - b.travelX + a.travelX, y: this.span.y - b.travelY + a.travelY };
    this.startDistance = Math.max(1, length(this.span.x, this.span.y));
  }

  get started(): boolean {
    return !!(this.pinch ?? this.rotate);
  }

  has(touch: TouchRecord): boolean {
    return touch === this.a || touch === this.b;
  }

  /** Summing each move's small turn is what keeps the angle from wrapping. */
  move(): void {
    const { a, b, span, base } = this;
    const x = base.x + b.travelX - a.travelX;
    const y = base.y + b.travelY - a.travelY;
    this.turned += Math.atan2(span.x * y - span.y * x, span.x * x + span.y * y);
    span.x = x;
    span.y = y;
  }

  report({ pinchDistance, rotateAngle }: Thresholds, pixelSize: number): void {
    const { span, startDistance, turned } = this;
    const distance = Math.max(1, length(span.x, span.y));
    if (Math.abs(distance - startDistance) > pinchDistance * pixelSize)
      this.pinch ??= new Gesture('pinch', span);
    if (Math.abs(turned) > rotateAngle && Math.abs(turned) * distance > SLOP * pixelSize) {
      this.rotate ??= new Gesture('rotate', span);
    }
    const { pinch, rotate } = this;
    if (pinch && pinch.scale !== distance / startDistance) {
      rescale(pinch, distance / startDistance);
      this.send(pinch);
    }
    if (rotate && rotate.angle !== turned) {
      rotate.deltaAngle = turned - rotate.angle;
      rotate.angle = turned;
      this.send(rotate);
    }
  }

  finish(cancelled: boolean): void {
    if (this.pinch) this.sink.finish(this.pinch, cancelled);
    if (this.rotate) this.sink.finish(this.rotate, cancelled);
  }

  private send(gesture: Gesture): void {
    gesture.x = (this.a.x + this.b.x) / 2;
    gesture.y = (this.a.y + this.b.y) / 2;
    this.sink.report(gesture);
  }
}

/** A pinch on a trackpad, which browsers send as wheel events. */
export class TrackpadPinch {
  private readonly pinch: Gesture;
  private reported = false;
  private scale = 1;
  private lastTime = 0;

  constructor(
    { x, y }: Point,
    private readonly sink: GestureSink,
  ) {
    this.pinch = new Gesture('pinch', { x, y, isMouse: true });
  }

  zoom({ x, y, dy }: WheelTurn, time: number): void {
    this.pinch.x = x;
    this.pinch.y = y;
    this.scale *= Math.exp(-clamp(dy, -MAX_WHEEL_STEP, MAX_WHEEL_STEP));
    this.lastTime = time;
  }

  /** Reports any change. Returns false once the pinch is over. */
  report(time: number): boolean {
    if (this.pinch.scale === this.scale) return time - this.lastTime <= TRACKPAD_SILENCE;
    this.reported = true;
    rescale(this.pinch, this.scale);
    this.sink.report(this.pinch);
    return true;
  }

  finish(cancelled: boolean): void {
    if (this.reported) this.sink.finish(this.pinch, cancelled);
  }
}
