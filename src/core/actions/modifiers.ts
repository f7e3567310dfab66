import { clamp, length, setLength, type Point } from '../../util/math';

/** Changes a value in place. An axis is its `x`. */
export type ValueModifier = (value: Point) => void;

export interface DeadZone {
  inner: number;
  outer: number;
}

/** Radial and rescaled: the direction is kept, and the length rises from 0 at the inner edge. */
export function applyDeadZone(value: Point, zone: DeadZone): void {
  setLength(
    value,
    clamp((length(value.x, value.y) - zone.inner) / (zone.outer - zone.inner), 0, 1),
  );
}

export const curve =
  (response: number | ((length: number) => number)): ValueModifier =>
  (value) => {
    const from = length(value.x, value.y);
    setLength(value, typeof response === 'number' ? from ** response : response(from));
  };

export const snap =
  (ways: 4 | 8): ValueModifier =>
  (value) => {
    const size = length(value.x, value.y);
    const step = (2 * Math.PI) / ways;
    const angle = Math.round(Math.atan2(value.y, value.x) / step) * step;
    // Rounded, so that the idle axis is exactly 0.
    value.x = Math.round(Math.cos(angle));
    value.y = Math.round(Math.sin(angle));
    setLength(value, size);
  };

export function scale(factor: number | Partial<Point>): ValueModifier {
  const { x = 1, y = 1 } = typeof factor === 'number' ? { x: factor, y: factor } : factor;
  return (value) => {
    value.x = value.x * x + 0;
    value.y = value.y * y + 0;
  };
}

export const invert = (axis: true | 'x' | 'y'): ValueModifier =>
  scale(axis === true ? -1 : { [axis]: -1 });
