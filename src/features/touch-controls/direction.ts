import { length, type Point } from '../../util/math';

/** Radians that a push may stray past a border before the direction changes. */
const BORDER_MARGIN = (6 * Math.PI) / 180;
/** A direction ends at this share of the push that it takes to begin one. */
const RELEASE_SHARE = 0.8;

/** Turns an analog push into one of four or eight directions, with no flutter at their borders. */
export class Direction implements Point {
  /** -1, 0 or 1. */
  x = 0;
  y = 0;
  /** An axis counts if it has at least this share of the push. */
  private readonly axisShare: number;
  /** The cosine of the widest angle at which a push keeps its direction. */
  private readonly keepCosine: number;

  constructor(
    private readonly minPush = 0,
    private readonly ways: 4 | 8 = 8,
  ) {
    this.axisShare = Math.sin(Math.PI / ways);
    this.keepCosine = Math.cos(Math.PI / ways + BORDER_MARGIN);
  }

  /** Returns whether the direction changed. */
  update(push: Point): boolean {
    const size = length(push.x, push.y);
    const held = length(this.x, this.y);
    let x = 0;
    let y = 0;
    if (size > this.minPush * (held ? RELEASE_SHARE : 1)) {
      if (push.x * this.x + push.y * this.y > size * held * this.keepCosine) return false;
      const isFlat = Math.abs(push.x) >= Math.abs(push.y);
      const hasDiagonal =
        this.ways === 8 && Math.min(Math.abs(push.x), Math.abs(push.y)) > size * this.axisShare;
      if (isFlat || hasDiagonal) x = push.x > 0 ? 1 : -1;
      if (!isFlat || hasDiagonal) y = push.y > 0 ? 1 : -1;
    }
    const changed = x !== this.x || y !== this.y;
    this.x = x;
    this.y = y;
    return changed;
  }

  /** Whether it includes one of the four main directions. */
  has(part: readonly [x: number, y: number]): boolean {
    return this.x * part[0] + this.y * part[1] > 0;
  }
}
