import type { InputSystemPlugin } from 'phaser-input-system';
import { newPoint } from '../../util/math';
import type { ScrollView } from './scroll-view';

/** How far in from an edge a drag starts to scroll: pixels, and at most this share of the size. */
const EDGE = 48;
const EDGE_SHARE = 0.25;
/** Pixels a millisecond, at the very edge. */
const EDGE_SPEED = 0.8;

const local = newPoint();

/** From -1 at one edge, through 0 for most of the way, to 1 at the other. */
function pull(at: number, size: number): number {
  const band = Math.min(EDGE, size * EDGE_SHARE);
  return (Math.sign(at) * Math.max(0, Math.abs(at) - size / 2 + band)) / band;
}

/** Scrolls while something is dragged near an edge. */
export function followDrags(
  list: ScrollView,
  { drags, view }: InputSystemPlugin,
  ms: number,
): void {
  for (let i = 0; i < drags.length; i++) {
    if (!drags[i].touch || !view.hits(list, drags[i])) continue;
    view.toLocal(drags[i], list, local);
    const reach = EDGE_SPEED * ms;
    return void list.scrollBy(
      pull(local.x, list.width) * reach,
      pull(local.y, list.height) * reach,
    );
  }
}
