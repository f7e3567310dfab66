import { emitSafely, locator, startOf, type GameInput, type TouchRecord } from '../../feature';
import { newPoint, type Point } from '../../util/math';
import { OverlapFinder, PointFinder, isInReach, type AreaFinder } from './area-finder';
import { DragAnchor } from './drag-anchor';
import type { DragArea, DragItem, DragOperation } from './drag-objects';
import type { DragPreview } from './drag-preview';
import { acceptsDrop, planDrop } from './drop';

/** What a drag needs from the list of all drags. */
export interface DragOwner {
  readonly input: GameInput;
  readonly areas: DragArea[];
  /** Called after the last event, when the preview is no longer needed. */
  recycle(drag: Drag, cancelled: boolean): void;
}

/** One drag. Its events go out at once, since a destroyed item loses its listeners. */
export class Drag implements DragOperation {
  readonly payload: unknown;
  readonly source: DragArea | undefined;
  target: DragArea | undefined = undefined;
  ended = false;
  /** These run just before its last event. */
  readonly cleanUps: (() => void)[] = [];
  private readonly anchor: DragAnchor;
  private readonly finder: AreaFinder;
  /** The area that it is over, whether or not that takes it. */
  private over: DragArea | undefined = undefined;
  private prevented = false;

  constructor(
    private readonly owner: DragOwner,
    readonly item: DragItem,
    readonly followers: DragItem[],
    readonly preview: DragPreview,
    readonly touch: TouchRecord | undefined,
  ) {
    this.payload = item.payload;
    this.source = item.area;
    this.anchor = new DragAnchor(preview, touch && startOf(touch), item.options);
    const Finder = item.options.dropBy === 'overlap' ? OverlapFinder : PointFinder;
    this.finder = new Finder(owner.input.hearing, owner.areas, this);
  }

  get x(): number {
    return this.anchor.x;
  }

  get y(): number {
    return this.anchor.y;
  }

  /** The area that it may not leave, if there is one. */
  get bounds(): DragArea | undefined {
    const { area } = this.item;
    return area?.options.confine ? area : undefined;
  }

  preventDefault(): void {
    this.prevented = true;
  }

  cancel(): void {
    this.finish(undefined);
  }

  /** Puts it down on what it is over, if that still takes it. */
  drop(): void {
    if (this.touch) this.follow();
    const { over } = this;
    const takes =
      over && acceptsDrop(over, this) && isInReach(over, this, this.owner.input.hearing);
    this.finish(takes ? over : undefined);
  }

  /** Follows the pointer, and finds what is under it. */
  follow(): void {
    this.moveTo(this.touch!);
    if (!this.ended) this.hover(this.finder.find());
  }

  moveTo(point: Point): void {
    if (this.anchor.moveTo(point, this.bounds)) this.notify('dragmove');
  }

  hover(area: DragArea | undefined): void {
    if (area === this.over) return;
    this.leave();
    this.target = undefined;
    const accepted = area && !this.ended && acceptsDrop(area, this);
    if (!area || this.ended) return;
    this.over = area;
    if (accepted) this.target = area;
    emitSafely(area, accepted ? 'itementer' : 'refuseenter', this);
  }

  /** Emits on the item, the preview and the source, until one of them ends the drag. */
  notify(event: string): void {
    emitSafely(this.item, event, this);
    if (!this.ended) emitSafely(this.preview, event, this);
    if (!this.ended && this.source) emitSafely(this.source, event, this);
  }

  private leave(accepted = !!this.target): void {
    const { over } = this;
    this.over = undefined;
    if (over) emitSafely(over, accepted ? 'itemleave' : 'refuseleave', this);
  }

  private finish(target: DragArea | undefined): void {
    if (this.ended) return;
    const { item, owner, preview } = this;
    const at =
      target && this.touch && locator.at(this.anchor).transform(target).invert(preview, newPoint());
    const defaultDrop = target && planDrop(target, this, at);
    const event = target ? 'dropped' : 'dragcancelled';
    const accepted = !!this.target;
    const area = target ?? this.source;
    this.ended = true;
    this.target = target;
    owner.input.dispatcher.batch(() => {
      for (const cleanUp of this.cleanUps) cleanUp();
      // First the one event that must not be lost, since any listener may destroy the item.
      emitSafely(item, event, this);
      this.leave(accepted);
      emitSafely(preview, event, this);
      if (area) emitSafely(area, event, this);
      const changed = defaultDrop && !this.prevented ? defaultDrop() : [];
      owner.recycle(this, !target);
      for (const it of new Set(changed)) if (it) emitSafely(it, 'change', this);
    });
  }
}
