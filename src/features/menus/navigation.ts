import { clamp, type Rect } from '../../util/math';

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
  // Boxes that only touch at a corner, as in a grid with no gaps, are not in line.
  const offLine = aside && sideGap > -0.5 ? OUT_OF_LINE : 0;
  if (ahead < 0) return wrap ? WRAPPED + offLine + drift - gap : Infinity;
  // Rows stack, so a near row can be next even if it is out of line. Sideways it cannot.
  return (vertical ? 0 : offLine) + drift + gap;
}

const middle = (box: Rect): number => box.y + box.height / 2;

type InRow = Rect & { row: number };

// A whole number, since a fraction would be allocated for each comparison.
const byRow = (a: InRow, b: InRow): number => ((a.row - b.row || a.x - b.x) < 0 ? -1 : 1);

/** Items are mostly added in order, and seeing that is far quicker than sorting. */
function sortByRow<T extends InRow>(boxes: T[]): T[] {
  for (let i = 1; i < boxes.length; i++)
    if (byRow(boxes[i], boxes[i - 1]) < 0) return boxes.sort(byRow);
  return boxes;
}

/** Sorts boxes into rows from the top, and each row from the left. This is the order of Tab. */
export function readingOrder<T extends InRow>(boxes: T[]): T[] {
  let first: T | undefined;
  for (const box of boxes) box.row = middle(box);
  for (const box of sortByRow(boxes)) {
    if (!first || box.row - first.row > Math.min(box.height, first.height) / 2) first = box;
    box.row = first.row;
  }
  return sortByRow(boxes);
}

/**
 * Brings a box that has scrolled out of a frame to the frame's edge, as seen from outside the
 * frame. A sliver of the distance is kept, so that the boxes stay in order.
 */
export function squeeze(box: Rect, frame: Rect): void {
  box.x += (clamp(box.x, frame.x, frame.x + frame.width - box.width) - box.x) * (1 - 1e-6);
  box.y += (clamp(box.y, frame.y, frame.y + frame.height - box.height) - box.y) * (1 - 1e-6);
}
