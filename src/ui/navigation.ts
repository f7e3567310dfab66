import type { Rect } from '../util/math';

/** A way for focus to move. */
export type Direction = 'up' | 'down' | 'left' | 'right';

/** How much of the smaller item may overlap, and the other still count as beyond it. */
const OVERLAP = 0.4;
/** A sideways gap costs this much more than a forward one. */
const SIDEWAYS = 4;
/** Puts whatever is in line ahead of whatever is not, and wrapping after both. */
const OUT_OF_LINE = 1e7;
const WRAPPED = 1e9;

/**
 * How good a step from one box to another is: lower is better, and `Infinity` is no step at all.
 * It is measured from the exit edge to the candidate's nearest point.
 */
export function stepCost(from: Rect, to: Rect, direction: Direction, wrap: boolean): number {
  const vertical = direction === 'up' || direction === 'down';
  const sign = direction === 'down' || direction === 'right' ? 1 : -1;
  const dx = to.x + to.width / 2 - from.x - from.width / 2;
  const dy = to.y + to.height / 2 - from.y - from.height / 2;
  const ahead = (vertical ? dy : dx) * sign;
  const aside = Math.abs(vertical ? dx : dy);
  const fromDepth = vertical ? from.height : from.width;
  const toDepth = vertical ? to.height : to.width;
  const gap = Math.abs(ahead) - (fromDepth + toDepth) / 2;
  if (!ahead || gap < -OVERLAP * Math.min(fromDepth, toDepth)) return Infinity;
  const sideGap = aside - (vertical ? from.width + to.width : from.height + to.height) / 2;
  const drift = aside / 100 + Math.max(0, sideGap) * SIDEWAYS;
  if (ahead < 0) return wrap ? WRAPPED + (sideGap > 0 ? OUT_OF_LINE : 0) + drift - gap : Infinity;
  // Rows stack, so the next row down is next even if it is out of line. Sideways it is not.
  return (sideGap > 0 && !vertical ? OUT_OF_LINE : 0) + drift + Math.max(0, gap);
}

/** The same for Tab, which goes in reading order and always wraps. */
export function tabCost(from: Rect, to: Rect, sign: 1 | -1): number {
  const dx = (to.x - from.x) * sign;
  const dy = (to.y + to.height / 2 - from.y - from.height / 2) * sign;
  const sameRow = Math.abs(dy) < Math.min(from.height, to.height) / 2;
  if (sameRow) return dx > 0 ? dx - OUT_OF_LINE : 2 * WRAPPED + dx;
  // Height decides between rows, and position within one.
  return (dy > 0 ? 0 : WRAPPED) + dy * 100 + dx;
}
