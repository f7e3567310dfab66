import type { TouchRecord } from '../../pipeline/touch';
import { Affine, IDENTITY } from '../../util/affine';
import { attempt, emitSafely } from '../../util/callbacks';
import { emptyRect, type Point } from '../../util/math';
import { localBounds, transformRect } from '../../view/bounds';
import { locator } from '../../view/locator';
import { isWithin, topFirst, type GameObject } from '../../view/objects';
import type { Stage } from '../../view/stage';
import { nudgeInside } from '../landing';
import { dropInto, occupantOf } from './default-drop';
import type { DragArea } from './drag-area';
import type { DragItem } from './drag-item';
import type { DragPreview } from './drag-preview';
import type { DragOperation } from './operation';

/** What a drag needs from the list of all drags. */
export interface DragOwner {
  readonly stage: Stage;
  readonly areas: DragArea[];
  /** Called before the last event, and again after it with what is to become of the preview. */
  release(drag: Drag): void;
  stow(drag: Drag, cancelled: boolean): void;
}

const box = emptyRect();
const fence = emptyRect();
const shift: Point = { x: 0, y: 0 };
const transform = new Affine();

/** A drag's state. Its events go out at once, since a destroyed item loses its listeners. */
export class Drag implements DragOperation {
  readonly payload: unknown;
  readonly source: DragArea | undefined;
  target: DragArea | undefined = undefined;
  x = 0;
  y = 0;
  ended = false;
  /** From where it is held to the preview's origin. */
  private readonly grab: Point;
  private over: DragArea | undefined = undefined;
  private prevented = false;

  constructor(
    private readonly owner: DragOwner,
    readonly item: DragItem,
    readonly preview: DragPreview,
    readonly touch: TouchRecord | undefined,
    readonly onEnd: () => void,
  ) {
    const { pivot, offset } = item.options;
    const start = touch && { x: touch.x - touch.travelX, y: touch.y - touch.travelY };
    const content = attempt(() => item.previewContent()) || item.list;
    this.payload = item.payload;
    this.source = item.area;
    preview.show(content, locator.at(start).transform(item));
    const { x = 0.5, y = 0.5 } = pivot ?? {};
    localBounds(preview, box);
    const held =
      start && !pivot
        ? start
        : transform
            .copy(IDENTITY)
            .enter(preview)
            .apply({ x: box.x + box.width * x, y: box.y + box.height * y }, shift);
    this.grab = {
      x: preview.x - held.x + (offset?.x ?? 0),
      y: preview.y - held.y + (offset?.y ?? 0),
    };
    this.x = held.x;
    this.y = held.y;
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
    this.finish(
      over?.scene && this.owner.stage.isOperable(over, !this.touch) && this.isWelcome(over)
        ? over
        : undefined,
    );
  }

  /** Whether an area takes the item, and any item that this would push out has somewhere to go. */
  isWelcome(area: DragArea): boolean {
    const takes = (taker: DragArea | undefined, operation: DragOperation): boolean =>
      !taker?.options.accepts || !!attempt(taker.options.accepts, operation);
    if (isWithin(area, this.item) || !takes(area, this)) return false;
    const item = occupantOf(area, this.item);
    const swap: DragOperation =
      item && Object.assign(Object.create(this), { item, payload: item.payload, source: area });
    return !item || (item.enabled && !item.drag && takes(this.source, swap));
  }

  /** Follows the pointer, and finds what is under it. */
  follow(): void {
    this.moveTo(this.touch!);
    if (!this.ended) this.hover(this.areaUnder());
  }

  moveTo(point: Point): void {
    const { preview, grab, source, x, y } = this;
    preview.x = point.x + grab.x;
    preview.y = point.y + grab.y;
    shift.x = shift.y = 0;
    if (source?.options.confine && source.scene) {
      // In the area's own space, so that a rotated area confines as it looks.
      const space = locator.at().transform(source);
      const origin = space.invert(preview, { x: 0, y: 0 });
      transform.copy(IDENTITY).enter({
        ...origin,
        rotation: this.item.rotation,
        scaleX: this.item.scaleX,
        scaleY: this.item.scaleY,
      });
      nudgeInside(
        transformRect(localBounds(preview, box), transform),
        localBounds(source, fence),
        shift,
      );
      space.apply({ x: origin.x + shift.x, y: origin.y + shift.y }, preview);
    }
    this.x = preview.x - grab.x;
    this.y = preview.y - grab.y;
    if (x !== this.x || y !== this.y) this.tell('dragmove', this.source);
  }

  hover(area: DragArea | undefined): void {
    if (area === this.over) return;
    this.leave();
    const welcome = !!area && !this.ended && this.isWelcome(area);
    if (!area || this.ended) return;
    this.over = area;
    this.target = welcome ? area : undefined;
    emitSafely(area, welcome ? 'itementer' : 'refuseenter', this);
  }

  tell(event: string, area: DragArea | undefined): void {
    const last = this.ended;
    emitSafely(this.item, event, this);
    if (this.ended === last) emitSafely(this.preview, event, this);
    if (area && this.ended === last) emitSafely(area, event, this);
  }

  private areaUnder(): DragArea | undefined {
    const { areas, stage } = this.owner;
    if (this.source?.options.confine && this.source.scene) {
      const inner = areas.filter((area) => area !== this.source && isWithin(area, this.source!));
      return this.topOf(inner) ?? (stage.isOperable(this.source) ? this.source : undefined);
    }
    return this.topOf(areas);
  }

  private topOf(areas: DragArea[]): DragArea | undefined {
    let top: GameObject | undefined;
    locator.at(this);
    for (let i = 0; i < areas.length; i++) {
      const area = areas[i];
      if (
        !locator.hits(area) ||
        !area.active ||
        !this.owner.stage.isOperable(area) ||
        isWithin(area, this.item)
      )
        continue;
      if (!top || topFirst(area, top) < 0) top = area;
    }
    return top as DragArea | undefined;
  }

  private leave(): void {
    const { over, target } = this;
    this.over = undefined;
    if (over) emitSafely(over, target ? 'itemleave' : 'refuseleave', this);
    this.target = undefined;
  }

  private finish(target: DragArea | undefined): void {
    if (this.ended) return;
    const { item, owner, preview } = this;
    const { scene, parentContainer } = item;
    const at =
      target && this.touch && locator.at(this).transform(target).invert(preview, { x: 0, y: 0 });
    this.ended = true;
    owner.stage.pipeline.dispatcher.batch(() => {
      owner.release(this);
      // First the one event that must not be lost, since any listener may destroy the item.
      const { over, target: hovered } = this;
      this.over = undefined;
      this.target = target;
      emitSafely(item, target ? 'dropped' : 'dragcancelled', this);
      if (over) emitSafely(over, hovered ? 'itemleave' : 'refuseleave', this);
      for (const listener of [preview, target ?? this.source]) {
        if (listener) emitSafely(listener, target ? 'dropped' : 'dragcancelled', this);
      }
      const untouched = item.scene === scene && item.parentContainer === parentContainer;
      if (target?.scene && untouched && !this.prevented) dropInto(target, item, at);
      owner.stow(this, !target);
    });
  }
}
