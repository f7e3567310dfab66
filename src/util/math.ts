/** A position or a direction. */
export interface Point {
  x: number;
  y: number;
}

/** A rectangle, by its top-left corner and size. */
export interface Rect extends Point {
  width: number;
  height: number;
}

/** The view's size, and what covers its edges, in game pixels. */
export interface Viewport {
  readonly width: number;
  readonly height: number;
  /** Game pixels in one CSS pixel. */
  readonly pixelSize: number;
  /** How far notches and home bars reach into the canvas. */
  readonly insets: { left: number; right: number; top: number; bottom: number };
}

// Literals share their hidden class with every other `{ x, y }` on the page. Once any of those has
// held something other than a number, each write of a fraction to any of them allocates.
class OwnPoint implements Point {
  x = 0;
  y = 0;
}

class OwnRect implements Rect {
  x = 0;
  y = 0;
  width = 0;
  height = 0;
}

/** A point that can be written to on every frame without making garbage. */
export const newPoint = (): Point => new OwnPoint();

export const emptyRect = (): Rect => new OwnRect();

export const clamp = (value: number, min: number, max: number): number =>
  Math.max(min, Math.min(max, value));

// Math.hypot allocates.
export const length = (x: number, y: number): number => Math.sqrt(x * x + y * y);

export const contains = (rect: Rect, x: number, y: number): boolean =>
  x >= rect.x && y >= rect.y && x <= rect.x + rect.width && y <= rect.y + rect.height;

/** Keeps `point` pointing the same way, at a new length. */
export function setLength(point: Point, to: number): void {
  const from = length(point.x, point.y);
  // Adding zero turns -0 into 0.
  point.x = from && (point.x / from) * to + 0;
  point.y = from && (point.y / from) * to + 0;
}
