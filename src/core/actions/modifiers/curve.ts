import { length, setLength } from '../../../util/math';
import type { ValueModifier } from '../options';

export const curve =
  (response: number | ((length: number) => number)): ValueModifier =>
  (value) => {
    const from = length(value.x, value.y);
    setLength(value, typeof response === 'number' ? from ** response : response(from));
  };
