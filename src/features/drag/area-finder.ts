import type { Point } from '../../util/math';
import { locator } from '../../phaser/locator';
import { isWithin, topFirst } from '../../phaser/objects';
import type { Stage } from '../../phaser/stage';
import type { DragArea } from './drag-area';
import type { DragItem } from './drag-item';

/** Finds the area that one item is over. */
export class AreaFinder {
  /** The areas under it when last asked. Drawing order is dear, so it is kept until they change. */
  private readonly hits: DragArea[] = [];
  private count = 0;
  private top: DragArea | undefined = undefined;

  constructor(
    private readonly stage: Stage,
    private readonly areas: DragArea[],
    private readonly item: DragItem,
  ) {}

  /** The top area at a point. Within a fence, that is one of its own, or else the fence itself. */
  at(point: Point, fence: DragArea | undefined): DragArea | undefined {
    const { areas, hits, stage } = this;
    let count = 0;
    let changed = false;
    locator.at(point);
    for (let i = 0; i < areas.length; i++) {
      const area = areas[i];
      if (area !== fence && !locator.hits(area)) continue;
      if (!area.active || !stage.isOperable(area) || isWithin(area, this.item)) continue;
      if (fence && !isWithin(area, fence)) continue;
      changed ||= hits[count] !== area;
      hits[count++] = area;
    }
    if (changed || count !== this.count)
      this.top = count > 1 ? hits.slice(0, count).sort(topFirst)[0] : count ? hits[0] : undefined;
    this.count = count;
    return this.top;
  }
}
