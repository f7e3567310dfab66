import { applyDeadZone } from '../../feature';
import { clamp, length, newPoint, setLength, type Point } from '../../util/math';

/** Options for how a stick turns a finger into a value. */
export interface StickOptions {
  /** `true` centres it under the finger, `false` fixes it, `follow` also trails the finger. @defaultValue true */
  floating?: boolean | 'follow';
  /** The part of its radius that gives zero. @defaultValue 0.1 */
  deadzone?: number;
  /** Makes a full diagonal give 1, 1. @defaultValue false */
  square?: boolean;
  /** Multiplies each axis. */
  inputScale?: Partial<Point>;
}

/** A stick's geometry. The offset is in radii and built up from movement, so it survives a resize. */
export class Stick {
  readonly value = newPoint();
  /** The base's centre. */
  readonly centre = newPoint();
  /** The thumb, in radii from the centre. */
  readonly thumb = newPoint();
  readonly radius = newPoint();
  readonly home = newPoint();
  view = { width: 0, height: 0 };
  private readonly offset = newPoint();
  private readonly deadZone: { inner: number; outer: number };

  constructor(private readonly options: StickOptions) {
    this.deadZone = { inner: options.deadzone ?? 0.1, outer: 1 };
  }

  /** Whether a point is on the base. */
  covers({ x, y }: Point): boolean {
    const { centre, radius } = this;
    return length((x - centre.x) / radius.x, (y - centre.y) / radius.y) <= 1;
  }

  /** A finger that is `faraway` counts as landing on the centre, so only its movement pushes. */
  grab(at: Point, faraway: boolean): void {
    const { centre, radius, offset } = this;
    if (this.options.floating !== false) this.moveTo(at);
    offset.x = faraway ? 0 : (at.x - centre.x) / radius.x;
    offset.y = faraway ? 0 : (at.y - centre.y) / radius.y;
    this.project();
  }

  drag(finger: { stepX: number; stepY: number }): void {
    const { offset, radius, centre } = this;
    offset.x += finger.stepX / radius.x;
    offset.y += finger.stepY / radius.y;
    const excess = this.options.floating === 'follow' ? 1 - 1 / length(offset.x, offset.y) : 0;
    if (excess > 0) {
      const { x, y } = centre;
      centre.x += offset.x * excess * radius.x;
      centre.y += offset.y * excess * radius.y;
      this.moveTo(centre);
      offset.x -= (centre.x - x) / radius.x;
      offset.y -= (centre.y - y) / radius.y;
    }
    this.project();
  }

  release(): void {
    this.offset.x = this.offset.y = 0;
    this.project();
  }

  /** Keeps the base inside the view, or at least no further out than its home is. */
  moveTo({ x, y }: Point): void {
    const { centre, radius, view, home } = this;
    centre.x = clamp(x, Math.min(radius.x, home.x), Math.max(view.width - radius.x, home.x));
    centre.y = clamp(y, Math.min(radius.y, home.y), Math.max(view.height - radius.y, home.y));
  }

  private project(): void {
    const { offset, thumb, value } = this;
    const { square, inputScale } = this.options;
    const reach = Math.max(1, length(offset.x, offset.y));
    value.x = thumb.x = offset.x / reach;
    value.y = thumb.y = offset.y / reach;
    applyDeadZone(value, this.deadZone);
    const longest = Math.max(Math.abs(value.x), Math.abs(value.y));
    if (square && longest) setLength(value, length(value.x, value.y) ** 2 / longest);
    if (!inputScale) return;
    value.x = value.x * (inputScale.x ?? 1) + 0;
    value.y = value.y * (inputScale.y ?? 1) + 0;
  }
}
