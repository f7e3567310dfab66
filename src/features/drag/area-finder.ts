import { isOperable, isWithin, localBounds, locator, topFirst, transformRect } from '../../feature';
import type { Hearing } from '../../feature';
import { Affine, IDENTITY } from '../../util/affine';
import { remove } from '../../util/list';
import { contains, emptyRect, newPoint, type Rect } from '../../util/math';
import type { DragArea, DragOperation } from './drag-objects';
import { acceptsDrop } from './drop';

/** A drag, with the area that it may not leave. */
type Bounded = DragOperation & { readonly bounds: DragArea | undefined };

/** Finds the area that one drag is over. */
export interface AreaFinder {
  find(): DragArea | undefined;
}

/** Whether a drag may go to an area at all, before the area is asked. */
export function isInReach(area: DragArea, drag: Bounded, hearing: Hearing): boolean {
  const { bounds, item, touch } = drag;
  if (!area.active || !isOperable(hearing, area, !touch) || isWithin(area, item)) return false;
  return !bounds || isWithin(area, bounds);
}

/** Finds the top area under the point where the item is held. */
export class PointFinder implements AreaFinder {
  /** The areas under it when last asked. Sorting them is slow, so `top` is kept until they change. */
  private readonly hits: DragArea[] = [];
  private count = 0;
  private top: DragArea | undefined = undefined;

  constructor(
    private readonly hearing: Hearing,
    private readonly areas: DragArea[],
    private readonly drag: Bounded,
  ) {}

  find(): DragArea | undefined {
    const { areas, hits, hearing, drag } = this;
    const { bounds } = drag;
    let count = 0;
    let changed = false;
    locator.at(drag);
    for (let i = 0; i < areas.length; i++) {
      const area = areas[i];
      if ((area !== bounds && !locator.hits(area)) || !isInReach(area, drag, hearing)) continue;
      changed ||= hits[count] !== area;
      hits[count++] = area;
    }
    if (changed || count !== this.count)
      this.top = count > 1 ? hits.slice(0, count).sort(topFirst)[0] : count ? hits[0] : undefined;
    this.count = count;
    return this.top;
  }
}

/** An area that the item partly covers. */
class Overlap {
  readonly box = emptyRect();
  /** The size and the middle of what they share. */
  size = 0;
  readonly centre = newPoint();
  /** The area is asked once, when the item first touches it. */
  accepted: boolean | undefined = undefined;

  constructor(readonly area: DragArea) {}
}

const itemBox = emptyRect();
const areaBox = emptyRect();
const placement = new Affine();

const encloses = (outer: Rect, { x, y, width, height }: Rect): boolean =>
  outer.width * outer.height > width * height &&
  contains(outer, x, y) &&
  contains(outer, x + width, y + height);

/** Finds the area that the item covers most of, among those that accept it, or else among the rest. */
export class OverlapFinder implements AreaFinder {
  private readonly overlaps: Overlap[] = [];

  constructor(
    private readonly hearing: Hearing,
    private readonly areas: DragArea[],
    private readonly drag: Bounded,
  ) {}

  find(): DragArea | undefined {
    const { overlaps, drag, hearing } = this;
    let anyAccepts = false;
    this.measure();
    for (let i = overlaps.length - 1; i >= 0; i--) {
      const { area, size, centre } = overlaps[i];
      // The hit test leaves out what is scrolled out of sight, or is beside a camera's viewport.
      const counts = size && isInReach(area, drag, hearing) && locator.at(centre).hits(area);
      if (!counts) remove(overlaps, overlaps[i]);
      else if ((overlaps[i].accepted ??= acceptsDrop(area, drag))) anyAccepts = true;
    }
    let best: Overlap | undefined;
    for (let i = 0; i < overlaps.length; i++) {
      const it = overlaps[i];
      if (it.accepted !== anyAccepts || this.surroundsAnother(it)) continue;
      if (!best || (it.size - best.size || topFirst(best.area, it.area)) > 0) best = it;
    }
    return best?.area;
  }

  private measure(): void {
    const { areas, overlaps, drag } = this;
    transformRect(localBounds(drag.item, itemBox), placement.copy(IDENTITY).enter(drag.preview));
    for (let i = 0; i < overlaps.length; i++) overlaps[i].size = 0;
    locator.at();
    for (let i = 0; i < areas.length; i++) {
      if (!locator.bounds(areas[i], areaBox)) continue;
      const left = Math.max(itemBox.x, areaBox.x);
      const top = Math.max(itemBox.y, areaBox.y);
      const width = Math.min(itemBox.x + itemBox.width, areaBox.x + areaBox.width) - left;
      const height = Math.min(itemBox.y + itemBox.height, areaBox.y + areaBox.height) - top;
      if (width <= 0 || height <= 0) continue;
      const overlap = this.overlapWith(areas[i]);
      locator.bounds(areas[i], overlap.box);
      overlap.size = width * height;
      overlap.centre.x = left + width / 2;
      overlap.centre.y = top + height / 2;
    }
  }

  private overlapWith(area: DragArea): Overlap {
    const { overlaps } = this;
    for (let i = 0; i < overlaps.length; i++) if (overlaps[i].area === area) return overlaps[i];
    return overlaps[overlaps.push(new Overlap(area)) - 1];
  }

  /** A table would otherwise always beat the piles that lie on it. */
  private surroundsAnother({ box, accepted }: Overlap): boolean {
    const { overlaps } = this;
    for (let i = 0; i < overlaps.length; i++) {
      if (overlaps[i].accepted === accepted && encloses(box, overlaps[i].box)) return true;
    }
    return false;
  }
}
