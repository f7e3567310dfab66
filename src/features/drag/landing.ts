import { clamp, type Point, type Rect } from '../../util/math';

const along = (start: number, size: number, areaStart: number, areaSize: number): number =>
  size > areaSize
    ? areaStart + (areaSize - size) / 2 - start
    : clamp(start, areaStart, areaStart + areaSize - size) - start;

/** The least movement that brings `box` inside `area`, or if it is too large, centres it. */
export function nudgeInside(box: Rect, area: Rect, out: Point): Point {
  out.x = along(box.x, box.width, area.x, area.width);
  out.y = along(box.y, box.height, area.y, area.height);
  return out;
}

const intersects = (a: Rect, b: Rect): boolean =>
  a.x < b.x + b.width && b.x < a.x + a.width && a.y < b.y + b.height && b.y < a.y + a.height;

/** The top left of the first place, in reading order, where `box` fits among `others`. */
export function firstFreePlace(
  { width, height }: Rect,
  area: Rect,
  others: Rect[],
): Point | undefined {
  const gap = Math.max(1, Math.min(width, height) / 8);
  for (let y = area.y + gap; y + height <= area.y + area.height; y += height + gap) {
    for (let x = area.x + gap; x + width <= area.x + area.width; x += width + gap) {
      if (!others.some((other) => intersects({ x, y, width, height }, other))) return { x, y };
    }
  }
  return undefined;
}
