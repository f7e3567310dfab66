import { clamp, length, setLength, type Point } from '../../util/math';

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
