import type { Point } from './math';

/** Something with a position, a rotation and a scale. */
export interface Placed extends Point {
  rotation: number;
  scaleX: number;
  scaleY: number;
}

/** A 2D transform. Phaser's own has single precision, and allocates as it is used. */
export class Affine {
  a = 1;
  b = 0;
  c = 0;
  d = 1;
  x = 0;
  y = 0;

  copy({ a, b, c, d, x, y }: Affine): this {
    this.a = a;
    this.b = b;
    this.c = c;
    this.d = d;
    this.x = x;
    this.y = y;
    return this;
  }

  /** Goes down into the space of something that is placed in this one. */
  enter({ x, y, rotation, scaleX, scaleY }: Placed): this {
    const { a, b, c, d } = this;
    const sin = rotation ? Math.sin(rotation) : 0;
    const cos = rotation ? Math.cos(rotation) : 1;
    this.x += a * x + c * y;
    this.y += b * x + d * y;
    this.a = (a * cos + c * sin) * scaleX;
    this.b = (b * cos + d * sin) * scaleX;
    this.c = (c * cos - a * sin) * scaleY;
    this.d = (d * cos - b * sin) * scaleY;
    return this;
  }

  apply({ x, y }: Point, out: Point): Point {
    out.x = this.a * x + this.c * y + this.x;
    out.y = this.b * x + this.d * y + this.y;
    return out;
  }

  invert(point: Point, out: Point): Point {
    const { a, b, c, d } = this;
    const x = point.x - this.x;
    const y = point.y - this.y;
    out.x = (d * x - c * y) / (a * d - b * c);
    out.y = (a * y - b * x) / (a * d - b * c);
    return out;
  }
}

export const IDENTITY = new Affine();

/** Far enough that a browser's rounding does not matter, and negative so that no page grows. */
const PROBE = -128;

/** Works out a transform that is only known by where it takes points. */
export function measureAffine(map: (x: number, y: number) => Point): Affine {
  const { x, y } = map(0, 0);
  const across = map(PROBE, 0);
  const down = map(0, PROBE);
  const measured = new Affine();
  measured.a = (across.x - x) / PROBE;
  measured.b = (across.y - y) / PROBE;
  measured.c = (down.x - x) / PROBE;
  measured.d = (down.y - y) / PROBE;
  measured.x = x;
  measured.y = y;
  return measured;
}
