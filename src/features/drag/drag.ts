import { startOf, type TouchRecord } from '../../core/pointers/touch';
import { attempt, emitSafely } from '../../util/callbacks';
import { newPoint, type Point } from '../../util/math';
import { locator } from '../../phaser/locator';
import type { Stage } from '../../phaser/stage';
import { AreaFinder } from './area-finder';
import { dropInto } from './default-drop';
import type { DragArea } from './drag-area';
import type { DragItem } from './drag-item';
import type { DragPreview } from './drag-preview';
import { Grip } from './drag-anchor';
import type { DragOperation } from './operation';
import { isWelcome } from './welcome';

/** What a drag needs from the list of all drags. */
export interface DragOwner {
  readonly stage: Stage;
  readonly areas: DragArea[];
  /** Called before the last event. */
  release(drag: Drag): void;
  /** Called after it, for what is to become of the preview. */
  stow(drag: Drag, cancelled: boolean): void;
}

/** A drag's course. Its events go out at once, since a destroyed item loses its listeners. */
export class Drag implements DragOperation {
  readonly payload: unknown;
  readonly source: DragArea | undefined;
  target: DragArea | undefined = undefined;
  ended = false;
  /** The item's opacity before it was dimmed. */
  readonly alpha: number;
  private readonly grip: Grip;
  private readonly finder: AreaFinder;
  /** The area that it is over, whether or not that takes it. */
  private over: DragArea | undefined = undefined;
  private prevented = false;

  constructor(
    private readonly owner: DragOwner,
    readonly item: DragItem,
    readonly preview: DragPreview,
    readonly touch: TouchRecord | undefined,
  ) {
    const start = touch && startOf(touch);
    const content = attempt(() => item.previewContent()) || item.list;
    this.payload = item.payload;
    this.source = item.area;
    this.alpha = item.alpha;
    preview.show(content, locator.at(start).transform(item), item.alpha);
    this.grip = new Grip(preview, start, item.options);
    this.finder = new AreaFinder(owner.stage, owner.areas, item);
  }

  get x(): number {
    return this.grip.x;
  }

  get y(): number {
    return this.grip.y;
  }

  /** The area that confines it. */
  get fence(): DragArea | undefined {
    const { source } = this;
    return source?.options.confine && source.scene ? source : undefined;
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
    const takes = over && isWelcome(over, this) && this.owner.stage.isOperable(over, !this.touch);
    this.finish(takes ? over : undefined);
  }

  /** Follows the pointer, and finds what is under it. */
  follow(): void {
    this.moveTo(this.touch!);
    if (!this.ended) this.hover(this.finder.at(this.grip, this.fence));
  }

  moveTo(point: Point): void {
    if (this.grip.moveTo(point, this.fence)) this.tell('dragmove');
  }

  hover(area: DragArea | undefined): void {
    if (area === this.over) return;
    this.leave();
    this.target = undefined;
    const welcome = area && !this.ended && isWelcome(area, this);
    if (!area || this.ended) return;
    this.over = area;
    if (welcome) this.target = area;
    emitSafely(area, welcome ? 'itementer' : 'refuseenter', this);
  }

  /** Tells the item, the preview and the source, unless one of them ends the drag. */
  tell(event: string): void {
    emitSafely(this.item, event, this);
    if (!this.ended) emitSafely(this.preview, event, this);
    if (!this.ended && this.source) emitSafely(this.source, event, this);
  }

  private leave(welcome = !!this.target): void {
    const { over } = this;
    this.over = undefined;
    if (over) emitSafely(over, welcome ? 'itemleave' : 'refuseleave', this);
  }

  private finish(target: DragArea | undefined): void {
    if (this.ended) return;
    const { item, owner, preview } = this;
    const { scene, parentContainer } = item;
    const at =
      target && this.touch && locator.at(this.grip).transform(target).invert(preview, newPoint());
    const event = target ? 'dropped' : 'dragcancelled';
    const welcome = !!this.target;
    const area = target ?? this.source;
    this.ended = true;
    this.target = target;
    owner.stage.pipeline.dispatcher.batch(() => {
      owner.release(this);
      // First the one event that must not be lost, since any listener may destroy the item.
      emitSafely(item, event, this);
      this.leave(welcome);
      emitSafely(preview, event, this);
      if (area) emitSafely(area, event, this);
      const untouched = item.scene === scene && item.parentContainer === parentContainer;
      const moves = target?.scene && untouched && !this.prevented;
      if (moves) dropInto(target, item, at);
      owner.stow(this, !target);
      for (const changed of new Set(moves ? [this.source, target] : [])) {
        if (changed) emitSafely(changed, 'change', this);
      }
    });
  }
}
