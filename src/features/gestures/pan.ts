import type { Clock, TouchRecord } from '../../feature';
import { REST_TIME } from '../../util/feel';
import { length, newPoint } from '../../util/math';
import { Gesture, type GestureSink } from './gesture';

/** The movement of the fingers' centre. A finger that joins or leaves does not make it jump. */
export class Pan {
  private gesture: Gesture | undefined;
  private readonly unreported = newPoint();
  private reportedAt = 0;

  constructor(
    private readonly touches: TouchRecord[],
    private readonly clock: Clock,
    private readonly sink: GestureSink,
  ) {}

  move(touch: TouchRecord): void {
    this.unreported.x += touch.stepX / this.touches.length;
    this.unreported.y += touch.stepY / this.touches.length;
  }

  /** It starts once it has moved `threshold` game pixels. */
  report(threshold: number): void {
    const { unreported, touches, clock } = this;
    let { gesture } = this;
    const elapsed = clock.now - (gesture ? this.reportedAt : touches[0].beginTime);
    if (length(unreported.x, unreported.y) <= (gesture ? 0 : threshold)) {
      if (gesture && elapsed >= REST_TIME) gesture.velocityX = gesture.velocityY = 0;
      return;
    }
    gesture = this.gesture ??= new Gesture('pan', touches[0]);
    const seconds =
      Math.max(1, Math.min(elapsed, Math.max(REST_TIME, clock.now - clock.previous))) / 1000;
    this.reportedAt = clock.now;
    gesture.x = gesture.y = 0;
    for (let i = 0; i < touches.length; i++) {
      gesture.x += touches[i].x / touches.length;
      gesture.y += touches[i].y / touches.length;
    }
    gesture.fingers = touches.length;
    gesture.dx = unreported.x;
    gesture.dy = unreported.y;
    gesture.velocityX = unreported.x / seconds;
    gesture.velocityY = unreported.y / seconds;
    unreported.x = unreported.y = 0;
    this.sink.report(gesture);
  }

  finish(cancelled: boolean): void {
    if (this.gesture) this.sink.finish(this.gesture, cancelled);
    this.gesture = undefined;
    this.unreported.x = this.unreported.y = 0;
  }
}
