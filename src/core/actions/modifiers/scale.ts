import type { Point } from '../../../util/math';
import type { ValueModifier } from '../options';

export function scale(factor: number | Partial<Point>): ValueModifier {
  const { x = 1, y = 1 } = typeof factor === 'number' ? { x: factor, y: factor } : factor;
  return (value) => {
    value.x = value.x * x + 0;
    value.y = value.y * y + 0;
  };
}
