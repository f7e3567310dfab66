import { length, setLength } from '../../../util/math';
import type { ValueModifier } from '../options';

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
