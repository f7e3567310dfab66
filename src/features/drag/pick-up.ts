import type { Contender, Pointers } from '../../core/pointers/pointers';
import type { TouchRecord } from '../../core/pointers/touch';
import { LONG_PRESS, SLOP } from '../../util/feel';

/** When a touch on an item becomes a drag. */
export interface PickUpOptions {
  /** CSS pixels that the pointer must move. @defaultValue 8 */
  threshold?: number;
  /** Picks up after holding still, and not by moving. A number is milliseconds; `true` is 500. */
  longPress?: boolean | number;
}

/**
 * Whether to pick the item up, let the touch go, or wait. In something that scrolls, a finger
 * that moves along it scrolls, while one that moves across it or holds still picks up.
 */
export function judge(
  touch: TouchRecord,
  now: number,
  pointers: Pointers,
  { threshold = SLOP, longPress }: PickUpOptions,
): 'pick' | 'yield' | 'wait' {
  const scrolls = touch.isMouse
    ? undefined
    : touch.contenders.find((rival: Contender) => rival.axis)?.axis;
  if (pointers.distance(touch) > threshold) {
    const along = Math.abs(touch.travelX) > Math.abs(touch.travelY) ? 'x' : 'y';
    return longPress || scrolls === 'both' || scrolls === along ? 'yield' : 'pick';
  }
  const hold = typeof longPress === 'number' ? longPress : LONG_PRESS;
  return (longPress || scrolls) && now - touch.beginTime >= hold ? 'pick' : 'wait';
}
