import type { Point } from 'phaser-input-system';
import { REST_TIME } from '../../util/feel';
import { newPoint } from '../../util/math';

/** Milliseconds over which a finger's speed is averaged, and over which coasting dies away. */
const MEMORY = 50;
const FRICTION = 325;
/** Pixels a millisecond. */
const MIN_SPEED = 0.05;
const MAX_SPEED = 8;

/** The speed of a finger, and the coasting that follows when it lifts. */
export class Momentum {
  /** Pixels a millisecond, while it coasts. */
  readonly velocity = newPoint();
  private readonly moved = newPoint();
  private span = 0;
  private time = 0;

  get coasting(): boolean {
    return !!(this.velocity.x || this.velocity.y);
  }

  stop(): void {
    this.velocity.x = this.velocity.y = 0;
  }

  grab(time: number): void {
    this.stop();
    this.moved.x = this.moved.y = this.span = 0;
    this.time = time;
  }

  track({ x, y }: Point, time: number): void {
    const elapsed = time - this.time;
    const kept = Math.exp(-elapsed / MEMORY);
    this.moved.x = this.moved.x * kept + x;
    this.moved.y = this.moved.y * kept + y;
    this.span = this.span * kept + elapsed;
    this.time = time;
  }

  release(time: number): void {
    if (time - this.time >= REST_TIME || !this.span) return;
    this.track({ x: 0, y: 0 }, time);
    for (const axis of ['x', 'y'] as const) {
      const speed = this.moved[axis] / this.span;
      if (Math.abs(speed) >= MIN_SPEED)
        this.velocity[axis] = Math.sign(speed) * Math.min(MAX_SPEED, Math.abs(speed));
    }
  }

  /** Writes the distance covered up to `time`, which is the same at any frame rate. */
  coast(time: number, out: Point): Point {
    const { velocity } = this;
    const kept = Math.exp(-Math.max(0, time - this.time) / FRICTION);
    this.time = time;
    out.x = velocity.x * FRICTION * (1 - kept);
    out.y = velocity.y * FRICTION * (1 - kept);
    velocity.x *= kept;
    velocity.y *= kept;
    if (Math.abs(velocity.x) + Math.abs(velocity.y) < MIN_SPEED) this.stop();
    return out;
  }
}
