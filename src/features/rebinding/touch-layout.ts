import { NUMBER, POSITIVE, checkOptions, isRecord } from '../../util/checks';
import { fold, quote } from '../../util/names';

/** Where a player has put an on-screen control, in the units of its options. */
export interface TouchLayout {
  x?: number;
  y?: number;
  radius?: number;
}

/** Checks a layout, which a person may have typed with other letter case or quoted numbers. */
export function properLayout(value: unknown): TouchLayout {
  if (!isRecord(value)) {
    throw new Error(`A layout is { x, y, radius }, not ${quote(value)}.`);
  }
  const fields = Object.entries(value).map(([key, number]) => [
    fold(key),
    typeof number === 'string' && parseFloat(number) === +number ? +number : number,
  ]);
  return checkOptions(Object.fromEntries(fields), { x: NUMBER, y: NUMBER, radius: POSITIVE });
}
