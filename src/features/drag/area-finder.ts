import { isWithin, locator, topFirst, type Hearing } from '../../feature';
import type { Point } from '../../util/math';
import type { DragArea, DragItem } from './drag-objects';

/** Finds the area that one item is over. */
export class AreaFinder {
  /** The areas under it when last asked. Sorting them is slow, so `top` is kept until they change. */
  private readonly hits: DragArea[] = [];
  private count = 0;
  private top: DragArea | undefined = undefined;

  constructor(
    private readonly hearing: Hearing,
    private readonly areas: DragArea[],
    private readonly item: DragItem,
  ) {}

  /** The top area at a point. With `bounds`, it is an area inside that, or else `bounds` itself. */
  at(point: Point, bounds: DragArea | undefined): DragArea | undefined {
    const { areas, hits, hearing } = this;
    let count = 0;
    let changed = false;
    locator.at(point);
    for (let i = 0; i < areas.length; i++) {
      const area = areas[i];
      if (area !== bounds && !locator.hits(area)) continue;
      if (!area.active || !hearing.isOperable(area) || isWithin(area, this.item)) continue;
      if (bounds && !isWithin(area, bounds)) continue;
      changed ||= hits[count] !== area;
      hits[count++] = area;
    }
    if (changed || count !== this.count)
      this.top = count > 1 ? hits.slice(0, count).sort(topFirst)[0] : count ? hits[0] : undefined;
    this.count = count;
    return this.top;
  }
}
