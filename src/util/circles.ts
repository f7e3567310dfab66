import { lowest } from './list';
import { clamp, length, type Point, type Viewport } from './math';

export interface Circle extends Point {
  radius: number;
}

/** How many ways around a place are tried, at each distance from it. */
const WAYS = 32;

export const circlesOverlap = (a: Circle, b: Circle): boolean =>
  length(a.x - b.x, a.y - b.y) < a.radius + b.radius - 1e-6;

/**
 * The nearest place where a circle is wholly inside the safe area, and clear of the others. If the
 * view is too full for that, it is only inside.
 */
export function nearestFreePlace(
  circle: Circle,
  others: readonly Circle[],
  view: Viewport,
): Circle {
  const { width, height, insets } = view;
  const { radius } = circle;
  const confine = (x: number, y: number): Circle => ({
    x: clamp(x, insets.left + radius, width - insets.right - radius),
    y: clamp(y, insets.top + radius, height - insets.bottom - radius),
    radius,
  });
  const start = confine(circle.x, circle.y);
  const cost = (place: Circle): number =>
    others.some((other) => circlesOverlap(place, other))
      ? Infinity
      : length(place.x - start.x, place.y - start.y);
  if (!cost(start)) return start;
  const step = Math.max(width, height) / 400;
  for (let distance = step; distance < width + height; distance += step) {
    const ring = Array.from({ length: WAYS }, (_, i) => {
      const angle = (2 * Math.PI * i) / WAYS;
      return confine(start.x + distance * Math.cos(angle), start.y + distance * Math.sin(angle));
    });
    const place = lowest(ring, cost);
    if (place) return place;
  }
  return start;
}
