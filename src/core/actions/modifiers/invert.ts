import type { ValueModifier } from '../options';
import { scale } from './scale';

export const invert = (axis: true | 'x' | 'y'): ValueModifier =>
  scale(axis === true ? -1 : { [axis]: -1 });
