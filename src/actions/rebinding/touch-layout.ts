import { NUMBER, POSITIVE, checkOptions, fold, quote } from '../../util/errors';
import { isRecord } from './saved-format';

/** Where a player has put an on-screen control, in the units of its options. */
export interface TouchLayout {
  x?: number;
  y?: number;
  radius?: number;
}

export function readLayout(value: unknown): TouchLayout {
  if (!isRecord(value)) throw new Error(`expected { x, y, radius }, not ${quote(value)}.`);
  const fields = Object.entries(value).map(([key, number]) => [
    fold(key),
    typeof number === 'string' && Number.isFinite(parseFloat(number) - +number) ? +number : number,
  ]);
  return checkOptions(Object.fromEntries(fields), { x: NUMBER, y: NUMBER, radius: POSITIVE });
}
